#include "game/authoring/draft/history.h"

namespace mythtrail::draft {

void History::record(quest::Quest next, std::string burst) {
  if (next == now()) return;
  const bool goes_on = !burst.empty() && burst == burst_;
  burst_ = std::move(burst);
  states_.resize(goes_on ? now_ : now_ + 1);
  states_.push_back(std::move(next));
  if (states_.size() > max_steps + 1) states_.pop_front();
  now_ = states_.size() - 1;
}

void History::undo() {
  if (can_undo()) --now_;
  burst_.clear();
}

void History::redo() {
  if (can_redo()) ++now_;
  burst_.clear();
}

}  // namespace mythtrail::draft
