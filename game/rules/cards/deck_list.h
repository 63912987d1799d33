// A deck as a plain list, for the command line.
#pragma once

#include <string_view>

#include "game/rules/cards/deck.h"

namespace mythtrail::cards {

inline constexpr std::size_t max_deck_list_bytes = 64 << 10;

// Each line has a built-in card's id, once for each copy, or `hero: ID`. Case, spaces, blank lines, comments
// after #, a byte-order mark and the kind of line end make no difference. The error names every faulty line.
// The deck is named after the file, and still needs check() or check_for_duel().
[[nodiscard]] Result<Deck> read_deck_list(std::string_view bytes, std::string_view file_name);

}  // namespace mythtrail::cards
