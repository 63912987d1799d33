#include "client/screens/common/page.h"
#include "client/screens/side/attention/screens.h"
#include "client/screens/side/parts/screens.h"
#include "game/device/attention/records.h"

namespace mythtrail::screens {
namespace {

class AttentionReport final : public ui::Screen {
 public:
  AttentionReport(App& app, const Goal* goal) : app_(app), goal_(goal) {}

  [[nodiscard]] std::string id() const override { return "attention-report"; }

  void refresh() override { history_ = device::AttentionRecords(app_.device).history().value_or(history_); }

  void draw(ui::Frame& frame) override {
    Rect room =
        open_page(app_, frame, {.title = tr("My progress"), .landscape = "meadow", .most = {1200, 1140}});
    if (frame.narrow()) draw_onward(frame, room);
    tabbed_panes(frame, room, {.width = 480, .height = 560, .gap = 20, .phone_share = 0.46}, pane_,
                 {{"tab-latest", tr("Latest game")}, [&](Rect area) { draw_latest(frame, area); }},
                 {{"tab-charts", tr("All games")}, [&](Rect area) { draw_charts(frame, area); }});
  }

 private:
  void draw_onward(ui::Frame& frame, Rect& room) {
    ui::button(frame,
               room.cut_bottom(frame.pick(68, 48), frame.pick(14, 8)).middle({frame.pick(300, room.w), 68}),
               {"attention-done", tr("Onward!")}, [this] { app_.stage.pop(); });
  }

  void draw_charts(ui::Frame& frame, Rect area) const {
    if (!frame.compact()) area = sheet(frame, area);
    Chart right{tr("Right answers, in percent")};
    Chart quick{tr("Time to answer, in milliseconds")};
    for (const attention::Report& report : history_) {
      right.values.push_back(report.percent_right());
      if (report.right + report.wrong > 0)
        quick.values.push_back(static_cast<double>(report.mean_response.count()));
    }
    draw_chart(frame, area.row(0, 2, frame.pick(14, 8)), right);
    draw_chart(frame, area.row(1, 2, frame.pick(14, 8)), quick);
  }

  void draw_latest(ui::Frame& frame, Rect area) {
    area = sheet(frame, area, paint::Panel::navy);
    if (!frame.narrow()) draw_onward(frame, area);
    if (history_.empty())
      return frame.text(tr("You have not played yet."), area, look::centred(look::gold_heading));

    const attention::Report& last = history_.back();
    frame.text(headline(), area.cut_top(frame.pick(76, 64, 44), frame.pick(4, 4, 0)),
               look::centred(look::sized(look::gold_heading, 32)));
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
      Rect row = area.row(index++, static_cast<int>(lines.size()), frame.pick(0, 3))
                     .middle({400, frame.pick(50, 40)});
      ui::emblem(frame, row.cut_left(row.h, frame.pick(16, 10)), line.symbol, line.color);
      frame.text(line.words, row, look::sized(look::light, frame.pick(27, 24, 20)));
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
  std::size_t pane_ = 0;
};

}  // namespace

std::unique_ptr<ui::Screen> attention_report_screen(App& app, const Goal* goal) {
  return std::make_unique<AttentionReport>(app, goal);
}

}  // namespace mythtrail::screens
