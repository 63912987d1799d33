#include "client/screens/side/sharing/progress_panel.h"

#include <numeric>

#include "client/screens/common/empty_note.h"
#include "client/screens/side/parts/screens.h"

namespace mythtrail::screens {
namespace {

double mean_of(std::span<const double> values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / values.size();
}

// Single games vary too much to say anything.
std::string trend_in_words(std::span<const double> points) {
  constexpr std::size_t span = 5;
  if (points.size() < 2 * span) return tr("The mean score is {:.0f}.", mean_of(points));
  return tr("The mean score of the last {0} games is {1:.0f}, and that of the {0} before was {2:.0f}.", span,
            mean_of(points.last(span)), mean_of(points.last(2 * span).first(span)));
}

}  // namespace

void ProgressPanel::draw(ui::Frame& frame, Rect area, const std::vector<device::GameProgress>& games,
                         const std::string& otherwise) {
  ui::panel(frame, area, paint::Panel::parchment);
  area = area.inset(32, 28);
  if (games.empty()) return empty_note(frame, area, Symbol::rise, otherwise);
  const auto chosen = std::ranges::find(games, chosen_, &device::GameProgress::game);
  const device::GameProgress& shown = chosen == games.end() ? games.front() : *chosen;
  const Rect tabs = area.cut_top(56, 14);
  int index = 0;
  for (const device::GameProgress& game : games) {
    ui::button(frame, tabs.column(index++, std::max(3, static_cast<int>(games.size())), 10),
               {.id = "game-" + game.game,
                .label = features_.side_game(game.game).title,
                .tone = &game == &shown ? Tone::green : Tone::paper},
               [this, name = game.game] { chosen_ = name; });
  }
  const std::vector<double> points(shown.points.begin(), shown.points.end());
  frame.text(tr("Games played: {}. Won: {}.", shown.played, shown.won) + " " + trend_in_words(points),
             area.cut_bottom(66, 8), look::body);
  draw_chart(frame, area, {tr("Scores, game by game"), points});
}

}  // namespace mythtrail::screens
