#include "client/screens/play/fight/computer_match.h"

namespace mythtrail::screens {

ComputerMatch::ComputerMatch(device::Device& device, device::SavedFight saved)
    : device_(device),
      saved_(std::move(saved)),
      // Not the fight's own seed, or the computer's guesses would follow the draws.
      computer_(std::make_shared<ai::Computer>(saved_.enemy.level, Rng(~saved_.fight.setup().seed).next())) {
  sight_.witness(saved_.fight, saved_.history);
}

std::vector<fight::NamedPerk> ComputerMatch::named_perks(fight::Seat seat) const {
  const auto trick =
      seat == device::enemy_seat ? device::Quests(device_).trick_in(saved_.occasion) : std::nullopt;
  if (!trick) return {};
  return {*trick};
}

Result<> ComputerMatch::play(fight::Move move) {
  MT_ASSIGN(const fight::Events events, device::Fights(device_).play(saved_, move));
  sight_.witness(saved_.fight, events);
  return {};
}

Thought ComputerMatch::rival_thought() {
  return [computer = computer_, view = saved_.fight.view(device::enemy_seat)](const ai::Means& means) {
    return computer->choose(view, means);
  };
}

Result<int> ComputerMatch::finish() {
  if (saved_.occasion.kind == device::Occasion::Kind::station) {
    MT_ASSIGN(run_, device::Quests(device_).finish_fight(saved_.occasion));
    return 0;
  }
  MT_ASSIGN(const device::FightResult result, device::Fights(device_).finish(saved_.occasion));
  return result.money;
}

}  // namespace mythtrail::screens
