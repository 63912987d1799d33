#pragma once

#include <memory>

#include "client/screens/play/fight/match.h"
#include "game/device/quests/quests.h"
#include "game/rules/ai/computer.h"

namespace mythtrail::screens {

// A fight against the computer, which the device stores after every move.
class ComputerMatch final : public Match {
 public:
  ComputerMatch(device::Device& device, device::SavedFight saved);

  [[nodiscard]] const fight::Sight& sight() const override { return sight_; }
  // A new fight is dealt before the player's eyes. One that goes on appears as it was left.
  [[nodiscard]] std::size_t watched() const override {
    return saved_.fight.moves().empty() ? 0 : sight_.events.size();
  }
  [[nodiscard]] Hero rival() const override { return {saved_.enemy.name, saved_.enemy.picture}; }
  [[nodiscard]] bool rival_is_story_figure() const override { return true; }
  [[nodiscard]] std::vector<fight::NamedPerk> named_perks(fight::Seat seat) const override;

  Result<> play(fight::Move move) override;
  [[nodiscard]] Thought rival_thought() override;
  Result<int> finish() override;

  // The run of the quest, once a station's fight is finished.
  [[nodiscard]] const std::optional<device::RunState>& run() const { return run_; }

 private:
  device::Device& device_;
  device::SavedFight saved_;
  fight::Sight sight_{.view = {.seat = device::player_seat}};
  std::optional<device::RunState> run_;
  std::shared_ptr<ai::Computer> computer_;  // One for the whole fight, so that it keeps its search tree.
};

}  // namespace mythtrail::screens
