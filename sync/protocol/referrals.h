// The frames by which a device that many fetch from sends them to one another.
#pragma once

#include "sync/protocol/conversation.h"
#include "sync/protocol/follower.h"

namespace mythtrail::sync {

class Referrals {
 public:
  explicit Referrals(Conversation& talk) : talk_(talk) {}

  Result<> take(const pb::Seek& seek);
  void take(const pb::Referral& referral);
  void take_least_pace(std::uint64_t bytes_a_second) { least_pace_ = bytes_a_second; }

  void seek(const std::set<PlayerId>& passed_over);
  void refer(const std::optional<Referral>& to);
  void tell_least_pace(std::uint64_t bytes_a_second);

  // The players that the peer's latest Seek passes over, once.
  std::optional<std::set<PlayerId>> take_seek() { return std::exchange(sought_, std::nullopt); }
  [[nodiscard]] bool awaits_answer() const { return awaits_answer_; }
  // The answer to seek(), if it names somebody, once.
  std::optional<Referral> take_referral() { return std::exchange(referral_, std::nullopt); }
  [[nodiscard]] std::uint64_t least_pace() const { return least_pace_; }

  // To the peer, since the last call.
  std::uint64_t take_bytes_sent() {
    return talk_.progress.bytes_sent - std::exchange(bytes_counted_, talk_.progress.bytes_sent);
  }
  [[nodiscard]] const Counterpart& peer() const { return talk_.peer; }
  // Not of a relay, nor of the player's own device, whose blobs may be for nobody else.
  [[nodiscard]] bool may_seek() const;
  [[nodiscard]] bool shares_a_group() const { return !talk_.scope.groups().empty(); }
  // Of those that this device shares with each.
  [[nodiscard]] bool has_all_groups_of(const Referrals& other) const;

 private:
  Conversation& talk_;
  std::optional<std::set<PlayerId>> sought_;
  bool awaits_answer_ = false;
  std::optional<Referral> referral_;
  std::uint64_t least_pace_ = 0;
  std::uint64_t bytes_counted_ = 0;
};

}  // namespace mythtrail::sync
