#include "game/platform/video.h"

#include <algorithm>
#include <array>

#include "base/addresses.h"
#include "base/text.h"
#include "game/platform/wire/media.h"
#include "game/platform/wire/motion.h"

namespace mythtrail::platform {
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

Result<VideoSource> VideoSource::parse(std::string_view text, const std::filesystem::path& folder) {
  constexpr std::string_view camera = "camera:";
  constexpr auto schemes = std::to_array<std::string_view>({"rtsp", "http", "https", "tcp", "udp"});
  text = trimmed(text);
  const std::string lower = folded(text);
  if (text.empty())
    return fail(ErrorCode::invalid, "Name a source of video: camera, a file or a stream's address.");
  if (lower == "camera") return VideoSource{};
  if (text.starts_with("/dev/")) return VideoSource{Kind::camera, std::string(text)};
  if (lower.starts_with(camera)) {
    const std::string which(trimmed(text.substr(camera.size())));
    const bool numbered = which.find_first_not_of("0123456789") == std::string::npos;
    return VideoSource{Kind::camera, numbered ? "/dev/video" + (which.empty() ? "0" : which) : which};
  }
  const std::size_t colon = text.find("://");
  if (colon == std::string_view::npos) return VideoSource{Kind::file, folder / text};
  const std::string scheme = folded(text.substr(0, colon));
  if (std::ranges::find(schemes, scheme) != schemes.end())
    return VideoSource{Kind::stream, scheme + std::string(text.substr(colon))};
  const bool is_scheme = scheme.find_first_of(":=@") == std::string::npos;  // And not a password's start.
  return fail(ErrorCode::invalid,
              "The game cannot play {:.20}:// addresses. Use rtsp://, http://, https://, tcp:// or udp://.",
              is_scheme ? printable(scheme) : "…");
}

std::string VideoSource::name() const {
  if (kind == Kind::stream) return tr("the stream {}", printable(origin_of(where)));
  // A mistyped address is taken for one of these.
  const std::string shown = printable(without_password(where));
  return live() ? tr("the camera {}", shown) : tr("the file {}", shown);
}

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

}  // namespace mythtrail::platform
