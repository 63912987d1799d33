// Changing which station comes after which. Stations are named by their place in the quest's list.
#pragma once

#include "game/rules/quest/quest.h"

namespace mythtrail::draft {

// In each, the first station of the list is the start and the last that is no bonus is the finish.
enum class Flow : std::uint8_t {
  fixed,  // One after another.
  free,   // All between the start and the finish, in any order.
  ring,   // Those in a circle, which each team enters at a different place.
};

// Replaces every `after`, and the ring. A bonus station opens along the way.
void apply_flow(quest::Quest& quest, Flow flow);
// Empty if the author has drawn a graph of their own.
[[nodiscard]] std::optional<Flow> flow_of(const quest::Quest& quest);

// The indexes that lead from a station's `after` to one of its parts. Empty for the whole.
using PartPath = std::vector<std::size_t>;

[[nodiscard]] bool names(const quest::Condition& condition, std::string_view station);

// For each station, whether `to` may come after it: no station can wait for itself, however indirectly.
[[nodiscard]] std::vector<bool> may_precede(const quest::Quest& quest, std::size_t to);

// Lets `to` come after `from`, which may precede it. `from` joins the group at `path`. If a station stands
// there instead, the two become a new group: an `any`, unless it lies in one.
void link(quest::Quest& quest, std::size_t from, std::size_t to, const PartPath& path = {});
// Each also removes the groups that it leaves empty, and the brackets around a lone part.
void unlink(quest::Quest& quest, std::size_t from, std::size_t to);
void remove_part(quest::Quest& quest, std::size_t station, const PartPath& path);
// Turns the `all` at `path` into an `any`, or the other way round.
void flip_group(quest::Quest& quest, std::size_t station, const PartPath& path);

// Lets all that waited for `station` wait for what it waited for, so that it can be removed. Where
// other arrows already lead the same way, its own is only taken away.
void bridge(quest::Quest& quest, std::size_t station);

}  // namespace mythtrail::draft
