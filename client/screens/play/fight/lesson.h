#pragma once

#include <vector>

#include "client/screens/play/fight/match.h"
#include "game/device/device.h"

namespace mythtrail::screens {

// The tutorial's fight: fixed cards and fixed moves under the real rules. It is short, so it is not stored.
class Lesson final : public Match {
 public:
  explicit Lesson(device::Device& device);

  [[nodiscard]] const fight::Sight& sight() const override { return sight_; }
  [[nodiscard]] std::size_t watched() const override { return 0; }
  [[nodiscard]] Hero rival() const override;

  Result<> play(fight::Move move) override;
  [[nodiscard]] Thought rival_thought() override;
  Result<int> finish() override;

  [[nodiscard]] bool is_lesson() const override { return true; }
  [[nodiscard]] std::optional<Advice> lesson_step() const override;

 private:
  device::Device& device_;
  std::vector<Advice> steps_;  // Of both sides.
  fight::Sight sight_;
  fight::Fight fight_;
};

}  // namespace mythtrail::screens
