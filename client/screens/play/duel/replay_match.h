#pragma once

#include "client/screens/play/fight/match.h"
#include "game/device/duels/ladder.h"

namespace mythtrail::screens {

// A finished duel, which comes into sight move by move.
class ReplayMatch final : public Match {
 public:
  // The cards of `replay` were dealt. It opens at the start of `turn`, or at the deal if that is 0.
  ReplayMatch(std::shared_ptr<const device::DuelReplay> replay, fight::Seat near, int turn);

  // Brings the next move and all that came of it into sight. Not at_end().
  void step();
  [[nodiscard]] bool at_end() const { return sight_.events.size() == replay_->history.size(); }

  [[nodiscard]] const fight::Sight& sight() const override { return sight_; }
  [[nodiscard]] std::size_t watched() const override { return watched_; }
  [[nodiscard]] Hero rival() const override { return hero(rival_of(sight_.view.seat)); }
  [[nodiscard]] std::optional<Hero> guest() const override { return hero(sight_.view.seat); }
  [[nodiscard]] bool is_replay() const override { return true; }
  [[nodiscard]] bool takes_moves() const override { return false; }
  Result<> play(fight::Move move) override;

 private:
  [[nodiscard]] Hero hero(fight::Seat seat) const;

  std::shared_ptr<const device::DuelReplay> replay_;
  fight::Sight sight_;
  std::size_t watched_ = 0;
};

}  // namespace mythtrail::screens
