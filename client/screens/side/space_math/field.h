// The grid on the screen, with all that moves and flashes on it.
#pragma once

#include "client/screens/side/space_math/flight.h"
#include "client/screens/side/space_math/sprites.h"

namespace mythtrail::screens::space {

// Where the cells are. An upright screen swaps columns and rows, which leaves the landing pad at the bottom
// left.
class FieldLayout {
 public:
  FieldLayout() = default;
  FieldLayout(Rect room, bool upright);

  [[nodiscard]] Rect area() const { return area_; }
  [[nodiscard]] double side() const { return side_; }
  [[nodiscard]] Rect cell(space_math::Cell cell) const;
  [[nodiscard]] space_math::Cell cell_at(Point point) const;
  // From the grid's directions to the screen's, and back.
  [[nodiscard]] space_math::Direction turned(space_math::Direction way) const;

 private:
  Rect area_;
  double side_ = 1;
  bool upright_ = false;
};

[[nodiscard]] inline int world_of(const Flight& flight) {
  return (flight.level() - 1) / 5;
}

[[nodiscard]] inline Marking marking_of(const Flight& flight, int place) {
  return flight.coloured() ? Marking(place) : std::nullopt;
}

class Field {
 public:
  void show(const space_math::Event& event, const Flight& flight, ui::Seconds now);
  void clear() { effects_.clear(); }

  // While `calm`, nothing moves that need not, and feedback stands still for its moment.
  void draw(ui::Frame& frame, Rect room, const Flight& flight, bool calm);

  [[nodiscard]] const FieldLayout& layout() const { return layout_; }
  // What a tap means: an alien near it, since they move, or else the cell under it. Where cells are
  // smaller than a fingertip, a box, a digit and the portal reach as far as a button would.
  [[nodiscard]] space_math::Cell aimed_at(Point tap, const space_math::Mission& mission) const;

 private:
  struct Effect {
    space_math::Event event;
    space_math::Cell astronaut;
    ui::Seconds since = 0;
  };

  [[nodiscard]] Rect place_of(const space_math::Walker& walker, space_math::Millis now,
                              space_math::Millis stride) const;
  [[nodiscard]] space_math::Cell thing_near(Point tap, const space_math::Mission& mission) const;
  void draw_tiles(ui::Frame& frame, const Flight& flight, double sway) const;
  void draw_walkers(ui::Frame& frame, const Flight& flight, double sway) const;
  void draw_effect(ui::Frame& frame, const Effect& effect, const Flight& flight, bool calm) const;

  FieldLayout layout_;
  std::vector<Effect> effects_;
};

// Stars that fly apart from `centre`, and fade as `share` goes from 0 to 1.
void draw_burst(ui::Frame& frame, Point centre, double reach, paint::Color color, double share);

}  // namespace mythtrail::screens::space
