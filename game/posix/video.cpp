#include "game/posix/video.h"

#include <algorithm>
#include <array>

#include "base/text.h"
#include "game/posix/wire/media.h"
#include "game/posix/wire/motion.h"

namespace mythtrail::posix {
namespace {

#ifdef MYTHTRAIL_CROWD_BALL
constexpr bool sees_movement = true;
#else
constexpr bool sees_movement = false;
#endif

template <typename T>
bool read_whole(const ChildProcess& helper, std::span<T> items) {
  return helper.read(std::as_writable_bytes(items)) == items.size_bytes();
}

bool within(int side, int most) {
  return side >= 1 && side <= most;
}

std::string job_for(const Watch& watch) {
  if (watch.source.live()) return watch.source.kind == VideoSource::Kind::camera ? "camera" : "stream";
  return watch.loop ? "loop" : "file";
}

}  // namespace

Result<> VideoFeed::open(const Watch& watch) {
  watch_ = watch;
  if (watch.movement && !sees_movement) {
    return fail(ErrorCode::refused,
                "This copy of Mythtrail cannot see movement. Build it with MYTHTRAIL_CROWD_BALL on.");
  }
  // A pipe could keep the helper waiting for ever.
  if (std::error_code ignored;
      !watch.source.live() && !is_regular_file(std::filesystem::path(watch.source.where), ignored))
    return fail(ErrorCode::not_found, "Cannot watch {}. There is no such file. Check its name.",
                watch.source.name());
  // On standard input, other users of the computer cannot read a password in the address.
  MT_TRY(
      decoder_.start({helper_program("mythtrail-media"), job_for(watch), std::to_string(watch.longest_side)},
                     watch.source.where));
  if (!watch.movement) return {};
  return motion_.start_after(decoder_, {helper_program("mythtrail-motion")});
}

Result<bool> VideoFeed::next(VideoFrame& frame, const std::stop_token& stop) {
  const std::stop_callback interrupt(stop, [this] {
    decoder_.kill();
    motion_.kill();
  });
  if (read_frame(frame) && (!watch_.movement || read_movement(frame.movement))) return true;
  Result<> ended =
      watch_.movement ? motion_.verdict(tr("The search for movement broke down. Try again.")) : Result<>();
  if (ended) ended = decoder_.verdict(tr("It is damaged or too demanding. Try a smaller picture."));
  if (ended) return false;
  return fail(ErrorCode::unreachable, "Cannot watch {}. {}", watch_.source.name(), ended.error().message);
}

std::vector<int> VideoFeed::processes() const {
  return watch_.movement ? std::vector{decoder_.id(), motion_.id()} : std::vector{decoder_.id()};
}

bool VideoFeed::read_frame(VideoFrame& frame) const {
  const ChildProcess& helper = watch_.movement ? motion_ : decoder_;
  wire::FrameHeader header;
  if (!read_whole(helper, std::span(&header, 1))) return false;
  if (!within(header.width, wire::max_frame_side) || !within(header.height, wire::max_frame_side)) {
    helper.kill();
    return false;
  }
  frame.width = header.width;
  frame.height = header.height;
  frame.at = header.at;
  frame.pixels.resize(static_cast<std::size_t>(header.width) * header.height);
  return read_whole(helper, std::span(frame.pixels));
}

bool VideoFeed::read_movement(crowd::Movement& movement) const {
  wire::MovementHeader header;
  if (!read_whole(motion_, std::span(&header, 1))) return false;
  MT_CHECK(within(header.map_width, wire::max_map_side) && within(header.map_height, wire::max_map_side) &&
           within(header.strokes + 1, wire::max_strokes + 1));
  movement.map_width = header.map_width;
  movement.map_height = header.map_height;
  movement.changed.resize(static_cast<std::size_t>(header.map_width) * header.map_height);
  movement.strokes.resize(header.strokes);
  return read_whole(motion_, std::span(movement.changed)) && read_whole(motion_, std::span(movement.strokes));
}

}  // namespace mythtrail::posix
