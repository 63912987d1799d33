#include "game/rules/expedition/trail.h"

#include <algorithm>

#include "base/words.h"
#include "game/rules/cards/standard.h"
#include "game/rules/cards/wording.h"
#include "game/rules/expedition/dealer.h"

namespace mythtrail::expedition {
namespace {

// In stars. With four in the opening hand, a starting deck lasts for ten turns.
constexpr std::array starting_monsters{1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 5};
constexpr std::array starting_spells{1, 2, 3};
constexpr std::array foes_monsters{1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 7, 8};
constexpr std::array foes_spells{1, 2, 3, 4};

// Each part of a trail draws from a generator of its own.
Rng generator_for(std::string_view part, std::uint64_t seed) {
  return Rng(Rng::from(part).next() ^ seed);
}

// `wish` has the most stars that a card should cost.
std::vector<cards::Card> dealt_cards(Rng rng, Wish wish, std::span<const int> monsters,
                                     std::span<const int> spells) {
  Dealer dealer(rng);
  const int most_stars = wish.stars;
  std::vector<cards::Card> dealt;
  for (const bool monster : {true, false}) {
    wish.monster = monster;
    for (const int stars : monster ? monsters : spells) {
      wish.stars = std::min(stars, most_stars);
      dealt.push_back(dealer.deal(wish));
    }
  }
  return dealt;
}

const Boss& any_boss(Rank rank, Rng& rng) {
  const auto ranked = std::ranges::equal_range(bosses(), rank, {}, &Boss::rank);
  return ranked[rng.below(static_cast<std::uint32_t>(ranked.size()))];
}

// A cheap monster, a dear one, and a spell or a monster of no tribe.
Offer offer_of_cards(Dealer& dealer, cards::Tribe tribe, Rng& rng) {
  const auto deal = [&](bool monster, int stars, cards::Tribe of) {
    const cards::Card& card = dealer.deal({monster, stars, of, cards::Rarity::rare});
    dealer.withhold(card.picture);
    return &card;
  };
  const cards::Card* cheap = deal(true, rng.between(2, 4), tribe);
  const cards::Card* dear = deal(true, rng.between(5, 8), tribe);
  const bool spell = !rng.one_in(3);
  return {cheap, dear, deal(!spell, rng.between(2, 6), spell ? tribe : cards::Tribe::none)};
}

}  // namespace

std::string Foe::name() const {
  return boss != nullptr ? translated(boss->name) : cards::shown_name(*monster);
}

std::string Foe::picture() const {
  return boss != nullptr ? std::string(boss->picture) : monster->picture;
}

Foes foes_of(std::uint64_t seed) {
  Rng rng = generator_for("foes", seed);
  Dealer dealer(rng);
  for (const Boss& boss : bosses()) dealer.withhold(boss.picture);
  std::vector<cards::Tribe> tribes;
  for (const cards::Hero& hero : cards::heroes()) tribes.push_back(hero.tribe);
  rng.shuffle(tribes);

  Foes foes;
  std::size_t plain = 0;
  for (std::size_t index = 0; index < stages.size(); ++index) {
    const Stage& stage = stages.at(index);
    Foe& foe = foes.at(index);
    foe.life = stage.life;
    foe.deck_seed = rng.next();
    if (stage.rank == Rank::plain) {
      const int stars = stage.most_stars - rng.between(0, 2);
      foe.monster = &dealer.deal({.stars = stars, .tribe = tribes[plain++ % tribes.size()]});
      foe.tribe = cards::design_of(*foe.monster).tribe;
      dealer.withhold(foe.monster->picture);
    } else {
      foe.boss = &any_boss(stage.rank, rng);
      foe.tribe = foe.boss->tribe;
      foe.life += foe.boss->life;
    }
  }
  return foes;
}

cards::Deck deck_of(const Foe& foe, const Stage& stage) {
  const auto hero = std::ranges::find(cards::heroes(), foe.tribe, &cards::Hero::tribe);
  const Wish wish{.stars = stage.most_stars, .tribe = foe.tribe, .rarest = stage.rarest};
  return {.cards = dealt_cards(Rng(foe.deck_seed), wish, foes_monsters, foes_spells),
          .hero = hero == cards::heroes().end() ? "" : hero->id};
}

cards::Deck starting_deck(std::uint64_t seed, const cards::Hero& hero) {
  const Wish wish{.stars = starting_monsters.back(), .tribe = hero.tribe, .rarest = cards::Rarity::common};
  return {.cards = dealt_cards(generator_for("deck", seed), wish, starting_monsters, starting_spells),
          .hero = hero.id};
}

Offers offers_of(std::uint64_t seed, const cards::Hero& hero) {
  Rng rng = generator_for("offers", seed);
  std::vector<const Relic*> unseen;
  for (const Relic& relic : relics()) unseen.push_back(&relic);
  rng.shuffle(unseen);
  Dealer dealer(rng);

  Offers offers;
  std::size_t relics_offered = 0;
  for (std::size_t index = 0; index < stages.size(); ++index) {
    if (stages.at(index).gift == Gift::card) {
      offers.at(index) = offer_of_cards(dealer, hero.tribe, rng);
    } else {
      for (Prize& prize : offers.at(index)) prize = unseen.at(relics_offered++);
    }
  }
  return offers;
}

}  // namespace mythtrail::expedition
