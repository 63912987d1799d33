// The languages that the game speaks: English, and one for each gettext catalogue in share/locale beside the
// folder of the program.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"

namespace mythtrail::platform {

struct Language {
  std::string code;  // As in "de" or "pt_BR".
  std::string name;  // In that language.
};

// Tells a helper program which one its starter speaks.
inline constexpr const char* language_variable = "MYTHTRAIL_LANGUAGE";

// English first, then by code.
[[nodiscard]] std::vector<Language> languages();

// From now on every tr() of the process gives this language. Takes "de" as well as "de_AT.UTF-8" or "DE-at".
Result<> set_language(std::string_view code);

// The code of the one that was set last.
[[nodiscard]] std::string language();

}  // namespace mythtrail::platform
