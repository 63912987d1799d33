// One of an expedition's fights, on the usual table.
#include "base/words.h"
#include "client/screens/play/expedition/screens.h"
#include "client/screens/play/fight/fight_screen.h"

namespace mythtrail::screens {
namespace {

class ExpeditionMatch final : public Match {
 public:
  ExpeditionMatch(device::Device& device, device::SavedExpedition saved)
      : device_(device), saved_(std::move(saved)), stage_(saved_.run.stage()) {
    sight_.witness(saved_.run.fight(), saved_.run.history());
    if (!std::holds_alternative<expedition::Pick>(saved_.run.steps().back())) watched_ = sight_.events.size();
  }

  [[nodiscard]] const fight::Sight& sight() const override { return sight_; }
  [[nodiscard]] std::size_t watched() const override { return watched_; }
  [[nodiscard]] Hero rival() const override {
    const expedition::Foe& foe = saved_.run.foes().at(stage_);
    return {foe.name(), foe.picture()};
  }
  [[nodiscard]] bool rival_is_story_figure() const override { return true; }
  [[nodiscard]] std::vector<fight::NamedPerk> named_perks(fight::Seat seat) const override {
    return saved_.run.named_perks(seat, stage_);
  }
  [[nodiscard]] bool allows_hints() const override { return saved_.practice; }

  Result<> play(fight::Move move) override {
    MT_ASSIGN(const device::StepTaken taken, device::Expeditions(device_).take(saved_, move));
    sight_.witness(saved_.run.fight(), taken.events);
    money_ += taken.money;
    return {};
  }
  Result<int> finish() override { return money_; }

  [[nodiscard]] const device::SavedExpedition& saved() const { return saved_; }

 private:
  device::Device& device_;
  device::SavedExpedition saved_;
  std::size_t stage_;
  fight::Sight sight_{.view = {.seat = expedition::own_seat}};
  std::size_t watched_ = 0;
  int money_ = 0;
};

class ExpeditionFightScreen final : public FightScreen {
 public:
  // `saved` is that of `match`.
  ExpeditionFightScreen(App& app, std::unique_ptr<Match> match, const device::SavedExpedition& saved)
      : FightScreen(app, std::move(match), exits(app, saved)), saved_(saved) {}

 private:
  static Exits exits(App& app, const device::SavedExpedition& saved) {
    return {.back = [&app] { app.stage.pop(); },
            .done =
                [&app, &saved](bool /*won*/) {
                  saved.run.over() ? app.stage.pop() : app.stage.replace(expedition_pick_screen(app, saved));
                }};
  }

  [[nodiscard]] std::optional<Verdict> verdict() const override {
    std::optional<Verdict> end = FightScreen::verdict();
    if (end) {
      end->reason =
          tr_n("{} point for this fight.", "{} points for this fight.", saved_.run.points_by_fight().back());
    }
    return end;
  }

  [[nodiscard]] std::string cost_of_giving_up() const override {
    return tr("It ends your expedition. You keep the points that you have won.");
  }

  const device::SavedExpedition& saved_;
};

}  // namespace

std::unique_ptr<ui::Screen> expedition_fight_screen(App& app, device::SavedExpedition saved) {
  auto match = std::make_unique<ExpeditionMatch>(app.device, std::move(saved));
  const device::SavedExpedition& kept = match->saved();
  return std::make_unique<ExpeditionFightScreen>(app, std::move(match), kept);
}

}  // namespace mythtrail::screens
