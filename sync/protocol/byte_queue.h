#pragma once

#include "base/bytes.h"
#include "base/result.h"

namespace mythtrail::sync {

// A stream's bytes between arriving and being used. What it hands out is valid until the next append().
class ByteQueue {
 public:
  void append(ByteView bytes);
  // Appends `message` after its length.
  void append_message(ByteView message);

  [[nodiscard]] std::size_t size() const { return bytes_.size() - taken_; }

  ByteView take(std::size_t at_most);

  // Whether take_message() has a message or an error to give.
  [[nodiscard]] bool has_message(std::size_t limit) const;
  // Empty until all of it is here. One that claims to be longer than `limit` is refused at once.
  Result<std::optional<ByteView>> take_message(std::size_t limit);

  // Gives back the memory of an empty queue, which a thousand idle connections would otherwise keep.
  void trim();

 private:
  [[nodiscard]] ByteView rest() const { return ByteView(bytes_).substr(taken_); }
  void drop_taken();

  Bytes bytes_;
  std::size_t taken_ = 0;
};

}  // namespace mythtrail::sync
