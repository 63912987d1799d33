// Which blobs are withdrawn, as a function of the set of a group's withdrawals and claims.
#pragma once

#include <functional>
#include <set>

#include "sync/space/record.h"

namespace mythtrail::sync {

// One leader may replace a picture while another, out of reach, builds a quest on it. So a withdrawal holds
// only if its signer had seen every claim to the blob.
class Withdrawals {
 public:
  using Signers = std::function<bool(const PlayerId&)>;

  void add(const Record& record);

  // How many blobs the withdrawals name, with repeats.
  [[nodiscard]] std::size_t size() const { return withdrawals_.size(); }
  [[nodiscard]] std::uint32_t claims_to(const BlobId& blob) const;
  // By the order in which the records came, so devices may differ on it. It decides only what is sent first.
  [[nodiscard]] bool is_in_latest_claim(const BlobId& blob) const { return latest_claim_.contains(blob); }

  // These two go by the withdrawals of `signers` alone.
  [[nodiscard]] bool hold_for(const BlobId& blob, const Signers& signers) const;
  // Sorted.
  [[nodiscard]] std::vector<BlobId> blobs_withdrawn_by(const Signers& signers) const;

 private:
  struct Entry {
    PlayerId signer;
    std::uint32_t claims_seen = 0;
  };
  std::multimap<BlobId, Entry> withdrawals_;
  std::map<BlobId, std::uint32_t> claims_;
  std::set<BlobId> latest_claim_;
};

}  // namespace mythtrail::sync
