#include "sync/protocol/offers.h"

#include "sync/limits.h"
#include "sync/store/blobs.h"
#include "sync/store/pieces.h"
#include "sync/store/store.h"

namespace mythtrail::sync {

ByteView name_of(const Offer& offer) {
  const auto* head = std::get_if<HeadOffer>(&offer);
  return head != nullptr ? head->log.view() : std::get<BlobOffer>(offer).id.view();
}

Stage stage_of(const Space& space, const Offer& offer, const PlayerId& receiver) {
  const auto* blob = std::get_if<BlobOffer>(&offer);
  if (blob == nullptr) return space.roster || space.home_of == receiver ? Stage::work : Stage::carried_homes;
  if (!space.roster || space.roster->withdrawals().claims_to(blob->id) == 0) return Stage::other_files;
  return space.roster->withdrawals().is_in_latest_claim(blob->id) ? Stage::latest_files
                                                                  : Stage::claimed_files;
}

StagedOffers offers_in(Store& store, const Scope& scope, const PlayerId& receiver) {
  StagedOffers offers;
  for (const SpacePtr& space : scope.spaces(store)) {
    const auto add = [&](const Offer& offer) {
      offers.emplace_back(offer, stage_of(*space, offer, receiver));
    };
    for (Rows rows = store.db().query("SELECT name, position, hash, counted, author FROM sync_logs l "
                                      "JOIN sync_heads h ON h.log = l.id WHERE space = ?",
                                      space->row);
         rows.next();) {
      if (!rows.get<bool>(3) && !space->carries(rows.get<PlayerId>(4))) continue;
      add(HeadOffer{rows.get<LogName>(0), {rows.get<Position>(1), rows.get<Hash>(2)}});
    }
    if (!scope.has_blobs(*space, Direction::out)) continue;
    for (const Blob& blob : blobs_of(store, *space)) {
      if (blob.offered()) add(BlobOffer{blob.id, blob.size});
    }
  }
  return offers;
}

void encode(const Offer& offer, Stage stage, pb::News& news) {
  if (const auto* head = std::get_if<HeadOffer>(&offer)) {
    pb::News::Head& message = *news.add_heads();
    message.set_log(head->log.copy());
    encode(head->point, *message.mutable_point());
    message.set_stage(static_cast<std::uint32_t>(stage));
  } else {
    pb::News::Blob& message = *news.add_blobs();
    message.set_id(Bytes(name_of(offer)));
    message.set_size(std::get<BlobOffer>(offer).size);
    message.set_stage(static_cast<std::uint32_t>(stage));
  }
}

Result<StagedOffers> decode(const pb::News& news) {
  StagedOffers offers;
  for (const pb::News::Head& head : news.heads()) {
    const auto log = LogName::from(head.log());
    if (!log) return malformed(tr("the name of a log"));
    MT_ASSIGN(const Point point, decode(head.point()));
    offers.emplace_back(HeadOffer{*log, point}, stage_numbered(head.stage()));
  }
  for (const pb::News::Blob& blob : news.blobs()) {
    const auto id = BlobId::from(blob.id());
    if (!id || blob.size() > limits::blob_bytes) return malformed(tr("the offer of a blob"));
    offers.emplace_back(BlobOffer{*id, blob.size()}, stage_numbered(blob.stage()));
  }
  return offers;
}

Bookmark bookmark_of(Store& store) {
  return {store.revision(),
          store.db().value<PieceRow>("SELECT max(id) FROM sync_pieces").value_or(PieceRow())};
}

}  // namespace mythtrail::sync
