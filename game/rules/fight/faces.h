#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "game/rules/cards/card.h"
#include "game/rules/fight/state.h"

namespace mythtrail::fight {

// All that the rules need to know of a card.
struct Face {
  std::uint8_t stars = 0;
  bool is_monster = false;

  std::uint8_t attack = 0;
  std::uint8_t life = 0;
  bool taunt = false;
  cards::Special special = cards::Special::none;
  std::uint8_t uses = 0;

  cards::Effect effect{};
  std::uint8_t amount = 0;
  std::uint8_t turns = 0;

  bool operator==(const Face&) const = default;
};

// `card` must have passed cards::check().
[[nodiscard]] Face face_of(const cards::Card& card);

// The faces of one deck list. They stand apart from the State, which knows cards only by position: a face is
// not read before its card is played, so a device can follow a fight against a deck that it learns card by
// card.
struct DeckFaces {
  std::array<Face, cards::max_deck_size> faces{};

  constexpr Face& operator[](CardId card) { return faces[static_cast<int>(card)]; }
  constexpr const Face& operator[](CardId card) const { return faces[static_cast<int>(card)]; }
  bool operator==(const DeckFaces&) const = default;
};

using Faces = BySeat<DeckFaces>;

// At most cards::max_deck_size of them.
[[nodiscard]] DeckFaces faces_of(const std::vector<cards::Card>& deck);

}  // namespace mythtrail::fight
