#include "game/rules/expedition/dealer.h"

#include <algorithm>

#include "game/rules/cards/price.h"

namespace mythtrail::expedition {

Dealer::Dealer(Rng& rng) {
  static const std::vector<Candidate> catalog = [] {
    std::vector<Candidate> all;
    for (const cards::Card& card : cards::built_in_cards())
      all.push_back({&card, cards::built_in_facts(card), cards::stars(card, cards::Rules::standard)});
    return all;
  }();
  pool_ = catalog;
  rng.shuffle(pool_);
}

int Dealer::Candidate::distance_from(const Wish& wish) const {
  constexpr int for_the_wrong_sort = 20;
  constexpr int for_another_tribe = 6;
  constexpr int for_being_too_common = 3;
  constexpr int for_no_tribe = 2;
  constexpr int for_a_star = 2;
  constexpr int for_a_copy = 3;
  const cards::Design& design = facts->design;
  int distance = for_a_star * std::abs(stars - wish.stars) + for_a_copy * dealt;
  if (design.is_monster != wish.monster) distance += for_the_wrong_sort;
  if (facts->rarity > wish.rarest) distance += for_the_wrong_sort;
  if (facts->rarity < wish.commonest) distance += for_being_too_common;
  if (design.tribe != wish.tribe)
    distance += design.tribe == cards::Tribe::none ? for_no_tribe : for_another_tribe;
  return distance;
}

const cards::Card& Dealer::deal(const Wish& wish) {
  Candidate& nearest =
      *std::ranges::min_element(pool_, {}, [&](const Candidate& it) { return it.distance_from(wish); });
  ++nearest.dealt;
  return *nearest.card;
}

void Dealer::withhold(std::string_view picture) {
  std::erase_if(pool_, [&](const Candidate& it) { return it.card->picture == picture; });
}

}  // namespace mythtrail::expedition
