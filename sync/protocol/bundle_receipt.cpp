#include "sync/protocol/bundle_receipt.h"

#include "sync/protocol/bundle_format.h"
#include "sync/store/leaders_copies.h"
#include "sync/store/store.h"

namespace mythtrail::sync {

void BundleReceipt::add(std::span<const RecordPtr> records) {
  for (const RecordPtr& record : records) records_.emplace(record->id, record);
}

void BundleReceipt::add(const pb::Run& run, const Intake& intake) {
  if (intake.log.in_home()) return;
  LogEnds& ends = logs_.try_emplace(intake.log.name(), LogEnds{intake.log}).first->second;
  if (run.has_parent()) ends.points.erase(decode(run.parent()).value_or(Point()));
  ends.points.insert(intake.head);
}

void BundleReceipt::add(const BlobClaim& blob) {
  chunks_missing_[blob.id] = chunks_for(blob.size);
}

void BundleReceipt::add(const pb::Chunk& chunk) {
  const auto found = chunks_missing_.find(BlobId::from(chunk.blob()).value_or(BlobId()));
  if (found != chunks_missing_.end() && found->second > 0) --found->second;
}

void BundleReceipt::note_copies(Store& store, const pb::Receipt& receipt, const Hash& seal) {
  const BundleReceipt held = std::exchange(*this, {});
  const auto holder = PlayerId::from(receipt.player());
  if (!holder || holder == store.player() ||
      !signed_by(*holder, receipt_statement(seal), receipt.signature()))
    return;
  for (const auto& [id, record] : held.records_) note_copy(store, *holder, *record);
  for (const auto& [name, ends] : held.logs_) {
    for (const Point& point : ends.points) note_copy(store, *holder, ends.log, point);
  }
  for (const auto& [blob, missing] : held.chunks_missing_) {
    if (missing == 0) note_copy(store, *holder, blob);
  }
}

}  // namespace mythtrail::sync
