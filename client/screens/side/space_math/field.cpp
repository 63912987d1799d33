#include "client/screens/side/space_math/field.h"

#include "client/ui/ease.h"

namespace mythtrail::screens::space {
namespace {

using space_math::Cell;
using space_math::Direction;
using space_math::Millis;

constexpr ui::Seconds effect_time = 0.8;
constexpr Millis alien_stride{220};

// Words that rise from a cell, and stay on the field.
void draw_call(ui::Frame& frame, Rect field, Rect cell, const std::string& words, paint::Color color,
               double share) {
  Rect box = Rect::around(cell.at(0.5, -0.3 - 0.6 * share), {190, 40});
  box.x = std::clamp(box.x, field.x, field.right() - box.w);
  box.y = std::max(box.y, field.y);
  frame.text(words, box,
             {.font = paint::Font::heavy,
              .size = 26,
              .color = color,
              .align = paint::Align::centre,
              .outline = theme::navy},
             {.opacity = std::min(1.0, 3 * (1 - share))});
}

void draw_beam(ui::Frame& frame, Point from, Point to, double strength) {
  const Rect line = Rect::around(mix(from, to, 0.5), {std::abs(to.x - from.x), std::abs(to.y - from.y)});
  const double width = frame.pick(1, 0.6);
  frame.fill(line.inset(-9 * width), laser_color.alpha(0.3 * strength));
  frame.fill(line.inset(-5 * width), laser_color.alpha(0.8 * strength));
  frame.fill(line.inset(-2 * width), theme::white.alpha(strength));
}

void draw_ring(ui::Frame& frame, Rect cell, const ui::Pose& pose) {
  frame.picture(
      "space ring", cell,
      [](paint::Canvas& canvas, Rect own) {
        canvas.stroke(paint::Path::rounded(own.inset(1), own.w * 0.22), theme::white,
                      std::max(2.5, own.w / 14));
      },
      pose);
}

}  // namespace

FieldLayout::FieldLayout(Rect room, bool upright) : upright_(upright) {
  const double across = upright ? space_math::rows : space_math::columns;
  const double down = upright ? space_math::columns : space_math::rows;
  side_ = std::floor(std::min(room.w / across, room.h / down));
  area_ = room.middle({across * side_, down * side_});
}

Rect FieldLayout::cell(Cell cell) const {
  if (upright_) std::swap(cell.x, cell.y);
  return {area_.x + cell.x * side_, area_.bottom() - (cell.y + 1) * side_, side_, side_};
}

Cell FieldLayout::cell_at(Point point) const {
  const auto across = static_cast<int>((point.x - area_.x) / side_);
  const auto up = static_cast<int>((area_.bottom() - point.y) / side_);
  return upright_ ? Cell{up, across} : Cell{across, up};
}

Direction FieldLayout::turned(Direction way) const {
  constexpr std::array swapped{Direction::right, Direction::up, Direction::left, Direction::down};
  return upright_ ? swapped.at(static_cast<std::size_t>(way)) : way;
}

void draw_burst(ui::Frame& frame, Point centre, double reach, paint::Color color, double share) {
  constexpr int sparks = 10;
  for (int i = 0; i < sparks; ++i) {
    const double distance = reach * (0.4 + 0.6 * ui::ease::out(share)) * (i % 2 == 0 ? 1 : 0.7);
    draw_spark(frame,
               Rect::around(centre + paint::towards(360.0 * i / sparks + 12, distance), frame.pick(24, 18)),
               {.rotation = 200 * share + 20 * i,
                .scale = (1 - share * share) * std::sqrt(reach / 60),
                .tint = color.lighter(i % 3 * 0.25)});
  }
}

void Field::show(const space_math::Event& event, const Flight& flight, ui::Seconds now) {
  effects_.push_back({event, flight.mission().astronaut().at, now});
}

void Field::draw(ui::Frame& frame, Rect room, const Flight& flight, bool calm) {
  layout_ = {room, frame.upright()};
  draw_ground(frame, layout_.area(), layout_.side(), world_of(flight));
  const double sway = calm ? 0 : std::chrono::duration<double>(flight.mission().now()).count();
  draw_tiles(frame, flight, sway);
  if (const auto goal = flight.pilot().goal(); goal && !flight.over())
    draw_ring(frame, layout_.cell(*goal), {.tint = laser_color});
  draw_walkers(frame, flight, sway);

  std::erase_if(effects_, [&](const Effect& effect) { return frame.now() >= effect.since + effect_time; });
  for (const Effect& effect : effects_) draw_effect(frame, effect, flight, calm);
  if (!effects_.empty()) frame.redraw_at(frame.now() + 1.0 / 60);
}

Cell Field::aimed_at(Point tap, const space_math::Mission& mission) const {
  Cell aim = thing_near(tap, mission);
  if (!aim.on_grid() || mission.level()[aim].thing != space_math::Thing::floor) return aim;
  double nearest = aim == space_math::landing_pad ? 0 : layout_.side();
  for (const space_math::Alien& alien : mission.aliens()) {
    const double distance = (place_of(alien, mission.now(), alien_stride).centre() - tap).length();
    if (distance >= nearest) continue;
    nearest = distance;
    aim = alien.at;
  }
  return aim;
}

Cell Field::thing_near(Point tap, const space_math::Mission& mission) const {
  Cell found = layout_.cell_at(tap);
  if (mission.alien_at(found)) return found;
  double nearest = ui::least_target_side / 2;
  for (const Cell cell : space_math::all_cells) {
    const space_math::Tile tile = mission.level()[cell];
    const bool is_portal = cell == space_math::landing_pad && mission.portal_open();
    if (!tile.is_box() && tile.thing != space_math::Thing::digit && !is_portal) continue;
    const Point away = layout_.cell(cell).centre() - tap;
    const double distance = std::max(std::abs(away.x), std::abs(away.y));
    if (distance >= nearest) continue;
    nearest = distance;
    found = cell;
  }
  return found;
}

Rect Field::place_of(const space_math::Walker& walker, Millis now, Millis stride) const {
  const double share = std::min(1.0, static_cast<double>((now - walker.moved_at).count()) / stride.count());
  return Rect::around(mix(layout_.cell(walker.from).centre(), layout_.cell(walker.at).centre(), share),
                      layout_.side());
}

void Field::draw_tiles(ui::Frame& frame, const Flight& flight, double sway) const {
  const space_math::Mission& mission = flight.mission();
  for (const Cell cell : space_math::all_cells) {
    const space_math::Tile tile = mission.level()[cell];
    const Rect area = layout_.cell(cell);
    if (tile.thing == space_math::Thing::rock) draw_rock(frame, area);
    if (tile.is_box()) draw_box(frame, area, marking_of(flight, tile.place));
    if (tile.thing == space_math::Thing::digit) {
      draw_digit(frame, area, mission.sum().digits().at(tile.place), marking_of(flight, tile.place),
                 {.rotation = 7 * std::sin(3 * sway), .scale = 1 + 0.05 * std::sin(5 * sway)});
    }
  }
  if (mission.portal_open())
    draw_portal(frame, layout_.cell(space_math::landing_pad), {.rotation = -160 * sway, .scale = 1.2});
}

void Field::draw_walkers(ui::Frame& frame, const Flight& flight, double sway) const {
  const space_math::Mission& mission = flight.mission();
  // The clock stops with the last step, which is then shown as done.
  const Millis now = mission.now() + (flight.over() ? alien_stride : Millis{0});
  if (mission.outcome() != space_math::Outcome::won) {
    const bool walking = now < mission.astronaut().moved_at + space_math::step_time;
    const Rect place = place_of(mission.astronaut(), now, space_math::step_time);
    draw_astronaut(frame, place.moved({0, -3}), layout_.turned(mission.facing()),
                   {.rotation = walking ? 7 * std::sin(26 * sway) : 0, .scale = 1.12});
  }
  for (const space_math::Alien& alien : mission.aliens()) {
    const Rect place = place_of(alien, now, alien_stride);
    const bool dazed = alien.from == alien.at && now < alien.moved_at + space_math::daze_time;
    const double wobble = std::sin(7 * sway + alien.number);
    draw_alien(
        frame, place, alien.number,
        {.rotation = dazed ? 14 * wobble : 0, .scale = 1.04 + 0.04 * wobble, .scale_x = 1 - 0.08 * wobble});
    for (int star = 0; dazed && star < 3; ++star) {
      const Point around = paint::towards(300 * sway + 120 * star, place.w * 0.42);
      draw_spark(frame, Rect::around(place.at(0.5, 0) + Point{around.x, around.y * 0.3}, 16),
                 {.tint = theme::gold.lighter(0.3)});
    }
  }
}

void Field::draw_effect(ui::Frame& frame, const Effect& effect, const Flight& flight, bool calm) const {
  const double age = (frame.now() - effect.since) / effect_time;
  const Rect cell = layout_.cell(effect.event.at);
  const auto call = [&](const std::string& words, paint::Color color) {
    draw_call(frame, layout_.area(), cell, words, color, calm ? 0 : age);
  };
  const auto burst = [&](paint::Color color, double cells) {
    draw_burst(frame, cell.centre(), cells * cell.w, color, calm ? 0.4 : age);
  };
  using enum space_math::Event::Kind;
  switch (effect.event.kind) {
    case stepped:
      return;
    case bumped:
      if (effect.event.at.on_grid())
        draw_ring(frame, cell, {.opacity = 1 - 3 * age, .tint = theme::red.lighter(0.3)});
      return;
    case fired:
      if (age < 0.25) {
        const Point from = layout_.cell(effect.astronaut).centre();
        const Point way = cell.centre() - from;
        draw_beam(frame, from + way * (0.5 * cell.w / std::max(way.length(), 1.0)), cell.centre(),
                  1 - 3 * age);
      }
      return;
    case no_charge:
      return call(tr("Recharging…"), theme::red.lighter(0.5));
    case refilled:
      return call(tr("+{} charge", 1), laser_color);
    case box_broken:
      return burst(color_of(marking_of(flight, effect.event.place)), 1);
    case digit_found:
    case put_back:
      return draw_ring(frame, cell, {.scale = calm ? 1.2 : 1 + age, .opacity = 1 - age});
    case alien_freed:
      draw_ring(frame, cell, {.scale = calm ? 1.2 : 1 + age, .opacity = 1 - age, .tint = alien_color(0)});
      return call(tr("Alien!"), alien_color(0).lighter(0.4));
    case alien_removed:
      burst(alien_color(0), 1.4);
      return call(tr("+{} charge", space_math::alien_charge), laser_color);
    case picked_up:
      return burst(theme::gold, 1.2);
    case portal_opened:
      burst(laser_color, 1.6);
      return call(tr("Portal open!"), laser_color);
    case ended:
      return burst(flight.mission().outcome() == space_math::Outcome::won ? laser_color : theme::red, 2.5);
  }
}

}  // namespace mythtrail::screens::space
