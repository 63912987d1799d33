#pragma once

#include "game/map/map.h"

namespace mythtrail::map {

// Little Mumbling: an invented town some two kilometres across, with its market place at `centre`.
Drawing invented_town(geo::Point centre);

}  // namespace mythtrail::map
