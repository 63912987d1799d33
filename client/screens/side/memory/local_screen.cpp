// Memory on one device: against the computer, or with a friend at the same screen.
#include "client/screens/side/memory/play_screen.h"
#include "client/screens/side/memory/screens.h"
#include "game/device/groups/profiles.h"
#include "game/device/memory/records.h"

namespace mythtrail::screens {
namespace {

device::Profile other_player(const MemoryPlan& plan, const device::Profile& own) {
  if (!plan.level) return {plan.friend_name, own.avatar == "wolf" ? "gryphon" : "wolf"};
  const std::array<device::Profile, memory::levels.size()> computers{
      {{tr("Sleepy Troll"), "troll-whelp"}, {tr("Sharp Thief"), "thief"}, {tr("Wise Wizard"), "wizard"}}};
  return computers.at(*plan.level);
}

MemoryScreen::Table local_table(App& app, const MemoryPlan& plan) {
  device::MemoryRecords records(app.device);
  MemoryModel::Player other;
  memory::BySeat<memory::Skill> skills{{records.skill().value_or(std::nullopt)}};
  if (plan.level) {
    other = {MemoryModel::Role::computer, memory::levels.at(*plan.level).recall};
    skills[memory::Seat::b] = memory::levels.at(*plan.level).skill;
  } else {
    skills[memory::Seat::b] = records.skill_of(plan.friend_name).value_or(std::nullopt);
  }
  const device::Profile own = device::Profiles(app.device).mine().value_or(device::Profile());
  return {.model = {{plan.terms, skills, app.next_seed()}, {{{}, other}}, app.next_seed(), app.stage.now()},
          .players = {{own, other_player(plan, own)}},
          .pictures = plan.pictures};
}

class LocalMemoryScreen final : public MemoryScreen {
 public:
  LocalMemoryScreen(App& app, MemoryPlan plan)
      : MemoryScreen(app, local_table(app, plan)), plan_(std::move(plan)) {}

  [[nodiscard]] std::string id() const override { return "memory"; }

 private:
  void choose(memory::Spot spot) override { table_.model.add_move(spot); }
  void give_up() override { app_.stage.pop(); }
  void play_again() override { app_.stage.replace(memory_screen(app_, plan_)); }

  void conclude() override {
    const memory::Match& match = table_.model.match();
    if (plan_.goal && match.outcome(table_.own) == memory::Outcome::won) app_.stage.check(plan_.goal->win());
    app_.stage.check(device::MemoryRecords(app_.device).record(match, table_.own, plan_.friend_name));
  }

  [[nodiscard]] bool offers_another() const override { return !plan_.goal || !plan_.goal->met(); }

  [[nodiscard]] std::string outlook() const override {
    if (!plan_.goal) return "";
    if (plan_.goal->met()) return tr("This station is done!");
    return tr_n("{} more win to go", "{} more wins to go", plan_.goal->game().wins - plan_.goal->wins());
  }

  MemoryPlan plan_;
};

}  // namespace

std::unique_ptr<ui::Screen> memory_screen(App& app, MemoryPlan plan) {
  return std::make_unique<LocalMemoryScreen>(app, std::move(plan));
}

}  // namespace mythtrail::screens
