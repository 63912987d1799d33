#include "game/rules/progress/deck_building.h"

#include <algorithm>
#include <tuple>

#include "game/rules/cards/catalog.h"
#include "game/rules/cards/price.h"
#include "game/rules/cards/standard.h"

namespace mythtrail::progress {
namespace {

constexpr CostCurve sensible_curve{2, 4, 4, 4, 3, 2, 1};
constexpr int cards_for_each_spell = 4;

bool is_spell(const cards::Card& card) {
  return card.spell() != nullptr;
}

std::vector<cards::Card>::iterator best_addition(const cards::Deck& deck, std::vector<cards::Card>& spare) {
  const CostCurve curve = cost_curve(deck.cards);
  const bool lacks_spell =
      (std::ranges::count_if(deck.cards, is_spell) + 1) * cards_for_each_spell <= std::ssize(deck.cards) + 1;
  const cards::Hero* hero = cards::find_hero(deck.hero);
  return std::ranges::min_element(spare, {}, [&](const cards::Card& card) {
    const std::size_t place = place_on_curve(card);
    const int percent_full = 100 * (curve[place] + 1) / sensible_curve[place];
    const bool legal =
        cards::is_built_in(card) && std::ranges::count(deck.cards, card) < cards::max_duel_copies;
    const bool kin = hero != nullptr && cards::design_of(card).tribe == hero->tribe;
    return std::tuple(!legal, std::max(percent_full, 100), is_spell(card) != lacks_spell, percent_full, !kin);
  });
}

}  // namespace

std::size_t place_on_curve(const cards::Card& card) {
  return std::clamp<int>(cards::stars(card, cards::Rules::standard), 1, sensible_curve.size()) - 1;
}

CostCurve cost_curve(const std::vector<cards::Card>& cards) {
  CostCurve curve{};
  for (const cards::Card& card : cards) ++curve[place_on_curve(card)];
  return curve;
}

cards::Deck filled_up(cards::Deck deck, std::vector<cards::Card> spare) {
  while (deck.cards.size() < cards::min_deck_size && !spare.empty()) {
    const auto best = best_addition(deck, spare);
    deck.cards.push_back(std::move(*best));
    spare.erase(best);
  }
  return deck;
}

}  // namespace mythtrail::progress
