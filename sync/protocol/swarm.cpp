#include "sync/protocol/swarm.h"

#include "sync/protocol/connection.h"

namespace mythtrail::sync {

void Swarm::locate(ConnectionId caller, std::string address) {
  if (refers_) addresses_[caller] = std::move(address);
}

void Swarm::work(Instant now) {
  std::erase_if(addresses_, [&](const auto& entry) { return !connections_.contains(entry.first); });
  std::erase_if(chain_, [&](ConnectionId id) { return exchange_of(connections_, id) == nullptr; });
  for (const auto& [caller, address] : addresses_) answer_seek(caller);
  if (!follower_) return;
  // It takes calls for the sake of classmates alone.
  for (const ConnectionId caller : follower_->callers()) {
    if (!addresses_.contains(caller)) connections_.at(caller)->end(std::nullopt);
  }
  follower_->work(now);
}

void Swarm::answer_seek(ConnectionId caller) {
  Exchange* const exchange = exchange_of(connections_, caller);
  const auto passed_over = exchange == nullptr ? std::nullopt : exchange->referrals().take_seek();
  if (!passed_over) return;
  if (std::ranges::count(chain_, caller) == 0) chain_.push_back(caller);

  for (auto earlier = std::ranges::find(chain_, caller); earlier != chain_.begin();) {
    const Referrals& helper = exchange_of(connections_, *--earlier)->referrals();
    if (!passed_over->contains(helper.peer().key) && helper.shares_a_group_with(exchange->referrals()))
      return exchange->referrals().refer(Referral{helper.peer().key, addresses_.at(*earlier)});
  }
  exchange->referrals().refer(std::nullopt);
}

}  // namespace mythtrail::sync
