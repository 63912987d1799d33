#pragma once

#include <optional>
#include <stop_token>

#include "game/ports/files.h"
#include "game/rules/map/feature.h"

namespace mythtrail::ports {

// Makes the bytes of a map file from an OpenStreetMap extract. It is refused as `invalid` if it is no whole
// extract, as `limit` if it is more than a map may hold, and as `not_found` if there is nothing to draw.
// `stop` ends the reading with an error.
class MapImporter {
 public:
  virtual ~MapImporter() = default;

  // The file may be larger than the memory.
  virtual Result<Bytes> from_file(const Path& extract, const std::optional<map::Box>& within,
                                  const std::stop_token& stop) = 0;
  // The messages of those three refusals may name a file that the player has never seen.
  virtual Result<Bytes> from_bytes(Bytes extract, const map::Box& within, const std::stop_token& stop) = 0;
};

}  // namespace mythtrail::ports
