#include "client/screens/side/geogame/field_view.h"

#include "client/screens/common/map/instruments.h"
#include "game/device/maps/shelved_maps.h"

namespace mythtrail::screens {

void FieldView::refresh() {
  if (painter_) return;
  const Result<> fresh = model_.refresh(app_.session.position());
  if (!fresh) app_.stage.toast(fresh.error().message);
  ground_.refresh();
}

Rect FieldView::room(ui::Frame& frame) const {
  if (!frame.compact()) return frame.safe().inset(26);
  Rect room = frame.safe().inset(8, 0);
  room.cut_top(12);
  room.cut_bottom(std::max(22.0, ground_.note_height(frame) + 2));
  return room;
}

void FieldView::pinch(const ui::Pinch& fingers) {
  const Point about = fingers.centre - clear_.centre();
  camera_.pan(fingers.step);
  camera_.magnify(fingers.scale, about);
  if (pinch_.twists(fingers, app_.stage.now())) camera_.twist(fingers.turn, about);
}

// A field is smaller than a quest, so the view goes closer than the camera would by itself.
void FieldView::fit(std::span<const geo::Point> places, bool in_whole_steps) {
  camera_.turn(0);
  camera_.fit(places.front(), places, clear_.size());
  const auto shows = [&](const Camera& camera) {
    return std::ranges::all_of(
        places, [&](geo::Point place) { return clear_.contains(clear_.centre() + camera.to_screen(place)); });
  };
  for (Camera closer = camera_;; camera_ = closer) {
    in_whole_steps ? closer.zoom(1) : closer.magnify(1.05, {});
    if (closer.square_metres() >= camera_.square_metres() || !shows(closer)) return;
  }
}

void FieldView::look_on_shelf(geo::Point place) {
  shelf_search_ = app_.stage.start(
      [this, &files = app_.ports.files, home = app_.home, place](const std::stop_token& stop) -> ui::Reply {
        std::optional<map::Map> found = device::shelved_map_of(files, home, place, stop);
        if (!found) return [] {};
        return [this, found = std::make_shared<map::Map>(std::move(*found))] {
          ground_.fall_back_on(std::move(*found));
        };
      });
}

void FieldView::draw(ui::Frame& frame, Rect open, std::span<const geo::Point> places) {
  clear_ = frame.compact() ? open.inset(64, 46).moved({22, 28}) : open.inset(92, 56).moved({24, 22});
  // A phone has no room to spare for the sake of a round scale.
  if (std::exchange(fitted_to_, frame.bounds().size()) != frame.bounds().size())
    fit(places, !frame.compact());
  if (painter_) {
    painter_(frame, camera_, clear_.centre());
  } else {
    if (!shelf_search_) look_on_shelf(places.front());
    ground_.draw(frame, camera_, camera_, clear_.centre());
    ground_.draw_note(frame);
  }
  frame.target({.id = "ground",
                .area = frame.bounds(),
                .on_drag = [this](const ui::Drag& drag) { camera_.pan(drag.step); },
                .on_wheel =
                    [this](const ui::Wheel& turn) {
                      double notches = 0;
                      wheel_ = std::modf(wheel_ + turn.notches, &notches);
                      if (notches != 0) camera_.zoom(static_cast<int>(notches), turn.at - clear_.centre());
                    },
                .on_pinch = [this](const ui::Pinch& fingers) { pinch(fingers); },
                .on_key =
                    [this](ui::Key key) {
                      const auto direction = direction_of(key);
                      if (direction) camera_.pan(*direction * -60);
                      return direction.has_value();
                    }});
}

void FieldView::draw_controls(ui::Frame& frame, Rect area) {
  area = area.inset(frame.pick(0, 4), 0);
  const double side = control_side(frame);
  const double gap = frame.pick(10, 6);
  if (camera_.up() != 0) {
    const Rect compass = Rect(area).cut_top(frame.pick(110, 72)).cut_right(frame.pick(110, 72));
    draw_compass(frame, compass, camera_.up(), {});
    frame.target(
        {.id = "compass", .area = compass, .on_tap = [this] { camera_.turn(0); }, .label = tr("Compass")});
  }
  // On a phone the scale is half a square long.
  const double squares = frame.pick(1, 0.5);
  draw_scale(frame, area.cut_bottom(36, frame.pick(10, 0)).cut_left(Camera::square * squares),
             spell_distance(camera_.square_metres() * squares));
  Rect buttons = area.cut_left(side).cut_bottom(3 * side + 2 * gap);
  const auto control = [&](std::string id, Symbol symbol, std::string name, ui::Action on_tap) {
    ui::button(frame, buttons.cut_top(side, gap),
               {.id = std::move(id), .symbol = symbol, .tone = Tone::navy, .name = std::move(name)},
               std::move(on_tap));
  };
  control("zoom-in", Symbol::plus, tr("Zoom in"), [this] { camera_.zoom(1); });
  control("zoom-out", Symbol::minus, tr("Zoom out"), [this] { camera_.zoom(-1); });
  control("centre", Symbol::crosshairs, tr("Find me"), [this] { fitted_to_ = {}; });
}

}  // namespace mythtrail::screens
