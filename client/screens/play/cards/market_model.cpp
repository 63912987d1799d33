#include "client/screens/play/cards/market_model.h"

#include <algorithm>

#include "game/device/cards/collection.h"
#include "game/rules/progress/rewards.h"

namespace mythtrail::screens {

Result<> MarketModel::refresh() {
  device::Collection collection(device_);
  MT_ASSIGN(money_, collection.money());
  MT_ASSIGN(const auto boosters, collection.boosters());
  unopened_ = static_cast<int>(boosters.size());
  return {};
}

std::int64_t MarketModel::money_lacking() const {
  return std::max<std::int64_t>(0, progress::booster_price - money_);
}

Result<> MarketModel::buy() {
  MT_TRY(device::Market(device_).buy_booster());
  return refresh();
}

Result<> MarketModel::open() {
  MT_ASSIGN(const auto drawn, device::Market(device_).open_booster());
  finds_.clear();
  for (const device::DrawnCard& card : drawn) finds_.push_back({card});
  return refresh();
}

bool MarketModel::all_face_up() const {
  return !finds_.empty() && std::ranges::all_of(finds_, &Find::face_up);
}

}  // namespace mythtrail::screens
