// A quest with the changes that can be undone and done again.
#pragma once

#include <deque>

#include "game/rules/quest/quest.h"

namespace mythtrail::draft {

class History {
 public:
  static constexpr std::size_t max_steps = 100;

  explicit History(quest::Quest first) : states_{std::move(first)} {}

  [[nodiscard]] const quest::Quest& now() const { return states_[now_]; }

  // Forgets what was undone. Changes in a row with the same `burst`, such as the letters typed into one
  // field, are one step, unless it is empty.
  void record(quest::Quest next, std::string burst = {});

  [[nodiscard]] bool can_undo() const { return now_ > 0; }
  [[nodiscard]] bool can_redo() const { return now_ + 1 < states_.size(); }
  // Neither does anything if it cannot.
  void undo();
  void redo();

 private:
  std::deque<quest::Quest> states_;
  std::size_t now_ = 0;
  std::string burst_;
};

}  // namespace mythtrail::draft
