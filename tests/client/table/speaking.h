#pragma once

#include "game/posix/languages/languages.h"
#include "tests/support/results.h"

namespace mythtrail::test {

// The process speaks that language while this lives.
class Speaking {
 public:
  explicit Speaking(std::string_view code) { must(posix::set_language(code)); }
  Speaking(const Speaking&) = delete;
  Speaking& operator=(const Speaking&) = delete;
  ~Speaking() { static_cast<void>(posix::set_language("en")); }
};

}  // namespace mythtrail::test
