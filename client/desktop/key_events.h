#pragma once

#include <SFML/Window/Event.hpp>

#include <string_view>
#include <vector>

#include "client/desktop/x11/input_method.h"

namespace mythtrail::desktop {

// One event for each letter of a text in UTF-8.
std::vector<sf::Event> text_events(std::string_view text);
// The events that SFML would make of it. Keys that the game has no use for give only their text.
std::vector<sf::Event> events_of(const Keystroke& stroke);

}  // namespace mythtrail::desktop
