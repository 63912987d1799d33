#include "client/screens/side/attention/screens.h"
#include "client/screens/side/parts/screens.h"
#include "game/device/scores.h"

namespace mythtrail::screens {
namespace {

class AttentionReport final : public ui::Screen {
 public:
  AttentionReport(App& app, const Goal* goal) : app_(app), goal_(goal) {}

  [[nodiscard]] std::string id() const override { return "attention-report"; }

  void refresh() override { history_ = attention_history(app_.device).value_or(history_); }

  void draw(ui::Frame& frame) override {
    backdrop(frame, "meadow");
    Rect room = ui::title_bar(frame, tr("My progress"), [this] { app_.stage.pop(); }).middle({1200, 1140});
    draw_latest(frame, frame.upright() ? room.cut_top(560, 20) : room.cut_left(480, 20));
    ui::panel(frame, room, paint::Panel::parchment);
    Chart right{tr("Right answers, in percent")};
    Chart quick{tr("Time to answer, in milliseconds")};
    for (const attention::Report& report : history_) {
      right.values.push_back(report.percent_right());
      if (report.right + report.wrong > 0)
        quick.values.push_back(static_cast<double>(report.mean_response.count()));
    }
    draw_chart(frame, room.inset(28).row(0, 2, 14), right);
    draw_chart(frame, room.inset(28).row(1, 2, 14), quick);
  }

 private:
  void draw_latest(ui::Frame& frame, Rect area) {
    ui::panel(frame, area, paint::Panel::navy);
    area = area.inset(30, 24);
    ui::button(frame, area.cut_bottom(68, 14).middle({300, 68}), {"attention-done", tr("Onward!")},
               [this] { app_.stage.pop(); });
    if (history_.empty())
      return frame.text(tr("You have not played yet."), area, look::centred(look::gold_heading));

    const attention::Report& last = history_.back();
    frame.text(headline(), area.cut_top(76, 4), look::centred(look::sized(look::gold_heading, 32)));
    struct Line {
      Symbol symbol;
      paint::Color color;
      std::string words;
    };
    const std::vector<Line> lines{
        {Symbol::check, theme::green, tr("{} right", last.right)},
        {Symbol::close, theme::red, tr("{} wrong", last.wrong)},
        {Symbol::clock, theme::amber, tr("{} too late", last.missed)},
        {Symbol::eye, theme::violet, tr("Crowns found: {} of {}", last.crowns_found, last.crowns)},
        {Symbol::bolt, theme::blue,
         last.right + last.wrong == 0
             ? tr("No answer to time")
             : tr("{} seconds to answer",
                  decimal(std::chrono::duration<double>(last.mean_response).count(), 2))},
        {Symbol::star, theme::amber, tr_n("{} point", "{} points", last.points())}};
    for (int index = 0; const Line& line : lines) {
      Rect row = area.row(index++, static_cast<int>(lines.size())).middle({400, 50});
      ui::emblem(frame, row.cut_left(50, 16), line.symbol, line.color);
      frame.text(line.words, row, look::sized(look::light, 27));
    }
  }

  [[nodiscard]] std::string headline() const {
    const attention::Report& last = history_.back();
    if (goal_ != nullptr) {
      const int percent = goal_->game().option("percent");
      if (last.wins(percent)) return goal_->met() ? tr("You did it!") : tr("A win! Play on.");
      return last.percent_right() < percent
                 ? tr("{}% right, and it takes {}%. Try again!", last.percent_right(), percent)
                 : tr("Too many crowns slipped by. Try again!");
    }
    const auto before = std::span(history_).first(history_.size() - 1);
    const auto outdone = [&](const attention::Report& old) { return old.points() < last.points(); };
    return !before.empty() && std::ranges::all_of(before, outdone) ? tr("Your best game so far!")
                                                                   : tr("Your latest game");
  }

  App& app_;
  const Goal* goal_;
  std::vector<attention::Report> history_;
};

}  // namespace

Result<std::vector<attention::Report>> attention_history(device::Device& device) {
  MT_ASSIGN(const auto scores, device::Scores(device).history(attention::game_name));
  std::vector<attention::Report> reports;
  for (const device::Score& score : scores) {
    if (const auto report = attention::decode_report(score.detail)) reports.push_back(*report);
  }
  return reports;
}

std::unique_ptr<ui::Screen> attention_report_screen(App& app, const Goal* goal) {
  return std::make_unique<AttentionReport>(app, goal);
}

}  // namespace mythtrail::screens
