#include "sync/space/leadership.h"

namespace mythtrail::sync {

void Leadership::add(const RecordPtr& record) {
  const auto place = [](const RecordPtr& each) { return std::pair(each->leaders->number, each->id); };
  records_.insert(std::ranges::lower_bound(records_, place(record), {}, place), record);

  const Leaders& leaders = *record->leaders;
  replaced_.insert(leaders.replaced.begin(), leaders.replaced.end());
  for (const PlayerId& player : leaders.appointed) decide(player, leaders.number, Decision::appointed);
  for (const Work& work : leaders.dismissed) {
    decide(work.player, leaders.number, Decision::dismissed);
    for (const auto& [writer, point] : work.heads) led_until_[work.player][writer].insert(point);
  }
}

std::vector<RecordPtr> Leadership::current() const {
  std::vector<RecordPtr> current = records_;
  std::erase_if(current, [&](const RecordPtr& record) { return replaced_.contains(record->id); });
  return current;
}

void Leadership::decide(const PlayerId& player, std::uint32_t number, Decision decision) {
  auto& latest = latest_[player];
  latest = std::max(latest, {number, decision});
  if (latest.second == Decision::appointed) {
    appointed_.insert(player);
  } else {
    appointed_.erase(player);
  }
}

}  // namespace mythtrail::sync
