// Answers one peer's Wants, as fast as its credit allows. Logs go before blobs.
#pragma once

#include <deque>

#include "sync/protocol/conversation.h"
#include "sync/store/blobs.h"
#include "sync/store/run_output.h"

namespace mythtrail::sync {

class Supplier {
 public:
  explicit Supplier(Conversation& talk) : talk_(talk) {}

  Result<> take(const pb::Want& want);
  // The peer has no use for the rest of this log or blob.
  void cancel(ByteView name);

  void speak(bool blobs_wait);
  [[nodiscard]] bool is_idle() const { return logs_.empty() && blobs_.empty(); }

 private:
  struct LogOrder {
    LogName name;
    std::vector<Point> had;
    bool thorough = false;
    bool cancelled = false;
    SpacePtr planned_in;
    std::vector<Stretch> runs;
    std::size_t sent = 0;
  };
  struct BlobOrder {
    BlobId id;
    std::uint32_t next_chunk = 0;
    std::optional<Manifest> manifest;  // Once it has been read, and sent if it was wanted.
    bool cancelled = false;
  };

  // Each sends up to one frame, and returns whether that was the Served.
  bool serve(LogOrder& order);
  bool serve(BlobOrder& order);
  bool finish(ByteView name, bool lost = false);

  Conversation& talk_;
  std::deque<LogOrder> logs_;
  std::deque<BlobOrder> blobs_;
};

}  // namespace mythtrail::sync
