#include "game/device/workshop/files/shareable.h"

#include "base/out_of_memory.h"
#include "game/authoring/metadata/picture_header.h"
#include "game/authoring/metadata/pictures.h"
#include "game/ports/bare_mp3.h"
#include "game/ports/clips.h"
#include "game/ports/sound_files.h"
#include "game/rules/map/map.h"

namespace mythtrail::workshop {
namespace {

tl::unexpected<Error> cannot_share(const std::string& name, const Error& cause) {
  return fail(cause.code, "{} is not shared, because any place, date or camera in it cannot be removed. {}",
              files::quoted(name), cause.message);
}

// A damaged map is still a map, and its quest plays on the grid.
Result<Bytes> only_a_map(const std::string& name, Bytes content) {
  const Result<map::Map> opened = map::Map::open(content);
  if (!opened && opened.error().code == ErrorCode::invalid) return cannot_share(name, opened.error());
  return content;
}

}  // namespace

bool needs_converting(const std::string& name, ByteView content) {
  if (metadata::is_picture(content)) return metadata::needs_converting(content);
  return ports::is_sound(name) && (content.size() > ports::max_sound_bytes || !ports::is_bare_mp3(content));
}

Result<Bytes> converted(ports::ClipFiles& clips, const std::string& name, Bytes content,
                        const std::stop_token& stop) {
  if (!needs_converting(name, content)) return content;
  return metadata::is_picture(content) ? clips.convert_picture(content, stop)
                                       : clips.convert_sound(content, stop);
}

Result<Bytes> without_metadata(ports::ClipFiles& clips, const std::string& name, Bytes content,
                               const std::stop_token& stop) {
  Result<Bytes> fit = converted(clips, name, std::move(content), stop);
  if (!fit) return fail(fit.error().code, "{} is not shared. {}", files::quoted(name), fit.error().message);
  const bool is_picture = metadata::is_picture(*fit);
  if (!is_picture && ports::is_sound(name)) return fit;
  Result<Bytes> stripped = !is_picture && ports::is_clip(name) ? clips.strip(*fit, stop)
                                                               : metadata::strip_picture(std::move(*fit));
  if (!stripped) return cannot_share(name, stripped.error());
  return stripped;
}

quest::FileReader shareable(ports::ClipFiles& clips, quest::FileReader files, std::string map_name) {
  return [&clips, files = std::move(files), map_name = std::move(map_name)](const std::string& name) {
    return catching_out_of_memory([&]() -> Result<Bytes> {
      MT_ASSIGN(Bytes content, files(name));
      return name == map_name ? only_a_map(name, std::move(content))
                              : without_metadata(clips, name, std::move(content));
    });
  };
}

}  // namespace mythtrail::workshop
