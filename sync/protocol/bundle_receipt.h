// What a bundle has held so far. If a leader signs for it, their device is known to have all that.
#pragma once

#include "proto/sync/bundle.pb.h"
#include "sync/store/blobs.h"
#include "sync/store/run_intake.h"

namespace mythtrail::sync {

class BundleReceipt {
 public:
  // Each for what was just taken in, or was here already.
  void add(std::span<const RecordPtr> records);
  void add(const pb::Run& run, const Intake& intake);
  void add(const BlobClaim& blob);
  void add(const pb::Chunk& chunk);

  // `seal` is over all before the receipt. One with a wrong signature proves nothing, nor does one by this
  // replica's player, who may have written it on this very device.
  void note_copies(Store& store, const pb::Receipt& receipt, const Hash& seal);

 private:
  struct LogEnds {
    LogId log;
    std::set<Point> points;
  };

  std::map<RecordId, RecordPtr> records_;
  std::map<LogName, LogEnds> logs_;
  std::map<BlobId, std::uint32_t> chunks_missing_;  // A damaged blob is written only in part.
};

}  // namespace mythtrail::sync
