#include "game/ports/camera.h"

#include <algorithm>
#include <array>

#include "base/addresses.h"
#include "base/text.h"

namespace mythtrail::ports {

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

}  // namespace mythtrail::ports
