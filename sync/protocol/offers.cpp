#include "sync/protocol/offers.h"

#include "sync/limits.h"
#include "sync/store/blobs.h"
#include "sync/store/run_output.h"
#include "sync/store/store.h"

namespace mythtrail::sync {
namespace {

// Only a change's author and relays push it, since they know that the receiver cannot have it yet. All others
// announce it, and it is fetched once. So is more than fits one small run.
void prepare_push(Store& store, const Log& log, const Point& head, PieceRow last_old_piece,
                  Novelty& novelty) {
  constexpr std::size_t largest_push = 4 * limits::kib;
  if (!store.is_relay() && log.id.author != store.player()) return;
  const auto last = piece_with(store, log.row, head);
  if (!last || last->signature.empty()) return;

  Stretch fresh{head, head};
  std::size_t bytes = 0;
  for (auto piece = last; piece && piece->row > last_old_piece;
       piece = piece_with(store, log.row, fresh.parent)) {
    fresh.parent = piece->parent;
    bytes += piece->bytes;
    if (bytes > largest_push || fresh.length() > limits::run_changes || piece->epochs != last->epochs) return;
  }
  if (fresh.length() == 0) return;
  read_run(store, log, fresh, *novelty.push.emplace().mutable_push());
  novelty.pushed_changes = fresh.length();
}

}  // namespace

ByteView name_of(const Offer& offer) {
  const auto* head = std::get_if<HeadOffer>(&offer);
  return head != nullptr ? head->log.view() : std::get<BlobOffer>(offer).id.view();
}

std::vector<Offer> offers_in(Store& store, const Scope& scope) {
  std::vector<Offer> offers;
  for (const SpacePtr& space : scope.spaces(store)) {
    for (Rows rows = store.db().query("SELECT name, position, hash, counted, author FROM sync_logs l "
                                      "JOIN sync_heads h ON h.log = l.id WHERE space = ?",
                                      space->row);
         rows.next();) {
      if (!rows.get<bool>(3) && !space->carries(rows.get<PlayerId>(4))) continue;
      offers.emplace_back(HeadOffer{rows.get<LogName>(0), {rows.get<Position>(1), rows.get<Hash>(2)}});
    }
    if (!scope.has_blobs(*space, Direction::out)) continue;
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
    if (!log) return malformed(tr("the name of a log"));
    MT_ASSIGN(const Point point, decode(head.point()));
    offers.emplace_back(HeadOffer{*log, point});
  }
  for (const pb::News::Blob& blob : news.blobs()) {
    const auto id = BlobId::from(blob.id());
    if (!id || blob.size() > limits::blob_bytes) return malformed(tr("the offer of a blob"));
    offers.emplace_back(BlobOffer{*id, blob.size()});
  }
  return offers;
}

Bookmark bookmark_of(Store& store) {
  return {store.revision(),
          store.db().value<PieceRow>("SELECT max(id) FROM sync_pieces").value_or(PieceRow())};
}

std::vector<Novelty> novelties_since(Store& store, const Bookmark& seen) {
  std::vector<Novelty> novelties;
  for (Rows rows = store.db().query("SELECT name, position, hash, counted FROM sync_heads h JOIN sync_logs l "
                                    "ON h.log = l.id WHERE revision > ? ORDER BY revision",
                                    seen.revision);
       rows.next();) {
    const HeadOffer head{rows.get<LogName>(0), {rows.get<Position>(1), rows.get<Hash>(2)}};
    const auto log = find_log(store, head.log);
    if (!log || !is_passed_on(*log, {head.point, rows.get<bool>(3)})) continue;
    prepare_push(store, *log, head.point, seen.last_piece, novelties.emplace_back(Novelty{log->space, head}));
  }
  for (const BlobId& id :
       store.db().column<BlobId>("SELECT name FROM sync_blobs WHERE revision > ?", seen.revision)) {
    const auto blob = find_blob(store, id);
    if (blob && blob->offered()) novelties.push_back({blob->space, BlobOffer{id, blob->size}});
  }
  return novelties;
}

}  // namespace mythtrail::sync
