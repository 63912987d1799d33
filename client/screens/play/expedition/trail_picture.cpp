#include "client/screens/play/expedition/trail_picture.h"

#include "client/screens/common/cards/card_view.h"

namespace mythtrail::screens {
namespace {

// As in Rect::at.
constexpr std::array<Point, expedition::stages.size()> stops_on_trail{
    {{0.14, 0.86}, {0.48, 0.87}, {0.84, 0.74}, {0.52, 0.54}, {0.17, 0.46}, {0.49, 0.19}, {0.83, 0.2}}};

Point stop_in(Rect area, std::ptrdiff_t stage) {
  const Point share = stops_on_trail.at(std::clamp<std::ptrdiff_t>(stage, 0, std::ssize(stops_on_trail) - 1));
  return area.at(share.x, share.y);
}

// A smooth curve through the stops up to `last`.
paint::Path path_to(Rect area, std::ptrdiff_t last) {
  constexpr double pull = 0.25;
  paint::Path path;
  path.move_to(stop_in(area, 0));
  for (std::ptrdiff_t stage = 0; stage < last; ++stage) {
    const Point from = stop_in(area, stage);
    const Point to = stop_in(area, stage + 1);
    path.curve_to(from + (to - stop_in(area, stage - 1)) * pull,
                  to - (stop_in(area, stage + 2) - from) * pull, to);
  }
  return path;
}

void draw_trail_path(ui::Frame& frame, Rect area, std::size_t reached, double width) {
  frame.picture(fmt::format("expedition path {}", reached), area, [&](paint::Canvas& canvas, Rect own) {
    const paint::Path whole = path_to(own, std::ssize(stops_on_trail) - 1);
    canvas.stroke(whole, theme::ink, width + 5);
    canvas.stroke(whole, theme::sand, width);
    canvas.stroke(whole, theme::wood, width / 6, width / 2);
    if (reached > 0) canvas.stroke(path_to(own, static_cast<std::ptrdiff_t>(reached)), theme::amber, width);
  });
}

// The points so far, with the relics below them.
void draw_haul(ui::Frame& frame, Rect area, const CardView& view, const expedition::Run& run) {
  const double side = frame.pick(52, 32);
  Rect corner{area.x, area.y, 3 * side + 8, 2 * side + 4};
  Rect points = corner.cut_top(side, 4);
  ui::panel(frame, points, paint::Panel::navy);
  points = points.inset(side / 4, 2);
  frame.symbol(Symbol::trophy, points.cut_left(side * 0.6).centre(), side / 2, theme::gold);
  frame.text(std::to_string(run.points()), points,
             look::centred({.font = paint::Font::heavy, .size = 26, .color = theme::white}));
  for (const expedition::Relic* relic : run.relics())
    view.hero(frame, std::string(relic->picture), corner.cut_left(side, 4));
}

}  // namespace

void draw_trail_picture(App& app, ui::Frame& frame, Rect area, const expedition::Run& run,
                        std::optional<std::size_t> chosen,
                        const std::function<void(std::size_t stage)>& choose) {
  const CardView view(app);
  const double usual = std::floor(std::max(ui::least_target_side, std::min(area.w * 0.18, area.h * 0.2)));
  draw_trail_path(frame, area, run.stage(), usual / 4);
  draw_haul(frame, area, view, run);
  for (std::size_t stage = 0; stage < run.foes().size(); ++stage) {
    const expedition::Foe& foe = run.foes().at(stage);
    const bool beaten = stage < run.wins();
    const Rect portrait = Rect::around(stop_in(area, static_cast<std::ptrdiff_t>(stage)),
                                       std::floor(usual * (foe.boss != nullptr ? 1.4 : 1)));
    if (stage == chosen) halo(frame, portrait, Halo::round, {.tint = theme::gold});
    view.hero(frame, foe.picture(), portrait, {.tint = beaten ? theme::grey : theme::white});

    const Rect sign = Rect::around(portrait.at(0.86, 0.84), frame.pick(44, 26));
    if (beaten) {
      ui::emblem(frame, sign, Symbol::check, theme::green);
    } else if (stage == run.stage() && run.over()) {
      ui::emblem(frame, sign, Symbol::close, theme::red);
    } else {
      ui::badge(frame, sign, foe.boss != nullptr ? paint::Badge::shield : paint::Badge::disc,
                foe.boss != nullptr ? theme::red : theme::dusk, std::to_string(stage + 1));
    }
    if (stage == run.stage())
      view.hero(frame, run.hero().picture, Rect::around(portrait.at(0.02, 0.1), usual * 0.62));
    frame.target({.id = fmt::format("foe-{}", stage + 1),
                  .area = portrait,
                  .on_tap = [choose, stage] { choose(stage); },
                  .label = foe.name(),
                  .chosen = stage == chosen});
  }
}

}  // namespace mythtrail::screens
