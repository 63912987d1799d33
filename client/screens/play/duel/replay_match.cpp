#include "client/screens/play/duel/replay_match.h"

#include "client/screens/play/duel/parts.h"

namespace mythtrail::screens {
namespace {

bool begins_a_step(const fight::Event& event) {
  using enum fight::Event::Kind;
  constexpr std::array kinds{turn_began, sacrificed, cast, summoned, attacked, used_special, gave_up};
  return std::ranges::count(kinds, event.kind) > 0;
}

}  // namespace

ReplayMatch::ReplayMatch(std::shared_ptr<const device::DuelReplay> replay, fight::Seat near, int turn)
    : replay_(std::move(replay)), sight_{.view = {.seat = near}} {
  step();
  while (!at_end() && sight_.events.back().after.turn < turn) step();
  if (turn > 0) watched_ = sight_.events.size();
}

void ReplayMatch::step() {
  const auto first = replay_->history.begin() + std::ssize(sight_.events);
  sight_.witness(replay_->fight.value(),
                 {first, std::find_if(first + 1, replay_->history.end(), begins_a_step)});
}

Result<> ReplayMatch::play(fight::Move /*move*/) {
  return fail(ErrorCode::refused, "This duel is over.");
}

Hero ReplayMatch::hero(fight::Seat seat) const {
  return hero_from(replay_->result.players[seat].profile);
}

}  // namespace mythtrail::screens
