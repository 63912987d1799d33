#include "game/rules/draft/offers.h"

#include <algorithm>

#include "game/rules/cards/catalog.h"
#include "game/rules/cards/price.h"
#include "game/rules/cards/standard.h"

namespace mythtrail::drafting {
namespace {

struct Shape {
  int least_stars;
  int most_stars;
  int spells;
};

constexpr std::array<Shape, offer_count> shapes{{
    {1, 2, 0}, {1, 2, 0}, {1, 2, 1}, {1, 3, 3}, {2, 3, 0},
    {2, 3, 0}, {2, 3, 1}, {2, 3, 1}, {2, 4, 1}, {3, 4, 0},
    {3, 4, 0}, {3, 4, 1}, {3, 5, 1}, {2, 6, 3}, {4, 5, 0},
    {4, 5, 0}, {4, 6, 1}, {5, 7, 0}, {5, 8, 1}, {6, cards::max_stars, 0},
}};

struct Candidate {
  const cards::Card* card;
  cards::Design design;
  int stars;
};

const std::vector<Candidate>& candidates() {
  static const std::vector<Candidate> all = [] {
    std::vector<Candidate> made;
    for (const cards::Card& card : cards::built_in_cards())
      made.push_back({&card, cards::design_of(card), cards::stars(card, cards::Rules::standard)});
    return made;
  }();
  return all;
}

// Takes the first cards out of `pool` that fit best.
Offer draw_offer(const Shape& shape, std::vector<Candidate>& pool) {
  Offer offer{};
  cards::SmallSet<cards::Tribe, std::uint8_t> tribes;
  for (int place = 0; place < std::ssize(offer); ++place) {
    const auto best = std::ranges::min_element(pool, {}, [&](const Candidate& it) {
      return std::tuple(it.design.is_monster == (place < shape.spells),
                        std::abs(it.stars - std::clamp(it.stars, shape.least_stars, shape.most_stars)),
                        it.design.tribe != cards::Tribe::none && tribes.contains(it.design.tribe));
    });
    offer.at(place) = best->card;
    tribes.insert(best->design.tribe);
    pool.erase(best);
  }
  return offer;
}

}  // namespace

Offers offers(Rng& rng) {
  std::vector<Candidate> pool = candidates();
  rng.shuffle(pool);
  Offers all;
  all.reserve(shapes.size());
  for (const Shape& shape : shapes) rng.shuffle(all.emplace_back(draw_offer(shape, pool)));
  rng.shuffle(all);
  return all;
}

}  // namespace mythtrail::drafting
