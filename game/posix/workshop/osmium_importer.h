#pragma once

#include "game/ports/map_importer.h"

namespace mythtrail::posix {

// An extract is read several times over, from a file and on libosmium's own threads.
class OsmiumImporter final : public ports::MapImporter {
 public:
  Result<Bytes> from_file(const ports::Path& extract, const std::optional<map::Box>& within,
                          const std::stop_token& stop) override;
  Result<Bytes> from_bytes(Bytes extract, const map::Box& within, const std::stop_token& stop) override;
};

}  // namespace mythtrail::posix
