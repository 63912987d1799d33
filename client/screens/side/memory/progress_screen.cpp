// How the player's Memory has come along, and their goal.
#include "client/screens/common/page.h"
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
    const Rect room = open_page(app_, frame,
                                {.title = tr("Your Memory"),
                                 .landscape = "meadow",
                                 .most = {1240, 1180},
                                 .tools = {{{"to-sharing", tr("Share"), Symbol::group, Tone::navy},
                                            [this] { app_.stage.push(sharing_screen(app_)); }}}});
    tabbed_panes(
        frame, room, {.width = -400, .height = -520, .phone_share = 0.6}, tab_,
        {{"tab-skill", tr("Progress"), Symbol::rise}, [&](Rect area) { draw_skill(frame, area); }},
        {{"tab-figures", tr("Results"), Symbol::trophy}, [&](Rect area) { draw_figures(frame, area); }});
  }

 private:
  Result<> load() {
    device::MemoryRecords records(app_.device);
    MT_ASSIGN(const std::vector<memory::Played> games, records.games());
    MT_ASSIGN(goal_, records.goal());
    progress_ = progress_of(games);
    return {};
  }

  void draw_skill(ui::Frame& frame, Rect area) {
    Rect room = sheet(frame, area);
    draw_goal(frame, room);
    draw_chart(frame, room,
               {progress_.skill() ? tr("Your skill, game by game. Now it is {}.", progress_.skills.back())
                                  : tr("Your skill, game by game"),
                {progress_.skills.begin(), progress_.skills.end()},
                goal_});
  }

  // At the foot of `room`.
  void draw_goal(ui::Frame& frame, Rect& room) {
    const double gap = frame.pick(16, 8);
    Rect row = room.cut_bottom(frame.pick(64, 48), gap);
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
    const bool stacked = frame.narrow();
    Rect words = stacked ? room.cut_bottom(row.h, gap) : Rect(row).cut_left(row.w - 3 * row.h - 44);
    if (stacked) row = row.middle({3 * row.h + 34, row.h});
    if (words.w > 200) {
      ui::emblem(frame, words.cut_left(row.h, frame.pick(14, 6)).inset(4),
                 reached ? Symbol::trophy : Symbol::flag, reached ? theme::amber : theme::green);
    }
    offer(row.cut_right(row.h, 24), {.id = "no-goal", .symbol = Symbol::trash}, std::nullopt);
    offer(row.cut_right(row.h, 10),
          {.id = "higher-goal", .symbol = Symbol::plus, .enabled = *goal_ + goal_step <= memory::best_rating},
          *goal_ + goal_step);
    offer(row.cut_right(row.h, 10),
          {.id = "lower-goal", .symbol = Symbol::minus, .enabled = *goal_ > goal_step}, *goal_ - goal_step);
    frame.text(
        reached ? tr("You have reached your goal of {}!", *goal_) : tr("Your goal is a skill of {}.", *goal_),
        words, look::sized(look::name, frame.pick(26, 22)));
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
    const Rect room = sheet(frame, area, paint::Panel::navy);
    int index = 0;
    for (const auto& [label, value] : figures) {
      Rect row = room.row(index++, static_cast<int>(figures.size()), frame.pick(10, 8, 4));
      ui::panel(frame, row, paint::Panel::well);
      row = row.inset(frame.pick(18, 10), 1).middle({row.w, frame.pick(66, 46)});
      frame.text(label, row.cut_top(row.h * 0.42), look::sized(look::light_aside, frame.pick(20, 18)));
      frame.text(value, row,
                 {.font = paint::Font::bold,
                  .size = frame.pick(26, 22),
                  .color = theme::parchment,
                  .shrink_to = 0.6});
    }
  }

  App& app_;
  memory::Progress progress_;
  memory::Skill goal_;
  std::size_t tab_ = 0;
};

}  // namespace

std::unique_ptr<ui::Screen> memory_progress_screen(App& app) {
  return std::make_unique<MemoryProgressScreen>(app);
}

}  // namespace mythtrail::screens
