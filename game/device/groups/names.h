// The names that players give to themselves, their groups and their decks, and finding a thing by one.
#pragma once

#include <string>
#include <vector>

#include "base/result.h"

namespace mythtrail::device {

inline constexpr std::size_t longest_name = 100;  // Characters.

// `typed` without the spaces around it, unless it is empty, too long, or no single line of text. `what`
// starts the message, as in "A nickname".
Result<std::string> checked_name(std::string_view typed, std::string_view what);

// Equal for nicknames that a glance would confuse: case, accents, spacing and punctuation make no difference,
// nor does an ending that looks like the one which tells namesakes apart.
std::string likeness_of(std::string_view nickname);

// Where the sign of a leader can only be text, it stands before their name. Anybody else's name is put in
// quotes unless it starts with a visible letter or digit and has no star, so that none can bring a sign of
// its own.
std::string with_sign(std::string_view name, bool is_leader);

// "Ana, Ben, Cem", and only the first dozen of many.
std::string listed(const std::vector<std::string>& entries);

// Something that a user can point at by typing.
struct Named {
  std::string id;
  std::string name;
};

// The index of the one candidate that `typed` means: its id, else its name or the first eight or more
// characters of its id. Case and spacing do not matter. `what` is a noun, as in "group". The error lists what
// there is to choose from.
Result<std::size_t> pick(const std::vector<Named>& candidates, std::string_view typed, std::string_view what);

// As much of an id as people need to see. `pick` accepts it.
std::string short_id(std::string_view id);

// "1 change", "2 changes".
std::string counted(std::int64_t count, std::string_view noun);

}  // namespace mythtrail::device
