#pragma once

#include <vector>

#include "client/screens/play/fight/match.h"
#include "game/device/device.h"

namespace mythtrail::screens {

// The tutorial's fight: fixed cards and fixed moves under the standard rules. It is short, so it is not
// stored.
class Lesson final : public Match {
 public:
  explicit Lesson(device::Device& device);

  [[nodiscard]] const fight::Sight& sight() const override { return sight_; }
  [[nodiscard]] std::size_t watched() const override { return 0; }
  [[nodiscard]] Hero rival() const override;
  [[nodiscard]] bool rival_is_story_figure() const override { return true; }

  Result<> play(fight::Move move) override;
  [[nodiscard]] Thought rival_thought() override;
  Result<int> finish() override;

  [[nodiscard]] bool is_lesson() const override { return true; }
  [[nodiscard]] std::optional<Advice> lesson_step() const override;

 private:
  // The next of steps_, or a sacrifice if a star is missing for it.
  [[nodiscard]] Advice next_step() const;

  device::Device& device_;
  std::vector<Advice> steps_;  // Of both sides.
  std::size_t steps_taken_ = 0;
  fight::Sight sight_;
  fight::Fight fight_;
};

}  // namespace mythtrail::screens
