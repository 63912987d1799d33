#pragma once

#include <deque>

#include "sync/progress.h"

namespace mythtrail::sync {

// Turns readings of what has been fetched into a bar and a time left that counts down evenly.
class TransferMeter {
 public:
  using Instant = std::chrono::steady_clock::time_point;

  // Due a few times a second. A reading with nothing to come ends a transfer, and the next begins at nought.
  void note(const Fetched& fetched, Instant now);

  // Empty unless one is under way that is large enough to be worth showing.
  [[nodiscard]] const std::optional<Transfer>& transfer() const { return transfer_; }

 private:
  struct Reading {
    Instant at;
    std::uint64_t stored = 0;
  };

  void forecast(const Fetched& fetched, Instant now);

  std::uint64_t stored_before_ = 0;
  std::deque<Reading> readings_;  // Of the last seconds, from the one before the first byte.
  std::optional<std::chrono::duration<double>> time_left_;
  std::optional<Transfer> transfer_;
};

}  // namespace mythtrail::sync
