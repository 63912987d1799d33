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

  void seek(const std::set<PlayerId>& passed_over);
  void refer(const std::optional<Referral>& to);

  // The players that the peer's latest Seek passes over, once.
  std::optional<std::set<PlayerId>> take_seek() { return std::exchange(sought_, std::nullopt); }
  [[nodiscard]] bool awaits_answer() const { return awaits_answer_; }
  // The answer to seek(), if it names somebody, once.
  std::optional<Referral> take_referral() { return std::exchange(referral_, std::nullopt); }

  [[nodiscard]] const Counterpart& peer() const { return talk_.peer; }
  [[nodiscard]] bool shares_a_group_with(const Referrals& other) const;

 private:
  Conversation& talk_;
  std::optional<std::set<PlayerId>> sought_;
  bool awaits_answer_ = false;
  std::optional<Referral> referral_;
};

}  // namespace mythtrail::sync
