#include "game/rules/progress/rewards.h"

#include <algorithm>
#include <array>

#include "game/rules/cards/catalog.h"

namespace mythtrail::progress {
namespace {

using cards::Rarity;

// One of a booster's places.
struct BoosterPlace {
  int rare_percent;
  int epic_percent;
};
// The first new_cards_in_a_booster of them hold a new card.
constexpr std::array<BoosterPlace, cards_in_a_booster> booster_places{{{75, 25}, {0, 0}, {20, 5}}};

struct Stock {
  const cards::Card* card;
  Rarity rarity;
  int copies;
};

Rarity drawn_rarity(Rng& rng, BoosterPlace place) {
  const int roll = rng.between(1, 100);
  if (roll <= place.epic_percent) return Rarity::epic;
  return roll <= place.epic_percent + place.rare_percent ? Rarity::rare : Rarity::common;
}

// Takes a card that the player needs, and of those one as near to `wanted` as there is, rather a rarer one.
Stock take_card(std::vector<Stock>& shuffled, Rarity wanted, bool must_be_new) {
  const auto best = std::ranges::min_element(shuffled, {}, [&](const Stock& it) {
    const int rarer_by = static_cast<int>(it.rarity) - static_cast<int>(wanted);
    return std::tuple(it.copies >= cards::max_duel_copies, must_be_new && it.copies > 0, std::abs(rarer_by),
                      rarer_by < 0);
  });
  const Stock taken = *best;
  shuffled.erase(best);
  return taken;
}

}  // namespace

int wanderer_money(const ai::Level& level) {
  if (level == ai::Level::hard()) return 70;
  return level == ai::Level::medium() ? 40 : 20;
}

std::vector<cards::Card> booster_cards(Rng rng, const std::map<cards::Card, int>& owned) {
  std::vector<Stock> stock;
  for (const cards::Card& card : cards::built_in_cards()) {
    const auto found = owned.find(card);
    stock.push_back({&card, cards::built_in_facts(card)->rarity, found == owned.end() ? 0 : found->second});
  }
  rng.shuffle(stock);

  std::array<Stock, cards_in_a_booster> taken{};
  for (int place = 0; place < cards_in_a_booster; ++place)
    taken[place] = take_card(stock, drawn_rarity(rng, booster_places[place]), place < new_cards_in_a_booster);
  std::ranges::stable_sort(taken, {}, &Stock::rarity);

  std::vector<cards::Card> booster(taken.size());
  std::ranges::transform(taken, booster.begin(), [](const Stock& it) { return *it.card; });
  return booster;
}

}  // namespace mythtrail::progress
