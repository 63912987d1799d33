// Where two frames differ. All of the search for movement works on small grey maps of the frames.
#pragma once

#include <opencv2/core.hpp>

#include <optional>

namespace mythtrail::motion {

inline constexpr int map_width = 200;
inline constexpr int map_height = 150;
inline constexpr int cell = 4;  // There is at most one stroke to a square of this side.

inline bool on_map(cv::Point point, int margin = 0) {
  return point.x >= margin && point.y >= margin && point.x < map_width - margin &&
         point.y < map_height - margin;
}

// Each of its pixels is the mean of many, which takes most of a sensor's noise away.
cv::Mat1b map_of(const cv::Mat& picture);

struct Change {
  cv::Mat1b before;  // In the light of `after`.
  cv::Mat1b after;
  cv::Mat1b mask;  // Not 0 where they differ by more than noise.
};

// Empty if the light has jumped. Flicker and a camera's own adjustments are evened out.
std::optional<Change> change_between(const cv::Mat1b& before, const cv::Mat1b& after);

}  // namespace mythtrail::motion
