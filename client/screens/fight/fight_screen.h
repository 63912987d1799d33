#pragma once

#include "client/screens/fight/pointer.h"
#include "client/screens/fight/table_view.h"
#include "client/ui/widgets.h"

namespace mythtrail::screens {

// Shows any Match.
class FightScreen final : public ui::Screen {
 public:
  // What follows is up to whoever opened the screen, and so is closing it.
  struct Exits {
    std::function<void()> back;                 // Before the fight is over.
    std::function<void(bool won)> done;         // After its result.
    std::function<void(bool with_hint)> again;  // Offered unless the player won.
  };

  FightScreen(App& app, std::unique_ptr<Match> match, Exits exits, CardView::Files files = {});

  [[nodiscard]] std::string id() const override { return "fight"; }
  void draw(ui::Frame& frame) override;
  bool on_key(ui::Key key) override;

  // As soon as it is the player's turn.
  void ask_for_hint() { hint_wanted_ = true; }

 private:
  void draw_controls(ui::Frame& frame, const TableLayout& layout);
  void draw_coach(ui::Frame& frame, paint::Rect area) const;
  void draw_result(ui::Frame& frame);

  void tap(const Spot& spot);
  void drop(const std::optional<Spot>& spot);
  void ask_to_cast(const Spot& target);
  void enlarge(const Spot& spot) const;
  void leave();
  void ask_to_give_up();
  void keep(const Result<>& stored);
  void start_thinking();
  ui::Task think(Thought thought, std::function<void(fight::Move)> then);

  App& app_;
  Exits exits_;
  FightModel model_;
  CardView cards_;
  Show show_;
  TableView table_;
  Pointer pointer_;
  bool hint_wanted_ = false;
  bool stuck_ = false;  // A move could not be stored, so the rival waits for a tap before it tries again.
  std::optional<ui::Seconds> ended_at_;
  ui::Task thinking_;  // For the rival or for a hint.
};

}  // namespace mythtrail::screens
