// Cards and decks as people write them. Faults are noted in the value's document.
#pragma once

#include <string_view>
#include <vector>

#include "base/result.h"
#include "game/rules/cards/card.h"
#include "game/rules/files/document.h"

namespace mythtrail::cards {

// Reads a `cards` list. A faulty card is still returned if it has an id, so that naming it is not a second
// fault: use the cards only if the document has no faults.
[[nodiscard]] std::vector<Card> read_cards(const files::Value& list);

struct CardFile {
  std::vector<Card> cards;
  std::vector<std::string> warnings;  // Each begins "FILE, line N: ".
};

// Reads the `cards` list of a file, which may be a quest: its other keys are passed over.
[[nodiscard]] Result<CardFile> read_card_file(std::string_view bytes, std::string_view file_name);

// Reads a deck's cards: a list of ids, or a map from id to number of copies. An id, in any case, names the
// first such card of `known`. A deck of the wrong size is a fault.
[[nodiscard]] std::vector<Card> read_deck_cards(const files::Value& list, const std::vector<Card>& known);

}  // namespace mythtrail::cards
