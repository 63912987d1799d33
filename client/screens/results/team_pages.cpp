// The pages with a slip for each team.
#include <fmt/chrono.h>

#include "client/screens/duel/parts.h"
#include "client/screens/results/pages.h"
#include "client/ui/dialog.h"

namespace mythtrail::screens {
namespace {

using results::Row;
using results::Status;

class RunDialog final : public ui::Screen {
 public:
  RunDialog(ui::Stage& stage, std::string team, std::vector<results::Stop> stops, Row row)
      : stage_(stage), team_(std::move(team)), stops_(std::move(stops)), row_(std::move(row)) {}

  [[nodiscard]] std::string id() const override { return "run"; }
  [[nodiscard]] bool is_dialog() const override { return true; }

  void draw(ui::Frame& frame) override {
    Rect room = ui::dialog_box(frame, {660, 540}, team_);
    ui::button(frame, room.cut_bottom(60, 10).middle({220, 60}), {"ok", tr("OK")}, [this] { stage_.pop(); });
    frame.text(sign_of(row_.status).words + ": " + figures_of(row_), room.cut_top(36),
               look::centred(look::name));
    if (row_.older_version)
      frame.text(tr("They played an older version of the quest."), room.cut_top(28),
                 look::centred(look::aside));
    ui::scrolling(frame, room, "stations", scroll_, [&](Rect& column) {
      for (const std::size_t stop : row_.route) draw_stop(frame, column, stop);
      for (std::size_t stop = 0; stop < stops_.size(); ++stop) {
        if (row_.visits[stop].state == results::Visit::State::opened) draw_stop(frame, column, stop);
      }
    });
  }

 private:
  void draw_stop(ui::Frame& frame, Rect& column, std::size_t stop) const {
    const Sign sign = sign_of(row_.visits[stop].state);
    Rect line = column.cut_top(56, 6);
    ui::emblem(frame, line.cut_left(56, 6).middle({40, 40}), sign.symbol, sign.color);
    frame.text(stops_[stop].title, line.cut_top(30), look::name);
    frame.text(words_for(row_.visits[stop]), line, look::aside);
  }

