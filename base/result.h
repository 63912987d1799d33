// How failures travel. Bad input and a failing world give an Error; a broken invariant of ours is a bug, and
// MT_CHECK stops the program on it.
#pragma once

#include <fmt/core.h>
#include <tl/expected.hpp>

#include <cstdint>
#include <string>
#include <utility>

#include "base/words.h"

namespace mythtrail {

// What a caller may want to tell apart. The numbers travel between peers, so they never change.
enum class ErrorCode : std::uint8_t {
  invalid = 1,       // Input that makes no sense: a typing mistake, a malformed file or message.
  not_found = 2,     // It names something that is not here.
  refused = 3,       // It makes sense, but the rules or the owner do not allow it.
  forged = 4,        // A hash, seal or signature does not hold.
  limit = 5,         // Past a limit of size, number or rate, or a quota.
  too_new = 6,       // Written or spoken by a later version.
  damaged = 7,       // A stored file is not what was written.
  disk_full = 8,     // There is no room to store it.
  io = 9,            // The system could not read or write.
  unreachable = 10,  // The other side did not answer, or went away.
};

struct Error {
  ErrorCode code = ErrorCode::invalid;
  std::string message;  // Whole sentences for the user: the cause, then the remedy.

  bool operator==(const Error&) const = default;
};

template <typename T = void>
using Result = tl::expected<T, Error>;

// The message is translated, as by tr().
template <typename... Args>
[[nodiscard]] tl::unexpected<Error> fail(ErrorCode code, fmt::format_string<Args...> message,
                                         Args&&... args) {
  return tl::unexpected(
      Error{code, translated_format(nullptr, message, fmt::make_format_args(std::forward<Args>(args)...))});
}

[[nodiscard]] inline tl::unexpected<Error> fail(Error error) {
  return tl::unexpected(std::move(error));
}

[[noreturn]] void check_failed(const char* condition, const char* file, int line);

}  // namespace mythtrail

// Holds in release builds too.
#define MT_CHECK(...) ((__VA_ARGS__) ? void() : ::mythtrail::check_failed(#__VA_ARGS__, __FILE__, __LINE__))

// Returns the error of a Result, if it has one.
#define MT_TRY(...)                                                                  \
  do {                                                                               \
    if (auto tried = (__VA_ARGS__); !tried) return ::mythtrail::fail(tried.error()); \
  } while (false)

// MT_ASSIGN(const auto quest, load(path)) assigns the value of a Result, or returns its error.
#define MT_ASSIGN(target, ...) MT_ASSIGN_THROUGH(MT_JOIN(result_, __LINE__), target, __VA_ARGS__)
// NOLINTBEGIN(bugprone-macro-parentheses): `target` is a declaration.
#define MT_ASSIGN_THROUGH(result, target, ...)           \
  auto result = (__VA_ARGS__);                           \
  if (!result) return ::mythtrail::fail(result.error()); \
  target = std::move(*result)
// NOLINTEND(bugprone-macro-parentheses)
#define MT_JOIN(a, b) MT_JOIN_EXPANDED(a, b)
#define MT_JOIN_EXPANDED(a, b) a##b
