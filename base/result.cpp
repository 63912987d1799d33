#include "base/result.h"

#include <cstdio>
#include <cstdlib>

namespace mythtrail {

void check_failed(const char* condition, const char* file, int line) {
  fmt::print(stderr, "{}:{}: this is a bug in Mythtrail: `{}` does not hold\n", file, line, condition);
  std::abort();
}

}  // namespace mythtrail
