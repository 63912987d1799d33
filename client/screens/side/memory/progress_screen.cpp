// How the player's Memory has come along, and their goal.
#include "client/screens/side/memory/screens.h"
#include "client/screens/side/parts/screens.h"
#include "client/screens/side/sharing/screens.h"
#include "game/device/memory/records.h"

namespace mythtrail::screens {
namespace {

constexpr int goal_step = 5;

std::string tally_in_words(const memory::Tally& tally) {
  return tr("{} won, {} lost, {} tied", tally.won, tally.lost, tally.tied);
}

std::string margin_in_words(const memory::Mean& tenths) {
  const std::optional<int> mean = tenths.value();
  return mean ? tr("{} pairs a round", decimal(*mean / 10.0, 1)) : "–";
}

class MemoryProgressScreen final : public ui::Screen {
 public:
  explicit MemoryProgressScreen(App& app) : app_(app) {}

  [[nodiscard]] std::string id() const override { return "memory-progress"; }

  void refresh() override {
    if (const Result<> loaded = load(); !loaded) app_.stage.toast(loaded.error().message);
  }

  void draw(ui::Frame& frame) override {
    backdrop(frame, "meadow");
    Rect room = ui::title_bar(frame, tr("Your Memory"), [this] { app_.stage.pop(); });
    ui::button(frame, {room.right() - 250, 16, 240, 54},
               {"to-sharing", tr("Share"), Symbol::group, Tone::navy},
               [this] { app_.stage.push(sharing_screen(app_)); });
    room = room.middle({1240, 1180});
    const Rect side = frame.upright() ? room.cut_bottom(520, 24) : room.cut_right(400, 24);
    ui::panel(frame, room, paint::Panel::parchment);
    room = room.inset(32, 28);
    draw_goal(frame, room.cut_bottom(64, 16));
    draw_chart(frame, room,
               {progress_.skill() ? tr("Your skill, game by game. Now it is {}.", progress_.skills.back())
                                  : tr("Your skill, game by game"),
                {progress_.skills.begin(), progress_.skills.end()},
                goal_});
    draw_figures(frame, side);
  }

 private:
  Result<> load() {
    device::MemoryRecords records(app_.device);
    MT_ASSIGN(const std::vector<memory::Played> games, records.games());
    MT_ASSIGN(goal_, records.goal());
    progress_ = progress_of(games);
    return {};
  }

  void draw_goal(ui::Frame& frame, Rect row) {
    const auto offer = [&](Rect area, ui::Button button, memory::Skill goal) {
      button.tone = Tone::navy;
      ui::button(frame, area, button, [this, goal] {
        app_.stage.check(device::MemoryRecords(app_.device).set_goal(goal));
        app_.stage.refresh();
      });
    };
    const int skill = progress_.skill().value_or(50);
    if (!goal_) {
      return offer(row.middle({320, row.h}), {"set-goal", tr("Set a goal"), Symbol::flag},
                   std::min((skill / goal_step + 1) * goal_step, memory::best_rating));
    }
    const bool reached = progress_.skill() >= goal_;
    ui::emblem(frame, row.cut_left(row.h, 14).inset(4), reached ? Symbol::trophy : Symbol::flag,
               reached ? theme::amber : theme::green);
    offer(row.cut_right(row.h, 24), {.id = "no-goal", .symbol = Symbol::trash}, std::nullopt);
    offer(row.cut_right(row.h, 10),
          {.id = "higher-goal", .symbol = Symbol::plus, .enabled = *goal_ + goal_step <= memory::best_rating},
          *goal_ + goal_step);
    offer(row.cut_right(row.h, 10),
          {.id = "lower-goal", .symbol = Symbol::minus, .enabled = *goal_ > goal_step}, *goal_ - goal_step);
    frame.text(
        reached ? tr("You have reached your goal of {}!", *goal_) : tr("Your goal is a skill of {}.", *goal_),
        row, look::sized(look::name, 26));
  }

  void draw_figures(ui::Frame& frame, Rect area) const {
    const std::vector<std::pair<std::string, std::string>> figures{
        {tr("Against everyone"), tally_in_words(progress_.overall)},
        {tr("Against equals"), tally_in_words(progress_.among_equals)},
        {tr("You win by"), margin_in_words(progress_.winning_margin)},
        {tr("You lose by"), margin_in_words(progress_.losing_margin)},
        {tr("Best round together"), progress_.best_together ? tr("{} turns", *progress_.best_together) : "–"},
        {tr("Best score"), progress_.skill() ? tr("{} of 100", progress_.best_score) : "–"},
    };
    ui::panel(frame, area, paint::Panel::navy);
    int index = 0;
    for (const auto& [label, value] : figures) {
      Rect row = area.inset(22).row(index++, static_cast<int>(figures.size()), 10);
      ui::panel(frame, row, paint::Panel::well);
      row = row.inset(18, 4).middle({row.w, 66});
      frame.text(label, row.cut_top(26), look::sized(look::light_aside, 20));
      frame.text(value, row, {.font = paint::Font::bold, .size = 26, .color = theme::parchment});
    }
  }

  App& app_;
  memory::Progress progress_;
  memory::Skill goal_;
};

}  // namespace

std::unique_ptr<ui::Screen> memory_progress_screen(App& app) {
  return std::make_unique<MemoryProgressScreen>(app);
}

}  // namespace mythtrail::screens
