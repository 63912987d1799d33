#pragma once

#include "client/screens/play/fight/match.h"
#include "game/device/duels/duel_types.h"

namespace mythtrail::screens {

// A duel against another device. A move is only requested here, and comes back with a later snapshot.
class LiveMatch final : public Match {
 public:
  using Send = std::function<void(device::DuelRequest)>;

  // The cards of `duel` are dealt.
  LiveMatch(std::shared_ptr<const device::LiveDuel> duel, Send send);

  void update(const device::DuelState& state);
  [[nodiscard]] const device::LiveDuel& duel() const { return *duel_; }

  [[nodiscard]] const fight::Sight& sight() const override { return sight_; }
  [[nodiscard]] std::size_t watched() const override;
  [[nodiscard]] Hero rival() const override { return {duel_->profile.name, duel_->profile.avatar}; }
  [[nodiscard]] bool takes_moves() const override { return duel_->may_move && !move_under_way_; }
  [[nodiscard]] bool allows_hints() const override { return !duel_->options.group; }
  Result<> play(fight::Move move) override;

 private:
  void witness_news();

  std::shared_ptr<const device::LiveDuel> duel_;
  Send send_;
  fight::Sight sight_;
  bool move_under_way_ = false;
};

}  // namespace mythtrail::screens
