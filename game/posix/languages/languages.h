// The languages that the game speaks: English, and one for each gettext catalogue in share/locale beside the
// folder of the program.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/ports/languages.h"

namespace mythtrail::posix {

using ports::Language;

// Tells a helper program which one its starter speaks.
inline constexpr const char* language_variable = "MYTHTRAIL_LANGUAGE";

// English first, then by code.
[[nodiscard]] std::vector<Language> languages();

// From now on every tr() of the process gives this language. Takes "de" as well as "de_AT.UTF-8" or "DE-at".
Result<> set_language(std::string_view code);

// The code of the one that was set last.
[[nodiscard]] std::string language();

// These three as the port.
class InstalledLanguages final : public ports::Languages {
 public:
  [[nodiscard]] std::vector<Language> list() const override { return languages(); }
  Result<> choose(std::string_view code) override { return set_language(code); }
  [[nodiscard]] std::string chosen() const override { return language(); }
};

}  // namespace mythtrail::posix
