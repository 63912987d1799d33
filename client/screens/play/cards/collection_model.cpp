#include "client/screens/play/cards/collection_model.h"

#include <algorithm>

#include "game/rules/cards/catalog.h"

namespace mythtrail::screens {

Result<> CollectionModel::refresh() {
  MT_ASSIGN(owned_, device::Collection(device_).cards());
  missing_.clear();
  for (const cards::Card& card : cards::built_in_cards()) {
    const device::CardKey key = device::key_of(card);
    if (std::ranges::find(owned_, key, &device::OwnedCard::key) == owned_.end())
      missing_.push_back({key, card, 0});
  }
  device::sort_by_price(missing_, cards::Rules::standard);
  return {};
}

int CollectionModel::found() const {
  return findable() - static_cast<int>(missing_.size());
}

int CollectionModel::findable() {
  return static_cast<int>(cards::built_in_cards().size());
}

std::vector<device::OwnedCard> CollectionModel::passing(const std::vector<device::OwnedCard>& cards) const {
  std::vector<device::OwnedCard> passed;
  std::ranges::copy_if(cards, std::back_inserter(passed),
                       [&](const auto& owned) { return filter.passes(owned); });
  return passed;
}

}  // namespace mythtrail::screens
