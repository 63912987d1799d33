// What a fuzz target is. One runs in this process, opens no socket, and stops through MT_CHECK on a broken
// law.
#pragma once

#include <vector>

#include "base/bytes.h"
#include "base/result.h"

namespace mythtrail::fuzz {

struct Target {
  std::string_view name;
  // Takes any bytes. True if they got past the reader's door, as every seed must.
  bool (*run)(ByteView input);
  std::vector<Bytes> (*seeds)();
  // Whether all after the first line is a Protocol Buffers message, to be mutated field by field.
  bool (*is_message)(ByteView input) = [](ByteView) { return false; };
};

// Whether `result` holds a value. An error must say something.
template <typename T>
bool accepted(const Result<T>& result) {
  MT_CHECK(result || !result.error().message.empty());
  return result.has_value();
}

// The value of a call that a law says must succeed.
template <typename T>
T sure(Result<T> result) {
  if (!result) check_failed(result.error().message.c_str(), __FILE__, __LINE__);
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

// Where readers share a target, the input's first line names one of them.
struct Named {
  std::string_view name;
  ByteView rest;
};

inline Named split_name(ByteView input) {
  const std::size_t end = input.find('\n');
  return end == ByteView::npos ? Named{} : Named{input.substr(0, end), input.substr(end + 1)};
}

inline Bytes named(std::string_view name, ByteView rest) {
  return Bytes(name).append("\n").append(rest);
}

}  // namespace mythtrail::fuzz
