// Each passes one kind of file through a sieve, from its signature to its end, and gives false if it is
// damaged. A file may lack its closing mark, since decoders show it all the same.
#pragma once

#include "game/authoring/metadata/sieve.h"

namespace mythtrail::metadata {

[[nodiscard]] bool sift_jpeg(Sieve& sieve);
[[nodiscard]] bool sift_png(Sieve& sieve);
[[nodiscard]] bool sift_gif(Sieve& sieve);

}  // namespace mythtrail::metadata
