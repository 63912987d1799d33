#include "game/posix/workshop/osmium_importer.h"

#include "game/authoring/map_import/import.h"
#include "game/posix/temporary_folder.h"

namespace mythtrail::posix {

Result<Bytes> OsmiumImporter::from_file(const ports::Path& extract, const std::optional<map::Box>& within,
                                        const std::stop_token& stop) {
  return map::import_osm(extract, within, stop).and_then(map::pack);
}

Result<Bytes> OsmiumImporter::from_bytes(Bytes extract, const map::Box& within, const std::stop_token& stop) {
  return in_temporary_folder([&](const ports::Path& folder) -> Result<Bytes> {
    // Its memory is free again before the import begins.
    MT_TRY(write_file(folder / "area.osm", Bytes(std::move(extract))));
    return from_file(folder / "area.osm", within, stop);
  });
}

}  // namespace mythtrail::posix
