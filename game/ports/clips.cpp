#include "game/ports/clips.h"

#include <algorithm>
#include <array>

#include "base/text.h"

namespace mythtrail::ports {

bool is_clip(std::string_view name) {
  constexpr std::array endings{".mp4", ".m4v", ".mov", ".webm", ".mkv", ".ogv"};
  return std::ranges::any_of(endings,
                             [lower = folded(name)](const char* end) { return lower.ends_with(end); });
}

}  // namespace mythtrail::ports
