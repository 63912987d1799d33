// Values that several parts of a quest file have. Faults are noted in the value's document.
#pragma once

#include <span>

#include "game/rules/files/document.h"
#include "game/rules/quest/quest.h"

namespace mythtrail::quest {

// Coordinates, or metres if `quest` plays anywhere: as one text, a list of two, or a map.
[[nodiscard]] Place read_place(const files::Value& value, const Quest& quest);

// One text, or a list of them.
[[nodiscard]] std::vector<std::string> read_texts(const files::Value& value);

// The value of an enum whose numbers count `names` from 1.
template <typename Enum>
[[nodiscard]] std::optional<Enum> read_word(const files::Value& value,
                                            std::span<const std::string_view> names) {
  const std::optional<std::size_t> index = value.one_of({names.begin(), names.end()});
  return index ? std::optional(static_cast<Enum>(*index + 1)) : std::nullopt;
}

}  // namespace mythtrail::quest
