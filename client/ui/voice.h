#pragma once

#include <cstdint>
#include <memory>
#include <vector>

namespace mythtrail::ui {

// Sound that is not from the art pack: speech, or the sound of a clip.
struct Voice {
  std::shared_ptr<const std::vector<std::int16_t>> samples;  // One channel. Null is silence.
  int rate = 0;                                              // Samples a second.
  double from = 0;                                           // The second at which it begins.

  bool operator==(const Voice&) const = default;
};

}  // namespace mythtrail::ui
