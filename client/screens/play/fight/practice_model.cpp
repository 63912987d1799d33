#include "client/screens/play/fight/practice_model.h"

#include <algorithm>
#include <set>

#include "game/device/cards/decks.h"
#include "game/rules/cards/price.h"

namespace mythtrail::screens {

Result<> PracticeModel::refresh() {
  MT_ASSIGN(const device::OwnedDeck chosen, device::Decks(device_).chosen());
  own_deck_ = chosen.deck.name;
  // A stored fight that cannot be read is not offered, and the next one replaces it.
  unfinished_ = device::Fights(device_).resume(device::Occasion::practice()).value_or(std::nullopt);
  return {};
}

std::vector<cards::Card> PracticeModel::best_cards() const {
  const std::vector<cards::Card>& deck = cards::enemy_decks().at(enemy).deck.cards;
  const std::set<cards::Card> distinct(deck.begin(), deck.end());
  std::vector<cards::Card> best(std::min<std::size_t>(3, distinct.size()));
  const auto stars = [this](const cards::Card& card) { return cards::stars(card, rules); };
  std::ranges::partial_sort_copy(distinct, best, std::greater(), stars, stars);
  return best;
}

Result<device::SavedFight> PracticeModel::start(std::uint64_t seed) {
  const std::array<ai::Level, levels> by_index{ai::Level::easy(), ai::Level::medium(), ai::Level::hard()};
  MT_ASSIGN(const device::Enemy chosen,
            device::Enemy::built_in(cards::enemy_decks().at(enemy).id, by_index.at(level)));
  device::Fights fights(device_);
  MT_TRY(fights.discard(device::Occasion::practice()));
  return fights.start(device::Occasion::practice(), chosen, seed, rules);
}

}  // namespace mythtrail::screens
