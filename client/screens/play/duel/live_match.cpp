#include "client/screens/play/duel/live_match.h"

namespace mythtrail::screens {

LiveMatch::LiveMatch(std::shared_ptr<const device::LiveDuel> duel, Send send)
    : duel_(std::move(duel)), send_(std::move(send)), sight_{.view = {.seat = duel_->seat}} {
  witness_news();
}

void LiveMatch::update(const device::DuelState& state) {
  auto latest = state.find(duel_->id);
  if (!latest || !latest->fight) return;
  const bool refused = !state.trouble.empty() || (latest != duel_ && !latest->warning.empty());
  if (refused || !latest->may_move || latest->history.size() > duel_->history.size()) move_under_way_ = false;
  duel_ = std::move(latest);
  witness_news();
}

void LiveMatch::witness_news() {
  const fight::Events& history = duel_->history;
  sight_.witness(duel_->fight.value(), {history.begin() + std::ssize(sight_.events), history.end()});
}

// A duel in its first turn is dealt before the player's eyes. A later one appears as it stands.
std::size_t LiveMatch::watched() const {
  return sight_.view.state.turn <= 1 ? 0 : sight_.events.size();
}

Result<> LiveMatch::play(fight::Move move) {
  send_(device::PlayMove{duel_->id, move});
  move_under_way_ = true;
  return {};
}

}  // namespace mythtrail::screens
