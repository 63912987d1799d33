// What the cards show.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/bytes.h"
#include "base/rng.h"

namespace mythtrail::memory {

// One of the two is set.
struct Picture {
  std::string art;  // An id from the art pack.
  Bytes file;       // A JPEG.

  bool operator==(const Picture&) const = default;
};

// One for each Face.
using Pictures = std::vector<Picture>;

enum class PictureSet : std::uint8_t { things, animals, heroes, places };

// At least ten ids from the art pack, which are easily told apart.
[[nodiscard]] std::span<const std::string_view> art_of(PictureSet set);
[[nodiscard]] Pictures draw_pictures(PictureSet set, Rng& rng);

}  // namespace mythtrail::memory
