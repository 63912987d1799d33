#include "sync/protocol/swarm.h"

#include "sync/protocol/connection.h"

namespace mythtrail::sync {

void Swarm::locate(ConnectionId caller, std::string address) {
  if (refers_) addresses_[caller] = std::move(address);
}

void Swarm::work(Instant now) {
  std::erase_if(addresses_, [&](const auto& entry) { return !connections_.contains(entry.first); });
  std::erase_if(chain_, [&](ConnectionId id) { return exchange_of(connections_, id) == nullptr; });
  tell_least_pace(now);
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
  if (!exchange->referrals().shares_a_group()) return exchange->referrals().refer(std::nullopt);
  if (std::ranges::count(chain_, caller) == 0) chain_.push_back(caller);

  for (auto earlier = std::ranges::find(chain_, caller); earlier != chain_.begin();) {
    const Referrals& helper = exchange_of(connections_, *--earlier)->referrals();
    if (!passed_over->contains(helper.peer().key) && helper.has_all_groups_of(exchange->referrals()))
      return exchange->referrals().refer(Referral{helper.peer().key, addresses_.at(*earlier)});
  }
  exchange->referrals().refer(std::nullopt);
}

// A helper is worth leaving only if an equal share of this device's link would be better. Were the bar any
// higher, those who came back would slow down the head of the chain, and so bring back all the others.
void Swarm::tell_least_pace(Instant now) {
  constexpr std::chrono::seconds between_measures{2};
  // A slow head hides what the link can do, so the second in the chain does not put up with one.
  constexpr std::uint64_t least_pace_of_head = 500'000;
  if (chain_.empty()) {
    measured_at_ = now;
    best_pace_ = 0;
  }
  if (now - measured_at_ < between_measures) return;
  const std::chrono::duration<double> time = now - std::exchange(measured_at_, now);
  std::uint64_t bytes = 0;
  for (const ConnectionId id : chain_) bytes += exchange_of(connections_, id)->referrals().take_bytes_sent();
  best_pace_ = std::max(best_pace_, static_cast<std::uint64_t>(static_cast<double>(bytes) / time.count()));

  const std::uint64_t share = best_pace_ / chain_.size();
  for (std::size_t place = 0; place < chain_.size(); ++place) {
    exchange_of(connections_, chain_[place])
        ->referrals()
        .tell_least_pace(place == 1 ? std::max(share, least_pace_of_head) : share);
  }
}

}  // namespace mythtrail::sync