  ui::Stage& stage_;
  std::string team_;
  std::vector<results::Stop> stops_;
  Row row_;
  ui::Scroll scroll_;
};

std::string last_sync_of(const results::Team& team, const Row& row, const device::SyncState& sync) {
  const auto peer = std::ranges::find(sync.peers, team.id, &device::Peer::id);
  if (peer != sync.peers.end()) return peer->up_to_date ? tr("Here, and up to date") : tr("Syncing now");
  if (!team.synced) return row.status == Status::missing ? tr("Has not synced") : tr("Not synced directly");
  const std::tm time = fmt::localtime(std::chrono::system_clock::to_time_t(*team.synced));
  const std::tm today = fmt::localtime(std::time(nullptr));
  if (time.tm_yday == today.tm_yday && time.tm_year == today.tm_year)
    return tr("Last synced at {}", fmt::format("{:%H:%M}", time));
  return tr("Last synced {}", results::local_time(*team.synced));
}

void draw_team_slip(const ReportPage& page, ui::Frame& frame, Rect slip, const Row& row,
                    const device::SyncState& sync) {
  const results::Team& team = page.report.teams[row.team];
  const Sign sign = sign_of(row.status);
  const bool missing = row.status == Status::missing;
  ui::panel(frame, slip, paint::Panel::paper, {.tint = missing ? theme::red.lighter(0.85) : theme::white});
  slip = slip.inset(14, 10);
  const Rect face = slip.cut_left(72, 14).middle({72, 72});
  avatar(frame, face, team.profile.avatar);
  ui::emblem(frame, Rect::around(face.at(0.88, 0.86), 32), sign.symbol, sign.color);
  frame.text(team.profile.name, slip.cut_top(32), look::name);
  frame.text(missing || row.status == Status::unreadable
                 ? sign.words
                 : sign.words + ", " + tr_n("{} station", "{} stations", row.stations_done()),
             slip.cut_top(28), {.font = paint::Font::bold, .size = 20, .color = sign.color.darker(0.35)});
  if (team.id != page.app.device.player()) frame.text(last_sync_of(team, row, sync), slip, look::aside);
}

void draw_rank_slip(const ReportPage& page, ui::Frame& frame, Rect slip, const Row& row) {
  constexpr std::array medals{theme::gold, paint::Color::rgb(0xA9B2C0), paint::Color::rgb(0xB9743A)};
  const results::Team& team = page.report.teams[row.team];
  ui::panel(frame, slip, paint::Panel::paper);
  slip = slip.inset(14, 8);
  ui::badge(frame, slip.cut_left(46, 12).middle({46, 50}), paint::Badge::shield,
            row.rank <= std::ssize(medals) ? medals.at(row.rank - 1) : theme::dusk, std::to_string(row.rank));
  avatar(frame, slip.cut_left(slip.h, 14), team.profile.avatar);
  frame.says(fmt::format("{}. {}", row.rank, team.profile.name));
  frame.text(team.profile.name, slip.cut_top(30), look::name);
  frame.text(sign_of(row.status).words + ": " + figures_of(row), slip, look::aside);
}

// Calls `draw` for those in view, left to right and then down.
void lay_out_slips(const ReportPage& page, ui::Frame& frame, Rect area, const std::vector<const Row*>& rows,
                   paint::Size least, const std::function<void(Rect, const Row&)>& draw) {
  const int across = std::max(1, static_cast<int>(area.w / least.w));
  ui::scrolling(frame, area, "teams", page.view.scroll, [&](Rect& column) {
    Rect line;
    for (int index = 0; index < std::ssize(rows); ++index) {
      if (index % across == 0) line = column.cut_top(least.h, 12);
      const Rect slip = line.column(index % across, across, 14);
      if (frame.in_view(slip)) draw(slip, *rows[index]);
      link_to_run(page, frame, slip, fmt::format("team-{}", index + 1), *rows[index]);
    }
  });
}

}  // namespace

void link_to_run(const ReportPage& page, ui::Frame& frame, Rect area, const std::string& id, const Row& row) {
  if (row.status < Status::under_way) return;
  // The copy of the pointer keeps what the references name.
  const auto open = [&stage = page.app.stage, report = page.live.report(), &quest = page.quest, &row] {
    stage.push(std::make_unique<RunDialog>(stage, report->teams[row.team].profile.name, quest.stops, row));
  };
  frame.target({.id = id, .area = area, .on_tap = open});
}

void draw_teams_page(const ReportPage& page, ui::Frame& frame, Rect area) {
  const device::SyncState sync = page.app.network.state();
  Rect head = area.cut_top(52, 4);
  ui::toggle(frame, head.cut_right(180, 20), "nearby", tr("Nearby"), sync.nearby, theme::ink,
             [&app = page.app, on = !sync.nearby] { app.network.set_nearby(on); });
  frame.text(summary_of(page.quest), head, look::sized(look::name, 28));
  draw_status_bar(frame, area.cut_top(14, 8), page.quest);
  if (page.quest.teams_with(Status::finished) < page.quest.team_count()) {
    frame.text(tr("A team's play arrives when its device meets this one, or a classmate's that then does."),
               area.cut_bottom(28, 4), look::centred(look::aside));
  }

  std::vector<const Row*> rows;
  for (const Row& row : page.quest.rows) {
    if (row.counts) rows.push_back(&row);
  }
  std::ranges::stable_sort(rows, {}, &Row::status);
  lay_out_slips(page, frame, area, rows, {330, 106},
                [&](Rect slip, const Row& row) { draw_team_slip(page, frame, slip, row, sync); });
}

void draw_ranking_page(const ReportPage& page, ui::Frame& frame, Rect area) {
  const bool shown = page.live.ranking() == results::Ranking::shown;
  Rect head = area.cut_top(52, 4);
  ui::toggle(frame, head.cut_right(270, 20), "show-ranking", tr("Show the ranking"), shown, theme::ink,
             [&live = page.live] { live.switch_ranking(); });
  if (!shown)
    return empty_note(frame, area, Symbol::eye, tr("The ranking is hidden, here and in saved files."));
  frame.text(tr("Finished first, then the fewest skips, wrong answers and lost fights. Speed plays no part."),
             head, look::aside);
  std::vector<const Row*> rows;
  for (const results::Placing& placing : page.quest.ranking) {
    if (placing.row) rows.push_back(&page.quest.rows[*placing.row]);
  }
  if (rows.empty()) return empty_note(frame, area, Symbol::trophy, tr("No run has arrived yet."));
  lay_out_slips(page, frame, area, rows, {540, 74},
                [&](Rect slip, const Row& row) { draw_rank_slip(page, frame, slip, row); });
}

}  // namespace mythtrail::screens
