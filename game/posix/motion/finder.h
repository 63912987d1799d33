#pragma once

#include "game/posix/motion/change.h"
#include "game/side/crowd/movement.h"

namespace cv {
class DISOpticalFlow;
}

namespace mythtrail::motion {

// The difference between two frames says where something moved, and optical flow says which way. A change
// that no displacement explains, such as a lamp's, gives no stroke.
class Finder {
 public:
  Finder();

  // Takes the next frame, as BGRA.
  crowd::Movement see(const cv::Mat& picture);
  // The next frame does not follow from the last.
  void forget() { last_.release(); }

 private:
  std::vector<crowd::Stroke> strokes_in(const Change& change);

  cv::Ptr<cv::DISOpticalFlow> flow_;
  cv::Mat1b last_;
};

}  // namespace mythtrail::motion
