#include "client/screens/side/geogame/field_view.h"

#include "client/screens/common/map/instruments.h"
#include "game/device/maps/shelved_maps.h"

namespace mythtrail::screens {

void FieldView::refresh() {
  if (painter_) return;
  const Result<> fresh = model_.refresh(app_.ports.clock.today(), app_.session.position());
  if (!fresh) app_.stage.toast(fresh.error().message);
  ground_.refresh();
}

// A field is smaller than a quest, so the view goes closer than the camera would by itself.
void FieldView::fit(std::span<const geo::Point> places) {
  camera_.fit(places.front(), places, clear_.size());
  for (Camera closer = camera_; (closer.zoom(1), closer.square_metres() < camera_.square_metres());) {
    const auto shows = [&](geo::Point place) {
      return clear_.contains(clear_.centre() + closer.to_screen(place));
    };
    if (!std::ranges::all_of(places, shows)) return;
    camera_ = closer;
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

void FieldView::draw(ui::Frame& frame, Rect clear, std::span<const geo::Point> places) {
  if (std::exchange(clear_, clear) != clear) fit(places);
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
                      camera_.zoom(static_cast<int>(notches), turn.at - clear_.centre());
                    },
                .on_key =
                    [this](ui::Key key) {
                      const auto direction = direction_of(key);
                      if (direction) camera_.pan(*direction * -60);
                      return direction.has_value();
                    }});
}

void FieldView::draw_controls(ui::Frame& frame, Rect area) {
  draw_scale(frame, area.cut_bottom(36, 10).cut_left(Camera::square),
             spell_distance(camera_.square_metres()));
  Rect buttons = area.cut_left(56).cut_bottom(3 * 56 + 2 * 10);
  const auto control = [&](std::string id, Symbol symbol, ui::Action on_tap) {
    ui::button(frame, buttons.cut_top(56, 10), {.id = std::move(id), .symbol = symbol, .tone = Tone::navy},
               std::move(on_tap));
  };
  control("zoom-in", Symbol::plus, [this] { camera_.zoom(1); });
  control("zoom-out", Symbol::minus, [this] { camera_.zoom(-1); });
  control("centre", Symbol::crosshairs, [this] { clear_ = {}; });
}

}  // namespace mythtrail::screens
