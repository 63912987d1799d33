#include "sync/protocol/offers.h"

#include "sync/limits.h"
#include "sync/store/blobs.h"
#include "sync/store/run_output.h"
#include "sync/store/store.h"

namespace mythtrail::sync {
namespace {

// Only a change's author and relays push it, since they know that the receiver cannot have it yet. All others
// announce it, and it is fetched once.
void prepare_push(Store& store, const Log& log, const Point& head, Novelty& novelty) {
  constexpr std::size_t largest_push = 4 * limits::kib;
  if (!store.is_relay() && log.id.author != store.player()) return;
  const auto piece = piece_with(store, log.row, head);
  if (!piece || piece->bytes > largest_push || piece->signature.empty()) return;
  read_run(store, log, {piece->parent, head}, *novelty.push.emplace().mutable_push());
  novelty.pushed_changes = piece->length();
}

}  // namespace

ByteView name_of(const Offer& offer) {
  const auto* head = std::get_if<HeadOffer>(&offer);
  return head != nullptr ? head->log.view() : std::get<BlobOffer>(offer).id.view();
}

std::vector<Offer> offers_in(Store& store, const Scope& scope) {
  std::vector<Offer> offers;
  for (const SpacePtr& space : scope.spaces(store)) {
    for (Rows rows = store.db().query("SELECT name, position, hash FROM sync_logs l JOIN sync_heads h "
                                      "ON h.log = l.id WHERE space = ? AND counted",
                                      space->row);
         rows.next();) {
      offers.emplace_back(HeadOffer{rows.get<LogName>(0), {rows.get<Position>(1), rows.get<Hash>(2)}});
    }
    if (!scope.has_blobs(*space)) continue;
    for (const Blob& blob : blobs_of(store, *space)) {
      if (blob.offered()) offers.emplace_back(BlobOffer{blob.id, blob.size});
    }
  }
  return offers;
}

void encode(const Offer& offer, pb::News& news) {
  if (const auto* head = std::get_if<HeadOffer>(&offer)) {
    pb::News::Head& message = *news.add_heads();
    message.set_log(head->log.copy());
    encode(head->point, *message.mutable_point());
  } else {
    pb::News::Blob& message = *news.add_blobs();
    message.set_id(Bytes(name_of(offer)));
    message.set_size(std::get<BlobOffer>(offer).size);
  }
}

Result<std::vector<Offer>> decode(const pb::News& news) {
  std::vector<Offer> offers;
  for (const pb::News::Head& head : news.heads()) {
    const auto log = LogName::from(head.log());
    if (!log) return malformed("the name of a log");
    MT_ASSIGN(const Point point, decode(head.point()));
    offers.emplace_back(HeadOffer{*log, point});
  }
  for (const pb::News::Blob& blob : news.blobs()) {
    const auto id = BlobId::from(blob.id());
    if (!id || blob.size() > limits::blob_bytes) return malformed("the offer of a blob");
    offers.emplace_back(BlobOffer{*id, blob.size()});
  }
  return offers;
}

std::vector<Novelty> novelties_since(Store& store, Revision revision) {
  std::vector<Novelty> novelties;
  for (Rows rows = store.db().query("SELECT name, position, hash FROM sync_heads h JOIN sync_logs l "
                                    "ON h.log = l.id WHERE revision > ? AND counted ORDER BY revision",
                                    revision);
       rows.next();) {
    const HeadOffer head{rows.get<LogName>(0), {rows.get<Position>(1), rows.get<Hash>(2)}};
    const Log log = *find_log(store, head.log);
    prepare_push(store, log, head.point, novelties.emplace_back(Novelty{log.space, head}));
  }
  for (const BlobId& id :
       store.db().column<BlobId>("SELECT name FROM sync_blobs WHERE revision > ?", revision)) {
    const Blob blob = *find_blob(store, id);
    if (blob.offered()) novelties.push_back({blob.space, BlobOffer{id, blob.size}});
  }
  return novelties;
}

}  // namespace mythtrail::sync
