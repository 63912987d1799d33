#include "sync/store/writer.h"

#include "proto/sync/log.pb.h"
#include "sync/limits.h"
#include "sync/store/at_risk.h"
#include "sync/store/folding.h"
#include "sync/store/store.h"
#include "sync/store/unsealing.h"

namespace mythtrail::sync {
namespace {

// More than a packed, sealed Change adds to its payload, even a confidential one.
constexpr std::size_t change_overhead = 512 + limits::concurrent_epochs * BoxPublicKey::size;

}  // namespace

Result<Order> Writer::append(const SpaceId& space, Kind kind, ByteView payload) {
  MT_TRY(prepare_draft(space, kind, payload));
  pb::Change change;
  change.set_payload(payload.data(), payload.size());
  return add_to_draft(kind, change);
}

Result<Order> Writer::append_confidential(const SpaceId& space, Kind kind, ByteView payload,
                                          const std::optional<PlayerId>& reader) {
  if (space == store_.identity().home()) return append(space, kind, payload);
  MT_TRY(prepare_draft(space, kind, payload));
  const Space& group = *draft_->log.space;
  const bool reads_anyway = reader == group.owner() || reader == store_.player();
  pb::Change change;
  if (!group.confidential_keys(store_.identity())
           .seal(group.roster->leaders_keys(), reads_anyway ? std::nullopt : reader, payload,
                 *change.mutable_confidential())) {
    return malformed(tr("a player's key"));
  }
  return add_to_draft(kind, change);
}

Result<> Writer::prepare_draft(const SpaceId& space, Kind kind, ByteView payload) {
  if (payload.size() > limits::payload_bytes) {
    return fail(ErrorCode::limit, "A change of {} bytes is past the limit of {} KiB. Make it shorter.",
                payload.size(), limits::payload_bytes / limits::kib);
  }
  // In a closed group, each change has to be of a kind that may still be written.
  const bool is_closed = draft_ && draft_->log.space->roster && draft_->log.space->roster->closed();
  if (draft_ &&
      (draft_->log.id.space != space || is_closed || draft_->piece.length() == limits::run_changes ||
       draft_->changes.size() + payload.size() + change_overhead > limits::run_bytes)) {
    flush();
  }
  if (!draft_) {
    MT_ASSIGN(draft_, start_draft(space, kind));
  }
  return {};
}

Order Writer::add_to_draft(Kind kind, pb::Change& change) {
  Draft& draft = *draft_;

  // Bounded by the number of changes, so that nobody can run the counter up for the others.
  draft.own_lamport = 1 + std::max(draft.own_lamport, std::min(draft.highest_lamport, draft.changes_held));
  ++draft.changes_held;

  change.set_lamport(draft.own_lamport);
  change.set_kind(static_cast<std::uint32_t>(kind));
  const Bytes sealed = seal(draft.key, change.SerializeAsString(), draft.log.id.name().view());
  pack(draft.changes, sealed);
  draft.piece.head = next_point(draft.piece.head, draft.piece.epochs, sealed);

  const Link link{draft.piece.head, sealed};
  fold_new_links(store_, draft.log, draft.key, {&link, 1});
  return order_of(draft.own_lamport, link.point.hash);
}

Result<Writer::Draft> Writer::start_draft(const SpaceId& id, Kind kind) {
  const SpacePtr space = store_.space(id);
  if (!space) return fail(ErrorCode::not_found, "There is no such group on this device.");
  const bool outlives_closing = std::ranges::any_of(store_.views(), [&](const View& view) {
    return std::ranges::count(view.kinds_after_closing, kind) > 0;
  });
  MT_ASSIGN(auto sealing, space->sealing_for(store_.player(), outlives_closing ? Space::IfClosed::let_leaders
                                                                               : Space::IfClosed::refuse));

  Draft draft{.log = own_log(space), .key = sealing.key};
  const std::vector<Head> heads = heads_of(store_, draft.log.row);
  const Point end = heads.empty() ? draft.log.id.origin() : heads.back().point;
  draft.piece = {.parent = end,
                 .head = end,
                 .epochs = std::move(sealing.epochs),
                 .counted = space->is_member(store_.player()),
                 .folded = true};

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
  LogId id{space->id, store_.player(),
           db.value<WriterId>("SELECT writer FROM sync_replica").value_or(random<WriterId>())};
  if (find_log(store_, id.name())) id.writer = random<WriterId>();
  db.run("UPDATE sync_spaces SET writer = ? WHERE id = ?", id.writer, space->row);
  return create_log(store_, space, id);
}

void Writer::notice_own_change(const Log& log) {
  Database& db = store_.db();
  db.run("UPDATE sync_spaces SET writer = NULL WHERE id = ? AND writer = ?", log.space->row, log.id.writer);
  const bool was_writing = db.rows_changed() > 0;
  if (!was_writing && db.value<WriterId>("SELECT writer FROM sync_replica") != log.id.writer) return;
  db.run("UPDATE sync_replica SET is_copy = 1");
  renew_writer();
}

void Writer::renew_writer() {
  store_.db().run("UPDATE sync_replica SET writer = ?", random<WriterId>());
}

void Writer::flush() {
  if (!draft_) return;
  Draft draft = *std::exchange(draft_, std::nullopt);
  if (draft.changes.empty()) return;
  draft.piece.signature = store_.identity().key().sign(draft.log.id.statement(draft.piece.head));
  add_piece(store_, draft.log, draft.piece, draft.changes);
  store_.db().run("UPDATE sync_spaces SET own_lamport = ?, written = written + ? WHERE id = ?",
                  draft.own_lamport, draft.piece.length(), draft.log.space->row);
  put_at_risk(store_, draft.log.id, draft.piece.length());
}

}  // namespace mythtrail::sync
