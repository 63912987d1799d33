#pragma once

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>

#include <list>
#include <map>
#include <string>

namespace mythtrail::window {

// Plays the sounds of the art pack. It opens the sound device with the first one.
class Speaker {
 public:
  // A sound that the pack lacks is silence.
  void play(const std::string& id);

 private:
  std::map<std::string, sf::SoundBuffer> loaded_;
  std::list<sf::Sound> playing_;
};

}  // namespace mythtrail::window
