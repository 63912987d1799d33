// Every text that the game itself shows to players passes through tr() or tr_n(), as a whole sentence.
#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <string>
#include <string_view>

#include "base/result.h"

namespace mythtrail {

// Takes a code such as "en" or "en_GB". Refuses a language that the game does not speak.
Result<> set_language(std::string_view code);

// `english` in the player's language, with its {} filled in.
std::string translate(std::string_view english, fmt::format_args values);

template <typename... Values>
std::string tr(fmt::format_string<const Values&...> english, const Values&... values) {
  const fmt::string_view text = english;
  return translate({text.data(), text.size()}, fmt::make_format_args(values...));
}

// tr_n("{} card", "{} cards", count)
inline std::string tr_n(std::string_view one, std::string_view many, std::int64_t count) {
  return translate(count == 1 ? one : many, fmt::make_format_args(count));
}

}  // namespace mythtrail
