#include "client/desktop/speaker.h"

#include <SFML/System/Err.hpp>
#include <fcntl.h>
#include <unistd.h>

#include <sstream>
#include <utility>

namespace mythtrail::desktop {

void Speaker::play(const std::string& id) {
  constexpr std::size_t most_at_once = 8;
  if (!loaded_.contains(id)) {
    const auto file = assets_.read("art/" + id + ".sound");
    if (!file || !has_device()) return;
    loaded_[id].loadFromMemory(file->data(), file->size());
  }
  if (playing_.size() == most_at_once) playing_.pop_front();
  playing_.emplace_back(loaded_.at(id)).play();
}

void Speaker::follow(const ui::Voice& voice) {
  if (voice == voice_) return;
  voice_ = voice;
  voice_sound_.reset();
  voice_buffer_.reset();
  const auto skipped = static_cast<std::size_t>(voice.from * voice.rate);
  if (!voice.samples || skipped >= voice.samples->size() || !has_device()) return;
  voice_buffer_.emplace().loadFromSamples(voice.samples->data() + skipped, voice.samples->size() - skipped, 1,
                                          voice.rate);
  voice_sound_.emplace(*voice_buffer_).play();
}

// SFML tells of a missing device only by a complaint. OpenAL and ALSA write theirs straight to standard
// error.
bool Speaker::has_device() {
  if (std::exchange(looked_for_device_, true)) return keeper_.has_value();
  const int standard_error = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
  const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
  std::stringbuf complaints;
  std::streambuf* usual = sf::err().rdbuf(&complaints);
  if (standard_error >= 0) dup2(nowhere, STDERR_FILENO);
  keeper_.emplace();
  if (!complaints.view().empty()) keeper_.reset();
  dup2(standard_error, STDERR_FILENO);
  sf::err().rdbuf(usual);
  close(nowhere);
  close(standard_error);
  return keeper_.has_value();
}

}  // namespace mythtrail::desktop
