#include "sync/space/withdrawals.h"

namespace mythtrail::sync {

void Withdrawals::add(const Record& record) {
  for (const BlobId& blob : record.claim.value_or(std::vector<BlobId>())) ++claims_[blob];
  if (record.claim) latest_claim_ = {record.claim->begin(), record.claim->end()};
  for (std::size_t index = 0; index < record.claims_seen.size(); ++index)
    withdrawals_.emplace((*record.withdrawal)[index], Entry{record.author, record.claims_seen[index]});
}

std::uint32_t Withdrawals::claims_to(const BlobId& blob) const {
  const auto found = claims_.find(blob);
  return found == claims_.end() ? 0 : found->second;
}

bool Withdrawals::hold_for(const BlobId& blob, const Signers& signers) const {
  const auto [first, last] = withdrawals_.equal_range(blob);
  return std::any_of(first, last, [&](const auto& each) {
    return each.second.claims_seen >= claims_to(blob) && signers(each.second.signer);
  });
}

std::vector<BlobId> Withdrawals::blobs_withdrawn_by(const Signers& signers) const {
  std::vector<BlobId> blobs;
  for (auto next = withdrawals_.begin(); next != withdrawals_.end();
       next = withdrawals_.upper_bound(next->first)) {
    if (hold_for(next->first, signers)) blobs.push_back(next->first);
  }
  return blobs;
}

}  // namespace mythtrail::sync
