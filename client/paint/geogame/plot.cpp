#include "client/paint/geogame/plot.h"

#include "base/words.h"

namespace mythtrail::paint {
namespace {

using geogame::seconds_in;

constexpr TextStyle plot_label{.size = 15, .color = theme::faded_ink, .align = Align::centre};
constexpr int least_depth = 3;

Color verdict_color(std::optional<geogame::Seat> winner) {
  return winner ? seat_color(*winner) : theme::grey;
}

// 1, 2 or 5 times a power of ten.
double round_step(double least) {
  const double power = std::pow(10, std::floor(std::log10(least)));
  for (const int factor : {1, 2, 5}) {
    if (factor * power >= least) return factor * power;
  }
  return 10 * power;
}

// Cuts one line off the top of `area`, or two where that is narrow.
void paint_legend(Canvas& canvas, Rect& area) {
  Rect strip = area.cut_top(22, 4);
  const auto entry = [&](Color color, const std::string& label) {
    canvas.text(label, strip.cut_right(measure(label, plot_label).w + 2, 4), plot_label);
    canvas.fill(Path::circle(strip.cut_right(12, 10).centre(), 6), color);
  };
  entry(verdict_color(std::nullopt), tr("Draw"));
  entry(verdict_color(geogame::Seat::o), tr("O wins"));
  entry(verdict_color(geogame::Seat::x), tr("X wins"));
  canvas.text(tr("Marks placed"), area.w < 340 ? area.cut_top(20, 4) : strip,
              {.font = Font::bold, .size = 15});
}

}  // namespace

void sweep_plot(Canvas& canvas, Rect area, std::span<const geogame::SweepRow> rows,
                std::optional<geogame::Millis> chosen) {
  paint_legend(canvas, area);
  canvas.text(tr("Sync time in seconds"), area.cut_bottom(20),
              {.font = Font::bold, .size = 15, .align = Align::centre});
  const Rect ticks = area.cut_bottom(22);
  const Rect depths = area.cut_left(18, 4);
  area.cut_right(8);

  // Each row is a cell one step wide, around its sync time.
  const double step = rows.size() > 1 ? seconds_in(rows[1].sync - rows[0].sync) : 1;
  const double first = seconds_in(rows.front().sync) - step / 2;
  const double span = step * static_cast<double>(rows.size());
  const auto x_of = [&](double seconds) { return area.x + area.w * (seconds - first) / span; };
  const auto lane = [&](int depth) {
    return area.row(geogame::most_places - depth, geogame::most_places - least_depth + 1);
  };

  const double top = lane(geogame::most_good_depth).y;
  const Rect good{area.x, top, area.w, lane(geogame::least_good_depth).bottom() - top};
  canvas.fill(Path::rectangle(good), theme::green.alpha(0.18));
  for (int depth = least_depth; depth <= geogame::most_places; ++depth) {
    const Rect row = lane(depth);
    canvas.stroke(Path::line(row.at(0, 0.5), row.at(1, 0.5)), theme::wood.alpha(0.15), 1);
    canvas.text(std::to_string(depth), Rect::around({depths.centre().x, row.centre().y}, 22), plot_label);
  }
  canvas.text(tr("A good game"), Rect{good.x + 6, good.y, 120, 20},
              {.font = Font::bold, .size = 14, .color = theme::green.darker(0.3)});
  canvas.stroke(Path::line(area.at(0, 1), area.at(1, 1)), theme::wood, 1.5);
  const double tick = round_step(std::max(step, span * 55 / area.w));
  for (auto count = static_cast<int>(std::ceil(first / tick)); count * tick < first + span; ++count) {
    const double x = x_of(count * tick);
    canvas.stroke(Path::line({x, area.bottom()}, {x, area.bottom() + 4}), theme::wood, 1.5);
    canvas.text(fmt::format("{:g}", count * tick), Rect::around({x, ticks.centre().y + 3}, {60, 20}),
                plot_label);
  }

  std::optional<Point> last;
  for (const geogame::Band& band : geogame::bands_of(rows)) {
    const double y = lane(band.verdict.depth).centre().y;
    const Point from{x_of(seconds_in(band.from) - step / 2), y};
    const Point to{x_of(seconds_in(band.to) + step / 2), y};
    if (last) canvas.stroke(Path::line(*last, from), theme::ink.alpha(0.35), 1.5);
    canvas.fill(
        Path::rounded({from.x, y - 4, std::max(to.x - from.x, 1.5), 8}, std::min(3.0, (to.x - from.x) / 2)),
        verdict_color(band.verdict.winner));
    last = to;
  }

  if (!chosen) return;
  const double x = std::clamp(x_of(seconds_in(*chosen)), area.x, area.right());
  canvas.stroke(Path::line({x, area.y}, {x, area.bottom()}), theme::amber.darker(0.2), 2.5, 5);
  canvas.fill(Path::polygon({{x - 7, area.y - 3}, {x + 7, area.y - 3}, {x, area.y + 8}}),
              theme::amber.darker(0.2));
}

Image sweep_picture(std::span<const geogame::SweepRow> rows, const std::string& title) {
  constexpr int scale = 2;
  Rect page{0, 0, 640, 360};
  Image picture(static_cast<int>(page.w) * scale, static_cast<int>(page.h) * scale);
  Canvas canvas(picture, scale);
  canvas.fill(Path::rectangle(page), theme::parchment);
  page = page.inset(20, 12);
  canvas.text(title, page.cut_top(34, 4), {.font = Font::heading, .size = 22});
  const auto suggestion = geogame::suggest(rows);
  sweep_plot(canvas, page, rows, suggestion ? std::optional(suggestion->sync) : std::nullopt);
  return picture;
}

}  // namespace mythtrail::paint
