#pragma once

#include "game/rules/map/map.h"

namespace mythtrail::map {

// Little Mumbling: an invented town some two kilometres across, with its market place at `centre`. Its names
// are in the player's language.
Drawing invented_town(geo::Point centre);

}  // namespace mythtrail::map
