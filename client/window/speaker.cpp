#include "client/window/speaker.h"

#include "client/paint/art.h"

namespace mythtrail::window {

void Speaker::play(const std::string& id) {
  constexpr std::size_t most_at_once = 8;
  const auto file = paint::sound_file(id);
  if (!file) return;
  const auto [entry, added] = loaded_.try_emplace(id);
  if (added) entry->second.loadFromFile(*file);
  if (playing_.size() == most_at_once) playing_.pop_front();
  playing_.emplace_back(entry->second).play();
}

void Speaker::follow(const ui::Voice& voice) {
  if (voice == voice_) return;
  voice_ = voice;
  voice_sound_.reset();
  voice_buffer_.reset();
  const auto skipped = static_cast<std::size_t>(voice.from * voice.rate);
  if (!voice.samples || skipped >= voice.samples->size()) return;
  voice_buffer_.emplace().loadFromSamples(voice.samples->data() + skipped, voice.samples->size() - skipped, 1,
                                          voice.rate);
  voice_sound_.emplace(*voice_buffer_).play();
}

}  // namespace mythtrail::window
