#pragma once

#include <span>

#include "base/rng.h"
#include "game/rules/fight/view.h"

namespace mythtrail::ai {

// Deals fights that look like one view, which must outlive it. Where the rival's list is secret, each of its
// unseen cards is guessed from the built-in cards that its rules allow.
class Worlds {
 public:
  explicit Worlds(const fight::View& view);

  // faces() goes with the state until the next call. Allocates nothing.
  [[nodiscard]] fight::State deal(Rng& rng);
  [[nodiscard]] const fight::Faces& faces() const { return faces_; }
  [[nodiscard]] const fight::View& view() const { return view_; }

 private:
  const fight::View& view_;
  fight::Faces faces_;
  std::span<const fight::Face> guesses_;  // Empty if the list is known.
  int dealt_ = 0;
};

}  // namespace mythtrail::ai
