// The game's sounds, made from a few notes each, as an old console made them.
#pragma once

#include "client/screens/common/app.h"
#include "game/side/space_math/mission.h"

namespace mythtrail::screens::space {

enum class Beep : std::uint8_t {
  step,
  bump,
  zap,
  empty,
  refill,
  crash,
  chime,
  warble,
  pop,
  pick_up,
  put_back,
  portal,
  tick,
  launch,
  win,
  lose,
};

[[nodiscard]] Beep beep_for(const space_math::Event& event, space_math::Outcome outcome);

// The stage has one voice, so this mixes each sound into what is left of the ones before.
class Beeper {
 public:
  explicit Beeper(App& app) : app_(app) {}

  void play(Beep beep);

 private:
  App& app_;
  ui::Voice playing_;
  ui::Seconds since_ = 0;
};

}  // namespace mythtrail::screens::space
