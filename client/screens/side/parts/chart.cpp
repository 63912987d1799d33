#include <fmt/format.h>

#include "client/screens/side/parts/screens.h"

namespace mythtrail::screens {
namespace {

constexpr std::size_t most_chart_values = 60;
constexpr int chart_steps = 4;

// The top of a scale whose steps are round numbers.
double scale_top(double highest) {
  const double step = std::max(highest / chart_steps, 1.0);
  const double unit = std::pow(10, std::floor(std::log10(step))) / (step < 10 ? 1 : 2);
  return std::ceil(step / unit) * unit * chart_steps;
}

void paint_chart(paint::Canvas& canvas, Rect area, std::span<const double> values, std::optional<double> goal,
                 const ui::Frame& frame) {
  const double top = scale_top(std::max(std::ranges::max(values), goal.value_or(0)));
  const paint::Size label = frame.pick(paint::Size{56, 28}, {40, 20});
  const Rect plot = Rect{area.x + label.w, area.y, area.w - label.w, area.h}.inset(frame.pick(12, 10));
  const auto rule = [&](double value) {
    return paint::Path::line(plot.at(0, 1 - value / top), plot.at(1, 1 - value / top));
  };
  paint::TextStyle figures = frame.as_shown(look::aside);
  figures.align = paint::Align::end;
  const int stride = plot.h / chart_steps < label.h ? 2 : 1;
  for (int step = 0; step <= chart_steps; step += stride) {
    const double value = top * step / chart_steps;
    canvas.stroke(rule(value), theme::faded_ink.alpha(0.3), 1.5);
    canvas.text(fmt::format("{:.0f}", value),
                Rect::around({area.x + label.w / 2, plot.at(0, 1 - value / top).y}, label), figures);
  }
  const double pen = frame.pick(4, 2.5);
  if (goal) canvas.stroke(rule(*goal), theme::green, pen, 10);

  std::vector<Point> points;
  paint::Path line;
  for (const double value : values) {
    const double across = values.size() > 1 ? static_cast<double>(points.size()) / (values.size() - 1) : 0.5;
    points.push_back(plot.at(across, 1 - std::max(value, 0.0) / top));
    points.size() > 1 ? line.line_to(points.back()) : line.move_to(points.back());
  }
  canvas.stroke(line, theme::blue, pen);
  for (const Point& point : points)
    canvas.fill(paint::Path::circle(point, 1.25 * pen), theme::blue.darker(0.3));
  canvas.fill(paint::Path::star(points.back(), 5, 3.75 * pen, 1.75 * pen), theme::amber);
}

}  // namespace

void draw_chart(ui::Frame& frame, Rect area, const Chart& chart) {
  ui::panel(frame, area, paint::Panel::paper);
  area = area.inset(frame.pick(18, 10), frame.pick(12, 6));
  frame.text(chart.title, area.cut_top(frame.pick(34, 26), frame.pick(4, 0)), look::name);
  if (chart.values.empty())
    return frame.text(tr("Play a game, and it shows here."), area, look::centred(look::aside));
  const auto shown = std::span(chart.values).last(std::min(chart.values.size(), most_chart_values));
  frame.picture(fmt::format("chart {} {}", fmt::join(shown, " "), chart.goal.value_or(-1)), area,
                [&](paint::Canvas& canvas, Rect own) { paint_chart(canvas, own, shown, chart.goal, frame); });
}

}  // namespace mythtrail::screens
