#include "game/device/workshop/files/shareable.h"

#include "base/out_of_memory.h"
#include "game/authoring/metadata/pictures.h"
#include "game/ports/clips.h"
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

Result<Bytes> without_metadata(ports::ClipFiles& clips, const std::string& name, Bytes content) {
  Result<Bytes> stripped = ports::is_clip(name) && !metadata::is_picture(content)
                               ? clips.strip(content)
                               : metadata::strip_picture(std::move(content));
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
