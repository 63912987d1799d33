#include "sync/protocol/referrals.h"

#include "sync/store/store.h"

namespace mythtrail::sync {

Result<> Referrals::take(const pb::Seek& seek) {
  sought_.emplace();
  for (const Bytes& key : seek.passed_over()) {
    const auto player = PlayerId::from(key);
    if (!player || sought_->size() == Follower::most_passed_over) return malformed(tr("a player's key"));
    sought_->insert(*player);
  }
  return {};
}

void Referrals::take(const pb::Referral& referral) {
  const auto player = PlayerId::from(referral.player());
  if (std::exchange(awaits_answer_, false) && player) referral_ = Referral{*player, referral.address()};
}

void Referrals::seek(const std::set<PlayerId>& passed_over) {
  pb::Frame frame;
  pb::Seek& seek = *frame.mutable_seek();
  for (const PlayerId& player : passed_over) seek.add_passed_over(player.copy());
  talk_.out.send(frame);
  awaits_answer_ = true;
}

void Referrals::refer(const std::optional<Referral>& to) {
  pb::Frame frame;
  pb::Referral& referral = *frame.mutable_referral();
  if (to) {
    referral.set_player(to->player.copy());
    referral.set_address(to->address);
  }
  talk_.out.send(frame);
}

void Referrals::tell_least_pace(std::uint64_t bytes_a_second) {
  pb::Frame frame;
  frame.set_least_pace(bytes_a_second);
  talk_.out.send(frame);
}

bool Referrals::may_seek() const {
  return !talk_.peer.relay && talk_.peer.key != talk_.store.player();
}

bool Referrals::has_all_groups_of(const Referrals& other) const {
  return std::ranges::includes(talk_.scope.groups(), other.talk_.scope.groups());
}

}  // namespace mythtrail::sync
