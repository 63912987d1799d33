#include "game/posix/motion/change.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace mythtrail::motion {
namespace {

// Most of a picture stands still, so the median of a measure is that of the background.
template <typename Measure>
float median_over_map(Measure measure) {
  constexpr int stride = 5;
  std::vector<float> samples;
  for (int y = stride / 2; y < map_height; y += stride) {
    for (int x = stride / 2; x < map_width; x += stride) samples.push_back(measure(cv::Point(x, y)));
  }
  const auto middle = samples.begin() + std::ssize(samples) / 2;
  std::ranges::nth_element(samples, middle);
  return *middle;
}

}  // namespace

cv::Mat1b map_of(const cv::Mat& picture) {
  cv::Mat1b grey;
  cv::cvtColor(picture, grey, cv::COLOR_BGRA2GRAY);
  // Halving has a fast path in OpenCV.
  while (grey.cols >= 2 * map_width && grey.rows >= 2 * map_height)
    cv::resize(grey, grey, grey.size() / 2, 0, 0, cv::INTER_AREA);
  cv::resize(grey, grey, {map_width, map_height}, 0, 0, cv::INTER_LINEAR);
  cv::GaussianBlur(grey, grey, {3, 3}, 0);
  return grey;
}

std::optional<Change> change_between(const cv::Mat1b& before, const cv::Mat1b& after) {
  constexpr float black = 8;  // Keeps the ratio of two dark pixels steady.
  const float gain =
      median_over_map([&](cv::Point at) { return (after(at) + black) / (before(at) + black); });
  if (gain < 0.85F || gain > 1.18F) return std::nullopt;

  Change change{.after = after};
  before.convertTo(change.before, CV_8U, gain, black * (gain - 1));
  cv::Mat1b difference;
  cv::absdiff(change.before, after, difference);
  const float noise = median_over_map([&](cv::Point at) { return difference(at); });
  cv::threshold(difference, change.mask, std::clamp(5 * noise, 10.F, 30.F), 255, cv::THRESH_BINARY);
  cv::medianBlur(change.mask, change.mask, 3);
  return change;
}

}  // namespace mythtrail::motion
