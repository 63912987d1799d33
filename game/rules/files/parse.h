// YAML as a bounded tree of text. Readers of files use document.h.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "game/rules/files/faults.h"

namespace mythtrail::files {

struct Element {
  enum class Shape : std::uint8_t { nothing, text, list, map };

  Shape shape = Shape::nothing;
  int line = 0;
  std::string text;
  std::string key;  // For the key of a map: key_form(text).
  // A map's keys and values alternate, and its keys are all text. An alias shares the node it names.
  std::vector<std::shared_ptr<const Element>> children;
};

// A key as readers ask for it: in lower case, with underscores for spaces and hyphens.
[[nodiscard]] std::string key_form(std::string_view typed);

// Null, with a fault, if `bytes` are not one YAML document within the limits.
[[nodiscard]] std::shared_ptr<const Element> parse(std::string_view bytes, Faults& faults, Faults& warnings);

}  // namespace mythtrail::files
