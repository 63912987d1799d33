#include "game/ports/files.h"

#include <ostream>

namespace mythtrail::ports {

Result<> Files::write(const Path& file, ByteView content) {
  MT_ASSIGN(const std::unique_ptr<NewFile> draft, create(file));
  draft->stream() << content;
  return draft->commit();
}

}  // namespace mythtrail::ports
