#pragma once

#include "sync/store/space.h"

namespace mythtrail::sync {

// How far a replica had come at some moment.
struct Bookmark {
  Revision revision = 0;
  PieceRow last_piece{};
};

}  // namespace mythtrail::sync
