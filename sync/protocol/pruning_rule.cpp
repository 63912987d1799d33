#include "sync/protocol/pruning_rule.h"

#include <algorithm>

namespace mythtrail::sync {
namespace {

constexpr std::chrono::milliseconds time_under_way{500};

}  // namespace

void PruningRule::note(const SpaceId& space, const Hash& head, Instant now) {
  std::deque<Arrival>& recent = recent_[space];
  while (!recent.empty() && now - recent.front().time >= time_under_way) recent.pop_front();
  while (!recent.empty() && recent.back().head >= head) recent.pop_back();
  recent.push_back({head, now});
}

bool PruningRule::may_prune(const SpaceId& space, const Hash& duplicate, Instant now) const {
  const auto recent = recent_.find(space);
  return recent == recent_.end() || std::ranges::none_of(recent->second, [&](const Arrival& other) {
           return other.head < duplicate && now - other.time < time_under_way;
         });
}

}  // namespace mythtrail::sync
