#include "game/posix/motion/finder.h"

#include <opencv2/imgproc.hpp>
#include <opencv2/video/tracking.hpp>

#include <algorithm>
#include <utility>

#include "game/posix/motion/leaps.h"

namespace mythtrail::motion {
namespace {

constexpr int patch_reach = 3;

crowd::Stroke stroke_of(cv::Point2f from, cv::Point2f way) {
  const auto spot = [](cv::Point2f at) {
    return crowd::Spot{(at.x + 0.5F) / map_width, (at.y + 0.5F) / map_height};
  };
  return {spot(from), spot(from + way)};
}

// Whether the patch at `from` has a pattern, and that is now at `to`. A plain patch would fit anywhere.
bool went(const Change& change, cv::Point from, cv::Point to) {
  constexpr int pixels = (2 * patch_reach + 1) * (2 * patch_reach + 1);
  if (from == to || !on_map(from, patch_reach) || !on_map(to, patch_reach)) return false;
  const auto sum = [](const auto& measure) {
    int total = 0;
    for (int y = -patch_reach; y <= patch_reach; ++y) {
      for (int x = -patch_reach; x <= patch_reach; ++x) total += std::abs(int{measure({x, y})});
    }
    return total;
  };
  const int mean = sum([&](cv::Point at) { return change.before(from + at); }) / pixels;
  const int pattern = sum([&](cv::Point at) { return change.before(from + at) - mean; });
  const int if_still = sum([&](cv::Point at) { return change.before(from + at) - change.after(from + at); });
  const int if_moved = sum([&](cv::Point at) { return change.before(from + at) - change.after(to + at); });
  return pattern >= 4 * pixels && 2 * if_moved < if_still && 5 * if_moved < 3 * pattern;
}

std::vector<Blob> blobs_in(const cv::Mat1b& mask) {
  cv::Mat1b joined;
  cv::morphologyEx(mask, joined, cv::MORPH_CLOSE, cv::Mat1b::ones(5, 5));
  std::vector<std::vector<cv::Point>> outlines;
  cv::findContours(joined, outlines, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_NONE);
  std::vector<Blob> blobs(outlines.size());
  cv::Mat1w owner = cv::Mat1w::zeros(mask.size());
  for (std::size_t index = 0; index < blobs.size(); ++index) {
    cv::fillPoly(owner, outlines[index], static_cast<double>(index + 1));
    blobs[index].outline = std::move(outlines[index]);
  }
  for (cv::Point at; at.y < map_height; ++at.y) {
    for (at.x = 0; at.x < map_width; ++at.x) {
      if (mask(at) == 0 || owner(at) == 0) continue;
      Blob& blob = blobs[owner(at) - 1];
      blob.pixels.push_back(at);
      if (at.x % cell == cell / 2 && at.y % cell == cell / 2) blob.cells.push_back(at);
    }
  }
  std::erase_if(blobs, [](const Blob& blob) { return blob.cells.empty(); });
  return blobs;
}

}  // namespace

Finder::Finder() : flow_(cv::DISOpticalFlow::create(cv::DISOpticalFlow::PRESET_ULTRAFAST)) {
  flow_->setFinestScale(1);
}

crowd::Movement Finder::see(const cv::Mat& picture) {
  const cv::Mat1b before = std::exchange(last_, map_of(picture));
  crowd::Movement movement{.map_width = map_width, .map_height = map_height};
  movement.changed.resize(last_.total());
  if (const auto change = before.empty() ? std::nullopt : change_between(before, last_)) {
    std::copy_n(change->mask.data, movement.changed.size(), movement.changed.begin());
    movement.strokes = strokes_in(*change);
  }
  return movement;
}

std::vector<crowd::Stroke> Finder::strokes_in(const Change& change) {
  std::vector<Blob> blobs = blobs_in(change.mask);
  if (blobs.empty()) return {};
  cv::Mat2f flow;
  flow_->calc(change.before, change.after, flow);

  std::vector<crowd::Stroke> strokes;
  std::vector<Blob> unexplained;
  for (Blob& blob : blobs) {
    const std::size_t first = strokes.size();
    for (const cv::Point from : blob.cells) {
      const cv::Point2f way(flow(from));
      if (went(change, from, from + cv::Point(way))) strokes.push_back(stroke_of(from, way));
    }
    // So few are chance, unless the blob is a whole crowd.
    constexpr std::size_t plenty = 24;
    if (strokes.size() - first >= std::min(plenty, blob.cells.size() / 5 + 1)) continue;
    strokes.resize(first);
    unexplained.push_back(std::move(blob));
  }
  for (const Leap& leap : find_leaps(change, unexplained)) strokes.push_back(stroke_of(leap.from, leap.way));
  return strokes;
}

}  // namespace mythtrail::motion
