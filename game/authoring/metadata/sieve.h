#pragma once

#include <cstring>

#include "base/bytes.h"
#include "base/result.h"

namespace mythtrail::metadata {

// Goes through a file once, and moves what is kept to its front, so that a large file is never held twice.
// Every `count` is at most the size of rest(), and every step ends the life of that view.
class Sieve {
 public:
  explicit Sieve(Bytes file) : file_(std::move(file)) {}

  [[nodiscard]] ByteView rest() const { return ByteView(file_).substr(read_); }

  void drop(std::size_t count) {
    MT_CHECK(count <= rest().size());
    read_ += count;
  }

  void keep(std::size_t count) {
    drop(count);
    if (kept_ + count != read_) std::memmove(&file_[kept_], &file_[read_ - count], count);
    kept_ += count;
  }

  void replace(std::size_t count, const Bytes& with) {
    drop(count);
    if (with.size() > read_ - kept_) {
      file_.insert(read_, with.size(), '\0');
      read_ += with.size();
    }
    kept_ += with.copy(&file_[kept_], with.size());
  }

  // Drops the rest.
  [[nodiscard]] Bytes kept() && {
    file_.resize(kept_);
    return std::move(file_);
  }

 private:
  Bytes file_;
  std::size_t read_ = 0;
  std::size_t kept_ = 0;
};

}  // namespace mythtrail::metadata
