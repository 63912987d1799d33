#pragma once

#include <memory>
#include <optional>

#include "client/paint/image.h"
#include "client/ui/stage.h"
#include "game/ports/clips.h"

namespace mythtrail::screens {

[[nodiscard]] paint::Image image_of(const ports::ClipFrame& frame);

// Plays a clip by the stage's clock. Late frames are dropped,
// so the picture keeps up with the sound.
class ClipPlayer {
 public:
  enum class State : std::uint8_t { loading, playing, paused, ended };

  // It begins to play as soon as it can.
  ClipPlayer(ui::Stage& stage, std::unique_ptr<ports::Clip> clip, bool with_sound);

  // Moves on to the frame that is due, and returns when to call again.
  std::optional<ui::Seconds> advance();
  // Pauses, goes on, or after the end begins again.
  void toggle();

  [[nodiscard]] State state() const { return state_; }
  [[nodiscard]] const std::shared_ptr<const paint::Image>& picture() const { return shown_; }
  [[nodiscard]] double share_played() const { return length_ > 0 ? std::min(1.0, position() / length_) : 0; }
  // Why it ended early.
  [[nodiscard]] const std::optional<Error>& fault() const { return fault_; }

 private:
  [[nodiscard]] ui::Seconds position() const;
  void load();
  void fetch();
  void play();
  void halt(State state);
  void give_up(const Error& fault);

  ui::Stage& stage_;
  std::unique_ptr<ports::Clip> clip_;
  bool with_sound_;
  State state_ = State::loading;
  std::optional<Error> fault_;
  ui::Voice voice_;
  ui::Seconds length_ = 0;
  ui::Seconds halted_at_ = 0;  // In the clip.
  ui::Seconds began_ = 0;      // On the stage's clock.
  std::shared_ptr<const paint::Image> shown_;
  std::shared_ptr<const paint::Image> next_;
  ui::Seconds next_at_ = 0;
  ui::Task task_;
};

}  // namespace mythtrail::screens
