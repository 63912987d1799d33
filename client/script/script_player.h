#pragma once

#include <optional>

#include "client/script/album.h"
#include "client/script/script.h"
#include "client/script/tapper.h"

namespace mythtrail::script {

// Does what a script says, a step at a time. It never waits: the shell calls it between frames.
class ScriptPlayer {
 public:
  ScriptPlayer(Script script, ui::Stage& stage, InputRoute& route, Host& host, Surface& surface);

  // The time for the stage, which a script may stop and put forward, when the game has run for `real`.
  ui::Seconds clock(ui::Seconds real);
  // Takes the next step if the scene allows it, and returns whether it did anything. Fails once a step has
  // waited too long.
  Result<bool> advance();
  // Whether it has taken the step `quit`.
  [[nodiscard]] bool has_quit() const { return has_quit_; }
  // Whether no step is left.
  [[nodiscard]] bool finished() const { return has_quit_ || next_ == script_.steps.size(); }

 private:
  enum class Outcome : std::uint8_t { waiting, acted, done };

  // Returns whether the next step has to wait.
  Result<bool> watch();
  Result<Outcome> take(const Step& step);
  Outcome tap(std::string_view id);
  Result<Outcome> drag(const Step& step, DragEnd end);
  Result<Outcome> pinch(const Step& step);
  void set_insets(const Step& step);
  Outcome tap_until(const Step& step);
  Outcome pass(ui::Seconds seconds);
  Result<Outcome> check_fit();
  Result<Outcome> wander(const Step& step);
  [[nodiscard]] bool at_rest() const;

  Script script_;
  ui::Stage& stage_;
  Host& host_;
  Surface& surface_;
  Gestures gestures_;
  std::size_t next_ = 0;
  bool has_quit_ = false;
  ui::Seconds real_ = 0;
  ui::Seconds last_acted_ = 0;  // In real time.
  ui::Seconds clock_ = 0;
  ui::Seconds passed_ = 0;  // Within this step.
  bool frozen_ = false;
  int taps_ = 0;  // Within this step.
  bool motion_ = false;
  bool keys_only_ = false;
  bool proofreading_ = false;
  std::optional<std::set<std::string>> told_misfits_;
  std::optional<Album> album_;
  std::optional<Tapper> tapper_;
  bool gave_up_waiting_ = false;  // For the work that is going on now.
};

}  // namespace mythtrail::script
