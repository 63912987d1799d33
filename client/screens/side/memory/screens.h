// Memory.
#pragma once

#include "client/screens/common/goal.h"
#include "client/screens/common/look.h"
#include "game/side/memory/match.h"
#include "game/side/memory/pictures.h"

namespace mythtrail::screens {

// A station's game against the computer, or else the choice of who plays and how.
std::unique_ptr<ui::Screen> open_memory(App& app, std::optional<Goal> goal);

// A game on this device.
struct MemoryPlan {
  memory::Terms terms;
  memory::Pictures pictures;
  std::optional<int> level;  // The computer's, from 0. Without one a friend plays.
  std::string friend_name;
  std::optional<Goal> goal;
};
std::unique_ptr<ui::Screen> memory_screen(App& app, MemoryPlan plan);

// A game on two devices. This sends the invitation, and shows what becomes of it.
void invite_to_memory(App& app, const device::PlayerId& rival, const device::Profile& profile,
                      const memory::Terms& terms, const memory::Pictures& pictures);
[[nodiscard]] SittingGame memory_sitting_game();

std::unique_ptr<ui::Screen> memory_progress_screen(App& app);

}  // namespace mythtrail::screens
