#include "client/ui/proofreading.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/direction.h"

namespace mythtrail::ui {

std::string name_of(const Scene& scene) {
  if (scene.screens.size() == 1) return scene.screens.front();
  return fmt::format("{}+{}", scene.screens.front(), scene.screens.back());
}

std::string on_one_line(const std::string& text) {
  std::string line = without_isolation(text);
  std::ranges::replace(line, '\n', ' ');
  return line;
}

std::vector<std::string> misfits_in(const Scene& scene) {
  // In the order of paint::Misfit.
  constexpr std::array faults{"", "cut short", "broken inside a word", "spills out",
                              "no font has its letters"};
  std::vector<std::string> lines;
  for (const paint::Written& written : scene.written) {
    if (written.misfit == paint::Misfit::none) continue;
    lines.push_back(fmt::format("{}: {}: \"{}\"", name_of(scene),
                                faults.at(static_cast<std::size_t>(written.misfit)),
                                on_one_line(written.text)));
  }
  return lines;
}

}  // namespace mythtrail::ui
