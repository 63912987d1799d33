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

}  // namespace mythtrail::window
