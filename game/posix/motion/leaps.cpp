#include "game/posix/motion/leaps.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <array>

namespace mythtrail::motion {
namespace {

constexpr int farthest_leap = map_width / 2;
constexpr std::size_t most_leaps_tried = 6;
constexpr std::size_t most_voters = 64;
constexpr int same_shade = 10;

int edge_at(const cv::Mat1b& map, cv::Point at) {
  const cv::Point across(2, 0);
  const cv::Point down(0, 2);
  return std::abs(map(at + across) - map(at - across)) + std::abs(map(at + down) - map(at - down));
}

class LeapSearch {
 public:
  LeapSearch(const Change& change, std::span<const Blob* const> blobs) : change_(change) {
    for (const Blob* blob : blobs) {
      for (const cv::Point at : blob->pixels) {
        arrivals_[brightened(at)][change.after(at)].push_back(at);
        landing_(at) = 255;
      }
    }
    cv::dilate(landing_, landing_, cv::Mat1b::ones(5, 5));
  }

  // Pixels of the blob vote for every way that leads to where their old shade has appeared.
  [[nodiscard]] std::optional<cv::Point> way_of(const Blob& blob) const {
    const cv::Point still(farthest_leap, farthest_leap);
    cv::Mat1b votes = cv::Mat1b::zeros(2 * farthest_leap + 1, 2 * farthest_leap + 1);
    const std::size_t voters = std::min(most_voters, blob.pixels.size());
    for (std::size_t voter = 0; voter < voters; ++voter) {
      const cv::Point from = blob.pixels[voter * blob.pixels.size() / voters];
      const int shade = change_.before(from);
      // What darkens one place by leaving brightens another by coming. A lamp does only one of the two.
      const auto& arrivals = arrivals_[1 - brightened(from)];
      for (int near = std::max(0, shade - same_shade); near <= std::min(255, shade + same_shade); ++near) {
        for (const cv::Point to : arrivals[near]) {
          const cv::Point way = to - from;
          if (std::max(std::abs(way.x), std::abs(way.y)) <= farthest_leap) ++votes(still + way);
        }
      }
    }
    cv::Point best;
    cv::minMaxLoc(votes, nullptr, nullptr, nullptr, &best);
    for (const cv::Point way : {best - still, still - best}) {
      if (votes(still + way) * std::size_t{4} >= voters && took_its_outline(blob, way)) return way;
    }
    return std::nullopt;
  }

  [[nodiscard]] bool lands(cv::Point at) const { return on_map(at) && landing_(at) != 0; }

 private:
  [[nodiscard]] int brightened(cv::Point at) const { return change_.after(at) > change_.before(at) ? 1 : 0; }

  // Before a plain wall, a hand that goes right looks like a piece of wall that goes left. But only the hand
  // has an outline, which was here before and is not now.
  [[nodiscard]] bool took_its_outline(const Blob& blob, cv::Point way) const {
    int before = 0;
    int after = 0;
    for (const cv::Point at : blob.outline) {
      if (!on_map(at, 2) || !lands(at + way)) continue;
      before += edge_at(change_.before, at);
      after += edge_at(change_.after, at);
    }
    return 10 * before > 11 * after;
  }

  const Change& change_;
  // The blobs' pixels, by whether they have brightened and by their new shade.
  std::array<std::array<std::vector<cv::Point>, 256>, 2> arrivals_;
  cv::Mat1b landing_ = cv::Mat1b::zeros(map_height, map_width);
};

}  // namespace

std::vector<Leap> find_leaps(const Change& change, std::span<const Blob> blobs) {
  constexpr std::size_t smallest = 30;
  constexpr std::size_t largest = map_width * map_height / 10;
  std::vector<const Blob*> tried;
  for (const Blob& blob : blobs) {
    if (blob.pixels.size() >= smallest && blob.pixels.size() <= largest) tried.push_back(&blob);
  }
  if (tried.empty()) return {};
  std::ranges::stable_sort(tried, std::greater(), [](const Blob* blob) { return blob->pixels.size(); });
  tried.resize(std::min(tried.size(), most_leaps_tried));

  const LeapSearch search(change, tried);
  std::vector<Leap> leaps;
  for (const Blob* blob : tried) {
    const auto way = search.way_of(*blob);
    if (!way) continue;
    for (const cv::Point from : blob->cells) {
      if (search.lands(from + *way)) leaps.push_back({from, *way});
    }
  }
  return leaps;
}

}  // namespace mythtrail::motion
