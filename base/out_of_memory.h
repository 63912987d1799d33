// Running out of memory is a failing world, not a bug.
#pragma once

#include <new>

#include "base/result.h"

namespace mythtrail {

[[nodiscard]] inline tl::unexpected<Error> out_of_memory() {
  return fail(ErrorCode::limit, "There is not enough memory. Close other programs, or use smaller files.");
}

// Gives the Result of `body`, or that error once all that `body` held is free again.
template <typename Body>
auto catching_out_of_memory(const Body& body) -> decltype(body()) {
  try {
    return body();
  } catch (const std::bad_alloc&) {
    return out_of_memory();
  }
}

}  // namespace mythtrail
