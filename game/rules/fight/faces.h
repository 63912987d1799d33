#pragma once

#include <array>
#include <cstdint>

#include "game/rules/cards/card.h"
#include "game/rules/fight/state.h"

namespace mythtrail::fight {

// Whom a spell may be aimed at. The first three are on either side.
enum class Reach : std::uint8_t { anyone, monsters, heroes, caster };

// All that the rules need to know of a card, under one set of rules. A classic card's design has no tribe, no
// ability and no keyword but taunt.
struct Face : cards::Design {
  std::uint8_t stars = 0;
  Reach reach = Reach::caster;
  // For the computer player: the Points of the keywords and abilities that a monster keeps once it has
  // arrived.
  std::int16_t lasting_worth = 0;

  // Only under the classic rules: a monster's special, and a spell.
  cards::Special special = cards::Special::none;
  std::uint8_t uses = 0;
  cards::Effect effect{};
  std::uint8_t amount = 0;
  std::uint8_t turns = 0;

  bool operator==(const Face&) const = default;
};

// `card` must have passed cards::check().
[[nodiscard]] Face face_of(const cards::Card& card, cards::Rules rules);
[[nodiscard]] Face face_of(const cards::Design& design, int stars);

// What relics, or a boss's trick, add to one side under the standard rules. Both players know them.
struct Perks {
  static constexpr int max_extra = 3;

  std::uint8_t stars = 0;                         // In every turn.
  std::uint8_t cards = 0;                         // In the opening hand.
  cards::SmallList<cards::Ability, 8> abilities;  // Of cards::Bearer::perk, with no tribe.

  bool operator==(const Perks&) const = default;
};

// The faces of one deck list. They stand apart from the State, which knows cards only by position: a face is
// not read before its card is played, so a device can follow a fight against a deck that it learns card by
// card.
struct DeckFaces {
  std::array<Face, card_id_count> faces{};
  Perks perks;

  constexpr DeckFaces() { (*this)[ant_id] = {cards::ant_design}; }

  constexpr Face& operator[](CardId card) { return faces[static_cast<int>(card)]; }
  constexpr const Face& operator[](CardId card) const { return faces[static_cast<int>(card)]; }
  bool operator==(const DeckFaces&) const = default;
};

using Faces = BySeat<DeckFaces>;

// The deck has at most cards::max_deck_size cards, and a hero who exists. With no cards it gives what is
// known of a sealed deck.
[[nodiscard]] DeckFaces faces_of(const cards::Deck& deck, cards::Rules rules);

}  // namespace mythtrail::fight
