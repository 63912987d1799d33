// Answers one peer's Wants, stage by stage, as fast as its credit allows.
#pragma once

#include <array>
#include <list>
#include <variant>

#include "sync/protocol/conversation.h"
#include "sync/protocol/stage.h"
#include "sync/store/blobs.h"
#include "sync/store/run_output.h"

namespace mythtrail::sync {

class Supplier {
 public:
  explicit Supplier(Conversation& talk) : talk_(talk) {}

  Result<> take(const pb::Want& want);
  // The peer has no use for the rest of this log or blob.
  void cancel(ByteView name);

  // While this is on, a blob that is not all here is served as it grows, and its answer stays open.
  void expect_blobs(bool on) { expects_blobs_ = on; }

  void speak(bool blobs_wait);
  [[nodiscard]] bool is_idle() const;

 private:
  struct LogOrder {
    std::vector<Point> had;
    bool thorough = false;
    SpacePtr planned_in;
    std::vector<Stretch> runs;
    std::size_t sent = 0;
  };
  struct BlobOrder {
    std::uint32_t next_chunk = 0;
    bool needs_manifest = false;
  };
  struct Order {
    Bytes name;
    std::variant<LogOrder, BlobOrder> what;
    bool cancelled = false;
  };
  enum class Step : std::uint8_t { sent_more, must_wait, finished, lost };

  // Each sends up to one frame.
  Step serve(Order& order, bool blobs_wait);
  Step serve(const LogName& name, LogOrder& order);
  Step serve(const BlobId& id, BlobOrder& order);
  void finish(const Order& order, Step last);
  // Null if it is damaged.
  const Manifest* manifest_of(const Blob& blob);

  Conversation& talk_;
  std::array<std::list<Order>, stage_count> orders_;
  std::size_t points_ = 0;  // In all of them.
  std::optional<std::pair<BlobId, Manifest>> last_manifest_;
  bool expects_blobs_ = false;
};

}  // namespace mythtrail::sync
