// The files that come with the game.
#pragma once

#include <optional>
#include <string_view>

#include "base/bytes.h"

namespace mythtrail::ports {

class Assets {
 public:
  virtual ~Assets() = default;

  // The bytes of an installed file, by its name under share/mythtrail, such as "art/dragon.jpg". Nothing if
  // there is no such file, if it cannot be read, or if the name leads out of that folder. It answers at once,
  // and never waits for a network. Any thread may call it, also several at a time.
  [[nodiscard]] virtual std::optional<Bytes> read(std::string_view name) const = 0;
};

}  // namespace mythtrail::ports
