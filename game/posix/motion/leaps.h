// Optical flow loses a hand that moves by more than its own width between two frames. That leaves two blobs
// of change, where it was and where it is, and this pairs them.
#pragma once

#include <span>
#include <vector>

#include "game/posix/motion/change.h"

namespace mythtrail::motion {

// Changed pixels that hang together.
struct Blob {
  std::vector<cv::Point> outline;
  std::vector<cv::Point> pixels;
  std::vector<cv::Point> cells;  // Those of them that are the middle of a cell.
};

struct Leap {
  cv::Point from;  // A cell.
  cv::Point way;
};

std::vector<Leap> find_leaps(const Change& change, std::span<const Blob> blobs);

}  // namespace mythtrail::motion
