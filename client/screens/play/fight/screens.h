// The ways into a fight.
#pragma once

#include <memory>

#include "client/screens/common/app.h"
#include "game/device/quests/quests.h"

namespace mythtrail::screens {

struct FightEnd {
  bool won = false;
  std::optional<device::RunState> run;  // After the fight of a station.
};

// Called once the player has seen the result and the screen has closed. Leaving a fight by Back does not call
// it: the fight stays stored, and goes on when it is started again.
using AfterFight = std::function<void(const FightEnd& end)>;

// Records the result itself.
std::unique_ptr<ui::Screen> fight_screen(App& app, device::SavedFight saved, const AfterFight& after = {});

// Opens the fight that was on screen when the game last stopped, and returns whether there was one.
bool resume_fight(App& app, const AfterFight& after = {});

// Choosing an opponent and a level.
std::unique_ptr<ui::Screen> practice_screen(App& app);

// The guided fight. `after` is called if it was played to the end.
std::unique_ptr<ui::Screen> tutorial_screen(App& app, std::function<void()> after = {});

}  // namespace mythtrail::screens
