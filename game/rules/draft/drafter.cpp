#include "game/rules/draft/drafter.h"

#include <algorithm>

#include "game/rules/cards/catalog.h"
#include "game/rules/cards/standard.h"
#include "game/rules/progress/deck_building.h"

namespace mythtrail::drafting {
namespace {

using cards::Points;

// In a deck of offer_count cards.
constexpr progress::CostCurve wanted_curve{2, 5, 4, 4, 2, 2, 1};
constexpr int wanted_spells = 5;

constexpr Points for_a_missing_card = 20;
constexpr Points for_kin = 4;
constexpr Points for_kin_that_matters = 12;
constexpr Points for_needing_kin = -30;
constexpr Points most_whim = 20;

// How much more the card could do for its price.
Points unused_points(const cards::Design& design) {
  constexpr cards::Origin origin = cards::Origin::built_in;
  const Points worth = cards::appraise(design, origin).total();
  const int stars = cards::stars_for(worth, origin);
  Points unused = 0;
  while (cards::stars_for(worth + unused + 1, origin) == stars) ++unused;
  return unused;
}

bool needs_kin(const cards::Design& design) {
  return std::ranges::any_of(design.abilities, [](const cards::Ability& ability) {
    return cards::row_of(ability.when).needs_tribe || cards::row_of(ability.target).needs_tribe;
  });
}

Points worth_of_kin(const cards::Design& design, const std::vector<cards::Design>& taken) {
  if (design.tribe == cards::Tribe::none) return 0;
  Points sum = needs_kin(design) ? for_needing_kin : 0;
  for (const cards::Design& other : taken) {
    if (other.tribe == design.tribe)
      sum += needs_kin(design) || needs_kin(other) ? for_kin_that_matters : for_kin;
  }
  return sum;
}

// Of one more card of a sort, of which the `taken` cards hold `held`. Below 0 if that is more than its share.
Points worth_of_filling(int wanted, std::ptrdiff_t held, std::ptrdiff_t taken) {
  constexpr auto whole = static_cast<std::ptrdiff_t>(offer_count);
  return static_cast<Points>(for_a_missing_card * (wanted * taken - held * whole) / whole);
}

// The index below `count` with the highest worth.
std::size_t best_of(std::size_t count, auto worth_of) {
  std::vector<Points> worths(count);
  for (std::size_t index = 0; index < count; ++index) worths[index] = worth_of(index);
  return std::ranges::max_element(worths) - worths.begin();
}

}  // namespace

std::size_t computer_pick(const Offer& offer, const std::vector<cards::Card>& taken, Rng& rng) {
  std::vector<cards::Design> designs(taken.size());
  std::ranges::transform(taken, designs.begin(), cards::design_of);
  const progress::CostCurve curve = progress::cost_curve(taken);
  const auto spells = std::ranges::count(designs, false, &cards::Design::is_monster);

  return best_of(offer.size(), [&](std::size_t index) {
    const cards::Card& card = *offer.at(index);
    const cards::Design design = cards::design_of(card);
    const std::size_t place = progress::place_on_curve(card);
    return -unused_points(design) +
           worth_of_filling(wanted_curve.at(place), curve.at(place), std::ssize(taken)) +
           (design.is_monster ? 0 : worth_of_filling(wanted_spells, spells, std::ssize(taken))) +
           worth_of_kin(design, designs) + rng.between(0, most_whim);
  });
}

std::size_t computer_pick(const Draft& draft, Rng& rng) {
  if (const Offer* offer = draft.offer()) return computer_pick(*offer, draft.deck.cards, rng);
  return best_of(cards::heroes().size(), [&](std::size_t index) {
    return count_of(cards::heroes()[index].tribe, draft.deck.cards) * most_whim + rng.between(1, most_whim);
  });
}

cards::Deck computer_deck(const Offers& offers, Rng& rng) {
  Draft draft{offers};
  while (!draft.done()) draft.take(computer_pick(draft, rng));
  return std::move(draft.deck);
}

}  // namespace mythtrail::drafting
