// Assertions on Results.
#pragma once

#include <gtest/gtest.h>

#include <stdexcept>
#include <string_view>

#include "base/result.h"

namespace mythtrail::test {

// The value of `result`. An error ends the test with its message.
template <typename T>
T must(Result<T> result) {
  if (!result) throw std::runtime_error("unexpected error: " + result.error().message);
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

// EXPECT_TRUE(fails(result, ErrorCode::refused, "only the owner"))
template <typename T>
::testing::AssertionResult fails(const Result<T>& result, ErrorCode code, std::string_view words) {
  if (result) return ::testing::AssertionFailure() << "it succeeded";
  const Error& error = result.error();
  if (error.code == code && error.message.find(words) != std::string::npos)
    return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure()
         << "it failed with code " << static_cast<int>(error.code) << ": " << error.message;
}

}  // namespace mythtrail::test
