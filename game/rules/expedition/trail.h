// What a seed lays out. None of it depends on how the fights go.
#pragma once

#include <string>
#include <variant>

#include "base/rng.h"
#include "game/rules/expedition/bosses.h"
#include "game/rules/expedition/relics.h"

namespace mythtrail::expedition {

struct Foe {
  const Boss* boss = nullptr;
  const cards::Card* monster = nullptr;  // Whose name and picture it has, if it is no boss.
  cards::Tribe tribe = cards::Tribe::none;
  int life = 0;
  std::uint64_t deck_seed = 0;

  // In the player's language.
  [[nodiscard]] std::string name() const;
  [[nodiscard]] std::string picture() const;
  bool operator==(const Foe&) const = default;
};

// The same for every hero.
using Foes = std::array<Foe, stages.size()>;
[[nodiscard]] Foes foes_of(std::uint64_t seed);
[[nodiscard]] cards::Deck deck_of(const Foe& foe, const Stage& stage);

// Cheap common cards, mostly of the hero's tribe.
[[nodiscard]] cards::Deck starting_deck(std::uint64_t seed, const cards::Hero& hero);

using Prize = std::variant<const cards::Card*, const Relic*>;
using Offer = std::array<Prize, offer_size>;
// One before each fight, with nothing twice. The relics are the same for every hero.
using Offers = std::array<Offer, stages.size()>;
[[nodiscard]] Offers offers_of(std::uint64_t seed, const cards::Hero& hero);

}  // namespace mythtrail::expedition
