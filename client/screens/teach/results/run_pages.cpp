// One run, station by station: in a dialog, and on the page of a player who sees only their own.
#include "client/screens/common/empty_note.h"
#include "client/screens/teach/results/pages.h"
#include "client/ui/dialog.h"

namespace mythtrail::screens {
namespace {

// Stations that the team has not reached are left out, since even a title can give an answer away.
void draw_run(ui::Frame& frame, Rect& column, const std::vector<results::Stop>& stops,
              const results::Team& team, const results::Row& row) {
  frame.paragraph(sign_of(row.status).words + ": " + figures_of(row), column, look::name, 6);
  if (const std::string doubts = doubts_about(team, row); !doubts.empty())
    draw_doubts(frame, column.cut_top(doubts_height(frame, doubts, column.w), 6), doubts);
  if (row.older_version)
    frame.paragraph(tr("This run is of an older version of the quest."), column, look::aside, 6);

  const auto draw_stop = [&](std::size_t stop) {
    const StatusSign sign = sign_of(row.visits[stop].state);
    Rect line = column.cut_top(56, 6);
    ui::emblem(frame, line.cut_left(44, 12).middle({40, 40}), sign.symbol, sign.color);
    frame.text(stops[stop].title, line.cut_top(30), look::name);
    frame.text(words_for(row.visits[stop]), line, look::aside);
  };
  for (const std::size_t stop : row.route) draw_stop(stop);
  for (std::size_t stop = 0; stop < stops.size(); ++stop) {
    if (row.visits[stop].state == results::Visit::State::opened) draw_stop(stop);
  }
}

class RunDialog final : public ui::Screen {
 public:
  RunDialog(ui::Stage& stage, results::Team team, std::vector<results::Stop> stops, results::Row row)
      : stage_(stage), team_(std::move(team)), stops_(std::move(stops)), row_(std::move(row)) {}

  [[nodiscard]] std::string id() const override { return "run"; }
  [[nodiscard]] bool is_dialog() const override { return true; }

  void draw(ui::Frame& frame) override {
    Rect room = ui::dialog_box(frame, {660, 540}, team_.profile.name);
    ui::button(frame, room.cut_bottom(60, 10).middle({220, 60}), {"ok", tr("OK")}, [this] { stage_.pop(); });
    ui::scrolling(frame, room, "stations", scroll_,
                  [&](Rect& column) { draw_run(frame, column, stops_, team_, row_); });
  }

 private:
  ui::Stage& stage_;
  results::Team team_;
  std::vector<results::Stop> stops_;
  results::Row row_;
  ui::Scroll scroll_;
};

}  // namespace

void link_to_run(const ReportPage& page, ui::Frame& frame, Rect area, const std::string& id,
                 const results::Row& row) {
  if (row.status < results::Status::under_way) return;
  // The copy of the pointer keeps what the references name.
  const auto open = [&stage = page.app.stage, report = page.live.report(), &quest = page.quest, &row] {
    stage.push(std::make_unique<RunDialog>(stage, report->teams[row.team], quest.stops, row));
  };
  frame.target({.id = id, .area = area, .on_tap = open});
}

void draw_own_runs_page(const ReportPage& page, ui::Frame& frame, Rect area) {
  if (page.quest.rows.empty())
    return empty_note(frame, area, Symbol::flag, tr("You have not played this quest yet."));
  ui::scrolling(frame, area.middle({760, area.h}), "runs", page.view.scroll, [&](Rect& column) {
    for (const results::Row& row : page.quest.rows) {
      if (page.quest.rows.size() > 1) frame.paragraph(tr("Run {}", row.attempt), column, look::heading, 4);
      draw_run(frame, column, page.quest.stops, page.report.teams[row.team], row);
      column.cut_top(16);
    }
  });
}

}  // namespace mythtrail::screens
