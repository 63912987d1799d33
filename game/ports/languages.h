#pragma once

#include <string>
#include <vector>

#include "base/result.h"

namespace mythtrail::ports {

struct Language {
  std::string code;  // As in "de" or "pt_BR".
  std::string name;  // In that language.
};

// The translations that came with the game.
class Languages {
 public:
  virtual ~Languages() = default;

  // English first, then by code.
  [[nodiscard]] virtual std::vector<Language> list() const = 0;
  // From now on every tr() of the process gives this language.
  virtual Result<> choose(std::string_view code) = 0;
  [[nodiscard]] virtual std::string chosen() const = 0;
};

}  // namespace mythtrail::ports
