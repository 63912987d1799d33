#include "sync/protocol/fresh_offers.h"

#include "sync/limits.h"
#include "sync/store/blobs.h"
#include "sync/store/run_output.h"
#include "sync/store/store.h"

namespace mythtrail::sync {
namespace {

// A change's author and a relay know that the receiver cannot have it yet. Anyone else may send it in vain,
// which must not cost much more than announcing it would.
constexpr std::size_t largest_first_push = 4 * limits::kib;
constexpr std::size_t largest_forwarded_push = limits::kib;

// An epoch that is still on its way may remove someone to whom this device would push.
bool knows_epochs(const Space& space, ByteView epochs) {
  for (; epochs.size() >= RecordId::size; epochs.remove_prefix(RecordId::size)) {
    if (!space.roster || !space.roster->has(*RecordId::from(epochs.substr(0, RecordId::size)))) return false;
  }
  return true;
}

std::optional<Push> push_up_to(Store& store, const Log& log, const Point& head, PieceRow last_old_piece) {
  const std::size_t largest =
      store.is_relay() || log.id.author == store.player() ? largest_first_push : largest_forwarded_push;
  const auto last = piece_with(store, log.row, head);
  if (!last || last->signature.empty() || !knows_epochs(*log.space, last->epochs)) return std::nullopt;

  Stretch fresh{head, head};
  std::size_t bytes = 0;
  auto piece = last;
  for (; piece && piece->row > last_old_piece; piece = piece_with(store, log.row, fresh.parent)) {
    fresh.parent = piece->parent;
    bytes += piece->bytes;
    if (bytes > largest || fresh.length() > limits::run_changes || piece->epochs != last->epochs)
      return std::nullopt;
  }
  if (fresh.length() == 0) return std::nullopt;
  Push push{.parent = fresh.parent, .keeps_key = piece && piece->epochs == last->epochs};
  read_run(store, log, fresh, push.run);
  return push;
}

}  // namespace

std::vector<FreshOffer> fresh_offers_since(Store& store, const Bookmark& seen) {
  std::vector<FreshOffer> offers;
  for (Rows rows = store.db().query("SELECT name, position, hash, counted, revision FROM sync_heads h "
                                    "JOIN sync_logs l ON h.log = l.id WHERE revision > ? ORDER BY revision",
                                    seen.revision);
       rows.next();) {
    const HeadOffer head{rows.get<LogName>(0), {rows.get<Position>(1), rows.get<Hash>(2)}};
    const auto log = find_log(store, head.log);
    if (!log || !is_passed_on(*log, {head.point, rows.get<bool>(3)})) continue;
    offers.push_back({log->space, head, rows.get<Revision>(4), log->id.author == store.player(),
                      push_up_to(store, *log, head.point, seen.last_piece)});
  }
  for (const BlobId& id :
       store.db().column<BlobId>("SELECT name FROM sync_blobs WHERE revision > ?", seen.revision)) {
    const auto blob = find_blob(store, id);
    if (blob && blob->offered()) offers.push_back({blob->space, BlobOffer{id, blob->size}});
  }
  return offers;
}

}  // namespace mythtrail::sync
