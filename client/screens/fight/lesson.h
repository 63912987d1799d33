#pragma once

#include <vector>

#include "client/screens/fight/match.h"
#include "game/device/device.h"

namespace mythtrail::screens {

// The tutorial's fight: fixed cards and fixed moves under the real rules. It is short, so it is not stored.
class Lesson final : public Match {
 public:
  explicit Lesson(device::Device& device);

  [[nodiscard]] const fight::Fight& fight() const override { return fight_; }
  [[nodiscard]] fight::Seat seat() const override { return fight::Seat::a; }
  [[nodiscard]] Hero rival() const override;
  [[nodiscard]] const fight::Events& history() const override { return history_; }

  Result<fight::Events> play(fight::Move move) override { return fight_.play(move); }
  [[nodiscard]] Thought rival_thought() override;
  Result<int> finish() override;

  [[nodiscard]] bool is_lesson() const override { return true; }
  [[nodiscard]] std::optional<Advice> lesson_step() const override;

 private:
  device::Device& device_;
  std::vector<Advice> steps_;  // Of both sides.
  fight::Events history_;
  fight::Fight fight_;
};

}  // namespace mythtrail::screens
