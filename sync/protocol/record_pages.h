// A list of membership records travels in pages, and is judged as a whole.
#pragma once

#include <span>

#include "proto/sync/exchange.pb.h"
#include "sync/space/record.h"

namespace mythtrail::sync {

// Fills `page` from the front of `records`. Returns how many it took.
std::size_t fill_page(const SpaceId& group, std::span<const RecordPtr> records, pb::Records& page);

struct RecordList {
  SpaceId group;
  std::vector<RecordPtr> records;
  std::size_t bytes = 0;
};

class RecordGatherer {
 public:
  // Gives the list with its last page.
  Result<std::optional<RecordList>> add(const pb::Records& page);

  [[nodiscard]] bool is_gathering() const { return group_.has_value(); }
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  std::optional<SpaceId> group_;
  std::vector<SignedRecord> gathered_;
  std::size_t bytes_ = 0;
};

}  // namespace mythtrail::sync
