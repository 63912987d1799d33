// This device's own changes.
#pragma once

#include "sync/store/pieces.h"
#include "sync/view.h"

namespace mythtrail::sync {

// Gathers the changes of one transaction into pieces, so that many take one signature and one row. The Store
// flushes it before anything else can look at the logs.
class Writer {
 public:
  explicit Writer(Store& store) : store_(store) {}

  Result<Order> append(const SpaceId& space, Kind kind, ByteView payload);

  void flush();
  void discard() { draft_.reset(); }

 private:
  struct Draft {
    Log log;
    Key key;
    Piece piece;
    Bytes changes;
    std::uint64_t own_lamport = 0;
    std::uint64_t highest_lamport = 0;
    std::uint64_t changes_held = 0;
  };

  Result<Draft> start_draft(const SpaceId& id);
  Log own_log(const SpacePtr& space);

  Store& store_;
  std::optional<Draft> draft_;
};

}  // namespace mythtrail::sync
