// A row for each run, and a column for each station.
#include "client/screens/teach/results/pages.h"

namespace mythtrail::screens {
namespace {

using results::Visit;

constexpr double team_width = 190;
constexpr double least_stop_width = 112;

// The stops that fit beside the names.
struct GridColumns {
  std::size_t first = 0;
  std::size_t count = 0;

  [[nodiscard]] Rect cell(Rect line, std::size_t stop) const {
    line.cut_left(team_width);
    line.w = std::min(line.w, 200.0 * static_cast<double>(count));
    return line.column(static_cast<int>(stop - first), static_cast<int>(count), 5);
  }
};

void draw_visit(ui::Frame& frame, Rect cell, const Visit& visit) {
  const StatusSign sign = sign_of(visit.state);
  draw_patch(frame, cell,
             visit.state >= Visit::State::opened ? sign.color.lighter(0.62) : sign.color.alpha(0.25));
  const int mistakes = visit.wrong_answers + visit.fights_lost;
  cell = cell.middle({100, cell.h});
  if (sign.symbol != Symbol::none)
    frame.symbol(sign.symbol, cell.column(0, 3).centre(), 20, sign.color.darker(0.4));
  if (visit.check_in)
    frame.symbol(sign_of(*visit.check_in).symbol, cell.column(1, 3).centre(), 20, theme::ink);
  if (mistakes > 0)
    ui::badge(frame, cell.column(2, 3).middle({30, 30}), paint::Badge::disc, theme::red,
              std::to_string(mistakes));
}

void draw_grid_row(const ReportPage& page, ui::Frame& frame, Rect line, const results::Row& row,
                   GridColumns columns) {
  std::string name = page.report.teams[row.team].profile.name;
  if (row.attempt > 1) name = tr("{}, run {}", name, row.attempt);
  const StatusSign sign = sign_of(row.status);
  Rect head = Rect(line).cut_left(team_width - 8);
  ui::emblem(frame, head.cut_left(32, 6).middle({28, 28}), sign.symbol, sign.color);
  frame.text(name, head, look::sized(look::name, 20));
  for (std::size_t stop = columns.first; stop < columns.first + columns.count; ++stop) {
    draw_visit(frame, columns.cell(line, stop), row.visits[stop]);
    frame.says(tr("{} at {}: {}.", name, page.quest.stops[stop].title, words_for(row.visits[stop])));
  }
}

void draw_legend(ui::Frame& frame, Rect area) {
  std::vector<StatusSign> signs;
  for (const auto state :
       {Visit::State::done, Visit::State::opened, Visit::State::skipped, Visit::State::released})
    signs.push_back(sign_of(state));
  for (const auto way : {quest::CheckIn::gps, quest::CheckIn::code, quest::CheckIn::hand})
    signs.push_back(sign_of(way));
  signs.push_back({Symbol::none, theme::red, tr("Mistakes")});
  const int lines = frame.upright() ? 2 : 1;
  const int across = static_cast<int>(signs.size()) / lines;
  for (int index = 0; index < std::ssize(signs); ++index) {
    const StatusSign& sign = signs[index];
    Rect entry = area.row(index / across, lines).column(index % across, across);
    const Rect mark = entry.cut_left(28, 4).middle({24, 24});
    if (sign.symbol == Symbol::none) {
      ui::badge(frame, mark, paint::Badge::disc, sign.color, "1");
    } else {
      frame.symbol(sign.symbol, mark.centre(), 19, sign.color.darker(0.3));
    }
    frame.text(sign.words, entry, look::aside);
  }
}

// Lets the reader move through more stops than fit.
GridColumns draw_pager(const ReportPage& page, ui::Frame& frame, Rect head) {
  const std::size_t all = page.quest.stops.size();
  const std::size_t count = std::min(all, static_cast<std::size_t>((head.w - team_width) / least_stop_width));
  std::size_t& first = page.view.first_stop;
  first = std::min(first, all - count);
  if (count < all) {
    ui::button(frame, head.cut_left(48, 4).middle({46, 46}),
               {.id = "earlier-stations", .symbol = Symbol::left, .tone = Tone::navy, .enabled = first > 0},
               [&first, count] { first -= std::min(first, count); });
    frame.text(tr("{}–{} of {}", first + 1, first + count, all), head.cut_left(76, 4),
               look::centred(look::sized(look::aside, 17)));
    ui::button(
        frame, head.cut_left(48).middle({46, 46}),
        {.id = "later-stations", .symbol = Symbol::right, .tone = Tone::navy, .enabled = first + count < all},
        [&first, count] { first += count; });
  }
  return {first, count};
}

}  // namespace

void draw_grid_page(const ReportPage& page, ui::Frame& frame, Rect area) {
  draw_legend(frame, area.cut_bottom(frame.upright() ? 60 : 28, 2));
  const Rect head = area.cut_top(46);
  const GridColumns columns = draw_pager(page, frame, head);
  for (std::size_t stop = columns.first; stop < columns.first + columns.count; ++stop)
    frame.text(page.quest.stops[stop].title, columns.cell(head, stop),
               look::centred(look::sized(look::name, 18)));
  ui::scrolling(frame, area, "teams", page.view.scroll, [&](Rect& column) {
    int number = 0;
    for (const results::Row& row : page.quest.rows) {
      const Rect line = column.cut_top(44);
      if (frame.in_view(line)) draw_grid_row(page, frame, line.inset(0, 2), row, columns);
      link_to_run(page, frame, line, fmt::format("team-{}", ++number), row);
      if (const std::string doubts = doubts_about(page.report.teams[row.team], row); !doubts.empty())
        draw_doubts(frame, column.cut_top(24, 12).inset(38, 0), doubts);
    }
  });
}

}  // namespace mythtrail::screens
