#include "client/screens/common/story/clip_player.h"

#include <algorithm>

namespace mythtrail::screens {

paint::Image image_of(const platform::ClipFrame& frame) {
  return {frame.width, frame.height, frame.pixels};
}

ClipPlayer::ClipPlayer(ui::Stage& stage, Bytes file, bool with_sound)
    : stage_(stage), file_(std::move(file)), with_sound_(with_sound) {
  load();
}

ui::Seconds ClipPlayer::position() const {
  return state_ == State::playing ? stage_.now() - began_ : halted_at_;
}

void ClipPlayer::load() {
  state_ = State::loading;
  halted_at_ = 0;
  task_ = stage_.start([this](const std::stop_token& stop) -> ui::Reply {
    auto sound = frames_.emplace().open(file_).and_then(
        [&] { return with_sound_ ? platform::sound_of_clip(file_, stop) : platform::Sound(); });
    return [this, sound = std::move(sound)]() mutable {
      if (!sound) return give_up(sound.error());
      voice_ = {std::make_shared<std::vector<std::int16_t>>(std::move(sound->samples)), sound->rate};
      fetch();
    };
  });
}

void ClipPlayer::fetch() {
  task_ = stage_.start([this, due = position()](const std::stop_token& stop) -> ui::Reply {
    // Some are shown even on a device that can never catch up.
    constexpr int most_dropped = 8;
    std::optional<platform::ClipFrame> latest;
    for (int dropped = 0; dropped <= most_dropped && (!latest || latest->at < due); ++dropped) {
      auto frame = frames_->next(stop);
      if (!frame) return [this, fault = frame.error()] { give_up(fault); };
      if (!*frame) break;
      latest = std::move(*frame);
    }
    if (!latest) return [this] { state_ == State::loading ? halt(State::ended) : void(); };
    return [this, image = std::make_shared<const paint::Image>(image_of(*latest)), at = latest->at,
            length = latest->clip_length] {
      next_ = image;
      next_at_ = at;
      length_ = length;
      if (state_ == State::loading) play();
    };
  });
}

std::optional<ui::Seconds> ClipPlayer::advance() {
  if (state_ != State::playing) return std::nullopt;
  if (next_ && next_at_ <= position()) {
    shown_ = std::exchange(next_, nullptr);
    fetch();
  }
  if (next_) return began_ + next_at_;
  if (task_.running()) return std::nullopt;  // Its reply brings a frame.
  if (position() < length_) return began_ + length_;
  halt(State::ended);
  return std::nullopt;
}

void ClipPlayer::toggle() {
  switch (state_) {
    case State::loading:
      return;
    case State::playing:
      return halt(State::paused);
    case State::paused:
      return play();
    case State::ended:
      return load();
  }
}

void ClipPlayer::play() {
  state_ = State::playing;
  began_ = stage_.now() - halted_at_;
  voice_.from = halted_at_;
  stage_.set_voice(voice_);
}

void ClipPlayer::halt(State state) {
  halted_at_ = position();
  state_ = state;
  stage_.set_voice({});
}

void ClipPlayer::give_up(const Error& fault) {
  fault_ = fault;
  halt(State::ended);
}

}  // namespace mythtrail::screens
