#pragma once

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>

#include <list>
#include <map>
#include <optional>
#include <string>

#include "client/ui/voice.h"
#include "game/ports/assets.h"

namespace mythtrail::desktop {

// Plays the sounds of the art pack, and the stage's voice. It opens the sound device with the first one, and
// is silent if there is none.
class Speaker {
 public:
  // `assets` must outlive it.
  explicit Speaker(const ports::Assets& assets) : assets_(assets) {}

  // A sound that the pack lacks is silence.
  void play(const std::string& id);
  // Does nothing while `voice` stays the same.
  void follow(const ui::Voice& voice);

 private:
  bool has_device();

  const ports::Assets& assets_;
  std::optional<sf::Sound> keeper_;  // SFML keeps the device open while there is any sound.
  bool looked_for_device_ = false;
  std::map<std::string, sf::SoundBuffer> loaded_;
  std::list<sf::Sound> playing_;
  ui::Voice voice_;
  std::optional<sf::SoundBuffer> voice_buffer_;
  std::optional<sf::Sound> voice_sound_;
};

}  // namespace mythtrail::desktop
