#include "client/screens/play/fight/screens.h"

#include "client/screens/play/fight/computer_match.h"
#include "client/screens/play/fight/fight_screen.h"
#include "client/screens/play/fight/lesson.h"
#include "game/device/settings.h"

namespace mythtrail::screens {
namespace {

// The occasion of the fight that is on screen, spelled, or empty.
const device::Setting<std::string> fight_on_screen{"fight-on-screen"};

std::string spelled(const device::Occasion& occasion) {
  return fmt::format("{}/{}", static_cast<int>(occasion.kind), to_hex(occasion.key));
}

// Should this fail, the fight is still stored, and only has to be opened by hand.
void note_on_screen(App& app, const std::string& occasion) {
  static_cast<void>(device::Settings(app.device).set(fight_on_screen, occasion));
}

// A quest may bring pictures for its enemy and for that enemy's cards.
CardView::Files files_for(device::Device& device, const device::Occasion& occasion) {
  const auto quest = device::Quests::quest_of(occasion);
  if (!quest) return {};
  return {quest->key(),
          [&device, quest](const std::string& name) { return device::Quests(device).file(*quest, name); }};
}

std::unique_ptr<FightScreen> against_computer(App& app, device::SavedFight saved, const AfterFight& after) {
  const CardView::Files files = files_for(app.device, saved.occasion);
  note_on_screen(app, spelled(saved.occasion));
  const auto back = [&app] {
    note_on_screen(app, "");
    app.stage.pop();
  };
  const auto again = [&app, after, occasion = saved.occasion, enemy = saved.enemy,
                      rules = saved.fight.state().rules](bool with_hint) {
    auto next = device::Fights(app.device).start(occasion, enemy, app.next_seed(), rules);
    if (!app.stage.check(next)) return;
    auto screen = against_computer(app, std::move(*next), after);
    if (with_hint) screen->ask_for_hint();
    app.stage.replace(std::move(screen));
  };
  auto match = std::make_unique<ComputerMatch>(app.device, std::move(saved));
  const auto done = [back, after, played = match.get()](bool won) {
    back();
    if (after) after({won, played->run()});
  };
  return std::make_unique<FightScreen>(app, std::move(match), FightScreen::Exits{back, done, again}, files);
}

Result<std::optional<device::SavedFight>> interrupted_fight(device::Device& device) {
  MT_ASSIGN(const std::string on_screen, device::Settings(device).get(fight_on_screen));
  MT_ASSIGN(const auto occasions, device::Fights(device).unfinished());
  const auto found = std::ranges::find(occasions, on_screen, spelled);
  if (found == occasions.end()) return std::nullopt;
  return device::Fights(device).resume(*found);
}

}  // namespace

std::unique_ptr<ui::Screen> fight_screen(App& app, device::SavedFight saved, const AfterFight& after) {
  return against_computer(app, std::move(saved), after);
}

bool resume_fight(App& app, const AfterFight& after) {
  auto saved = interrupted_fight(app.device);
  if (!app.stage.check(saved) || !*saved) return false;
  app.stage.push(fight_screen(app, std::move(**saved), after));
  return true;
}

std::unique_ptr<ui::Screen> tutorial_screen(App& app, std::function<void()> after) {
  const auto back = [&app] { app.stage.pop(); };
  const auto done = [back, after = std::move(after)](bool /*won*/) {
    back();
    if (after) after();
  };
  return std::make_unique<FightScreen>(app, std::make_unique<Lesson>(app.device),
                                       FightScreen::Exits{back, done});
}

}  // namespace mythtrail::screens
