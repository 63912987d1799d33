// The short codes that are printed for stations.
#pragma once

#include <string>

#include "base/bytes.h"

namespace mythtrail::quest {

// As in "7KQ-M2X": `groups` of three symbols, from as many bytes of `secret` as there are symbols.
[[nodiscard]] std::string make_code(ByteView secret, std::size_t groups);

// What is left of a code once all that makes no difference is gone.
[[nodiscard]] std::string bare_code(std::string_view typed);

// Case, spaces, dashes and look-alike letters (O for 0, I or L for 1) make no difference. An empty code
// matches nothing.
[[nodiscard]] bool is_code(std::string_view code, std::string_view typed);

}  // namespace mythtrail::quest
