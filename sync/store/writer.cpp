#include "sync/store/writer.h"

#include "proto/sync/log.pb.h"
#include "sync/limits.h"
#include "sync/store/folding.h"
#include "sync/store/store.h"

namespace mythtrail::sync {
namespace {

// More than a packed, sealed Change adds to its payload.
constexpr std::size_t change_overhead = seal_overhead + 32;

}  // namespace

Result<Order> Writer::append(const SpaceId& space, Kind kind, ByteView payload) {
  if (payload.size() > limits::payload_bytes) {
    return fail(ErrorCode::limit, "A change of {} bytes is past the limit of {} KiB. Make it shorter.",
                payload.size(), limits::payload_bytes / limits::kib);
  }
  if (draft_ && (draft_->log.id.space != space || draft_->piece.length() == limits::run_changes ||
                 draft_->changes.size() + payload.size() + change_overhead > limits::run_bytes)) {
    flush();
  }
  if (!draft_) {
    MT_ASSIGN(draft_, start_draft(space));
  }
  Draft& draft = *draft_;

  // Bounded by the number of changes, so that nobody can run the counter up for the others.
  draft.own_lamport = 1 + std::max(draft.own_lamport, std::min(draft.highest_lamport, draft.changes_held));
  ++draft.changes_held;

  pb::Change change;
  change.set_lamport(draft.own_lamport);
  change.set_kind(static_cast<std::uint32_t>(kind));
  change.set_payload(payload.data(), payload.size());
  const Bytes sealed = seal(draft.key, change.SerializeAsString(), draft.log.id.name().view());
  pack(draft.changes, sealed);
  draft.piece.head = next_point(draft.piece.head, draft.piece.epochs, sealed);

  const Link link{draft.piece.head, sealed};
  fold_new_links(store_, draft.log, draft.key, {&link, 1});
  return order_of(draft.own_lamport, link.point.hash);
}

Result<Writer::Draft> Writer::start_draft(const SpaceId& id) {
  const SpacePtr space = store_.space(id);
  if (!space) return fail(ErrorCode::not_found, "There is no such group on this device.");
  MT_ASSIGN(auto sealing, space->sealing_for(store_.player()));

  Draft draft{.log = own_log(space), .key = sealing.key};
  const std::vector<Head> heads = heads_of(store_, draft.log.row);
  const Point end = heads.empty() ? draft.log.id.origin() : heads.back().point;
  draft.piece = {
      .parent = end, .head = end, .epochs = std::move(sealing.epochs), .counted = true, .folded = true};

  Rows row = store_.db().query("SELECT own_lamport, highest_lamport, changes FROM sync_spaces WHERE id = ?",
                               space->row);
  row.next();
  draft.own_lamport = row.get<std::uint64_t>(0);
  draft.highest_lamport = row.get<std::uint64_t>(1);
  draft.changes_held = row.get<std::uint64_t>(2);
  return draft;
}

Log Writer::own_log(const SpacePtr& space) {
  Database& db = store_.db();
  if (const auto writer = db.value<WriterId>("SELECT writer FROM sync_spaces WHERE id = ?", space->row)) {
    if (auto log = find_log(store_, LogId{space->id, store_.player(), *writer}.name())) return *log;
  }
  const auto writer = random<WriterId>();
  db.run("UPDATE sync_spaces SET writer = ? WHERE id = ?", writer, space->row);
  return create_log(store_, space, {space->id, store_.player(), writer});
}

void Writer::flush() {
  if (!draft_) return;
  Draft draft = *std::exchange(draft_, std::nullopt);
  draft.piece.signature = store_.identity().key().sign(draft.log.id.statement(draft.piece.head));
  add_piece(store_, draft.log, draft.piece, draft.changes);
  store_.db().run("UPDATE sync_spaces SET own_lamport = ?, written = written + ? WHERE id = ?",
                  draft.own_lamport, draft.piece.length(), draft.log.space->row);
}

}  // namespace mythtrail::sync
