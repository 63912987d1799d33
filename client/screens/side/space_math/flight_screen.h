#pragma once

#include "client/screens/side/space_math/beeps.h"
#include "client/screens/side/space_math/field.h"

namespace mythtrail::screens::space {

// Plays streak after streak, until the player leaves or the goal is met.
class FlightScreen final : public ui::Screen {
 public:
  // `goal` is the one that `flight` was launched with.
  FlightScreen(App& app, Flight flight, Goal* goal);
  // Closing the window keeps the score too.
  ~FlightScreen() override { (void)flight_.finish(); }

  [[nodiscard]] std::string id() const override { return "space-flight"; }
  void draw(ui::Frame& frame) override;
  bool on_key(ui::Key key) override;

  [[nodiscard]] const Flight& flight() const { return flight_; }

 private:
  // The clock stops by itself when anything else comes to the top, such as an invitation to a duel.
  [[nodiscard]] bool running() const { return !flight_.over() && started_at_ == app_.stage.stack_changes(); }
  void run();
  void begin_level();
  void follow_held_arrow();
  void catch_up();
  void give_feedback(const space_math::Event& event);
  void send_to(space_math::Cell cell);
  void pause();
  void go_on();
  void leave();

  void draw_buttons(ui::Frame& frame, Rect pause_area, Rect put_back_area);
  void draw_targets(ui::Frame& frame);
  void draw_ending(ui::Frame& frame);

  App& app_;
  Flight flight_;
  Goal* goal_;
  Field field_;
  Beeper beeper_;
  std::optional<std::uint64_t> started_at_;  // Stage::stack_changes when the clock last started.
  ui::Seconds caught_up_ = 0;
  ui::Seconds ended_at_ = 0;
  struct {
    ui::Key key = ui::Key::up;
    ui::Seconds since = 0;
  } arrow_;  // The latest that was pressed.
  ui::Seconds last_key_at_ = -1;
  bool survey_offered_ = false;
};

}  // namespace mythtrail::screens::space
