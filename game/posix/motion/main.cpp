// mythtrail-motion, which finds movement in a video for the game; see game/posix/wire/motion.h.
#include <cstdio>
#include <span>

#include "game/posix/motion/finder.h"
#include "game/posix/wire/media.h"
#include "game/posix/wire/motion.h"

namespace mythtrail::motion {
namespace {

namespace wire = posix::wire;

template <typename T>
bool get(T* items, std::size_t count) {
  return std::fread(items, sizeof(T), count, stdin) == count;
}

template <typename T>
bool put(const T* items, std::size_t count) {
  return count == 0 || std::fwrite(items, sizeof(T), count, stdout) == count;
}

// Ends quietly with its input, whose writer tells the game why.
void filter() {
  static_assert(std::max(map_width, map_height) <= wire::max_map_side);
  static_assert((map_width / cell + 1) * (map_height / cell + 1) <= wire::max_strokes);
  Finder finder;
  cv::Mat picture;
  std::int64_t lap = 0;
  for (wire::FrameHeader header; get(&header, 1); lap = header.lap) {
    const auto [shorter, longer] = std::minmax(header.width, header.height);
    if (shorter < 1 || longer > wire::max_frame_side) return;
    picture.create(header.height, header.width, CV_8UC4);
    if (!get(picture.ptr<std::uint32_t>(), picture.total())) return;

    if (header.lap != lap) finder.forget();
    const crowd::Movement movement = finder.see(picture);
    const wire::MovementHeader sizes{movement.map_width, movement.map_height,
                                     static_cast<std::int32_t>(movement.strokes.size())};
    const bool heard = put(&header, 1) && put(picture.ptr<std::uint32_t>(), picture.total()) &&
                       put(&sizes, 1) && put(movement.changed.data(), movement.changed.size()) &&
                       put(movement.strokes.data(), movement.strokes.size()) && std::fflush(stdout) == 0;
    if (!heard) return;
  }
}

}  // namespace
}  // namespace mythtrail::motion

int main(int argc, char** /*argv*/) {
  if (argc > 1)
    return std::fputs("This program only works for mythtrail. Start that instead.\n", stderr) < 0 ? 2 : 1;
  cv::setNumThreads(0);  // On pictures this small, threads cost more than they save.
  mythtrail::motion::filter();
  return 0;
}
