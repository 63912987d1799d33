// Memory's cards on the screen.
#pragma once

#include "client/screens/common/look.h"
#include "client/screens/side/memory/play_model.h"
#include "game/side/memory/pictures.h"

namespace mythtrail::screens {

// Goes with the seat's avatar, never alone.
[[nodiscard]] constexpr paint::Color color_of(memory::Seat seat) {
  return seat == memory::Seat::a ? theme::blue : theme::red;
}

void memory_face(ui::Frame& frame, Rect area, const memory::Picture& picture, const ui::Pose& pose = {});
void memory_back(ui::Frame& frame, Rect area, bool veiled, const ui::Pose& pose = {});

class MemoryBoard {
 public:
  struct Look {
    const memory::Pictures& pictures;
    memory::BySeat<std::string> avatars;
    std::function<void(memory::Spot)> on_choice;  // Empty while no card may be turned.
  };

  // The cards are "card-1" to "card-20", and one is also marked "best-card". They lie in the same rows on
  // every screen, so that turning a phone moves none.
  void draw(ui::Frame& frame, Rect area, const MemoryModel& model, const Look& look);

  // Of all cards together, and of one, when last drawn.
  [[nodiscard]] Rect area() const { return grid_; }
  [[nodiscard]] Rect area_of(memory::Spot spot) const;
  [[nodiscard]] static std::string id_of(memory::Spot spot);

 private:
  struct Card {
    MemoryModel::Side side = MemoryModel::Side::down;
    MemoryModel::Side before = MemoryModel::Side::down;
    ui::Seconds since = -1;
  };

  void draw_card(ui::Frame& frame, memory::Spot spot, const MemoryModel& model, const Look& look);
  void draw_signs(ui::Frame& frame, memory::Spot spot, const MemoryModel& model) const;

  Rect grid_;
  double gap_ = 0;
  memory::BySpot<Card> cards_;
  std::size_t round_ = 0;
  ui::Seconds dealt_at_ = 0;
};

}  // namespace mythtrail::screens
