// Between Protocol Buffers and the bytes of changes and rows.
#pragma once

#include <optional>

#include "base/bytes.h"

namespace mythtrail::device {

// Empty if `bytes` are not a Message, which a fold must expect of anything that a member wrote.
template <typename Message>
std::optional<Message> parsed(ByteView bytes) {
  Message message;
  if (!message.ParseFromArray(bytes.data(), static_cast<int>(bytes.size()))) return std::nullopt;
  return message;
}

}  // namespace mythtrail::device
