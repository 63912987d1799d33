// What a bundle of work takes from one group.
#pragma once

#include "proto/sync/bundle.pb.h"
#include "sync/store/run_output.h"

namespace mythtrail::sync {

struct NewWork {
  // With the join of everybody who has something in it, so that any device with the group takes that.
  std::vector<RecordPtr> records;
  std::vector<std::pair<LogName, Stretch>> runs;
  std::vector<BlobId> blobs;
  pb::Basis basis;
  std::uint64_t bytes = 0;  // Roughly. 0 exactly if there is nothing new.
};

// All that is passed on, and that no other device of a leader is known to have, but for `left_out`.
NewWork new_work_in(Store& store, const SpacePtr& group, const std::set<BlobId>& left_out);

// Whether all that `basis` names is here, or is not wanted here.
Result<bool> has_basis(Store& store, const Space& group, const pb::Basis& basis);

}  // namespace mythtrail::sync
