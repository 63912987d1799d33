#include "sync/store/pieces.h"

#include "sync/limits.h"
#include "sync/store/store.h"

namespace mythtrail::sync {
namespace {

std::string select_pieces(std::string_view where) {
  return fmt::format(
      "SELECT id, first, parent, last, head, epochs, signature, counted, folded, length(changes) "
      "FROM sync_pieces WHERE {}",
      where);
}

Piece piece_in(const Rows& row) {
  return {.row = row.get<PieceRow>(0),
          .parent = {row.get<Position>(1) - 1, row.get<Hash>(2)},
          .head = {row.get<Position>(3), row.get<Hash>(4)},
          .epochs = row.get<Bytes>(5),
          .signature = row.get<Bytes>(6),
          .counted = row.get<bool>(7),
          .folded = row.get<bool>(8),
          .bytes = row.get<std::size_t>(9)};
}

void insert_piece(Database& db, LogRow log, Piece& piece, ByteView changes) {
  db.run(
      "INSERT INTO sync_pieces (log, first, last, parent, head, epochs, signature, counted, folded, changes) "
      "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      log, piece.parent.position + 1, piece.head.position, piece.parent.hash, piece.head.hash,
      Binary{piece.epochs}, Binary{piece.signature}, piece.counted, piece.folded, Binary{changes});
  piece.row = PieceRow{db.last_row()};
  piece.bytes = changes.size();
}

}  // namespace

std::optional<Log> find_log(Store& store, const LogName& name) {
  Rows row = store.db().query(
      "SELECT l.id, s.name, author, l.writer FROM sync_logs l JOIN sync_spaces s ON s.id = l.space WHERE "
      "l.name = ?",
      name);
  if (!row.next()) return std::nullopt;
  const LogId id{row.get<SpaceId>(1), row.get<PlayerId>(2), row.get<WriterId>(3)};
  return Log{row.get<LogRow>(0), id, store.stored_space(id.space)};
}

Log create_log(Store& store, const SpacePtr& space, const LogId& id) {
  store.db().run("INSERT INTO sync_logs (space, name, author, writer) VALUES (?, ?, ?, ?)", space->row,
                 id.name(), id.author, id.writer);
  return {LogRow{store.db().last_row()}, id, space};
}

std::vector<Log> logs_of(Store& store, const SpacePtr& space) {
  std::vector<Log> logs;
  for (Rows rows = store.db().query("SELECT id, author, writer FROM sync_logs WHERE space = ?", space->row);
       rows.next();) {
    logs.push_back({rows.get<LogRow>(0), {space->id, rows.get<PlayerId>(1), rows.get<WriterId>(2)}, space});
  }
  return logs;
}

std::vector<Head> heads_of(Store& store, LogRow log) {
  std::vector<Head> heads;
  for (Rows rows = store.db().query("SELECT position, hash, counted FROM sync_heads WHERE log = ?", log);
       rows.next();) {
    heads.push_back({{rows.get<Position>(0), rows.get<Hash>(1)}, rows.get<bool>(2)});
  }
  std::ranges::sort(heads);
  return heads;
}

void add_head(Store& store, LogRow log, const Head& head) {
  store.db().run("INSERT INTO sync_heads (log, hash, position, counted, revision) VALUES (?, ?, ?, ?, ?)",
                 log, head.point.hash, head.point.position, head.counted, store.next_revision());
}

void visit_pieces_backwards(Store& store, LogRow log, const std::function<bool(const Piece&)>& visit) {
  static const std::string sql = select_pieces("log = ? ORDER BY last DESC");
  for (Rows rows = store.db().query(sql, log); rows.next() && visit(piece_in(rows));) {
  }
}

std::vector<Piece> pieces_between(Store& store, LogRow log, Position first, Position last) {
  static const std::string sql = select_pieces("log = ?1 AND last BETWEEN ?2 AND ?3 + ?4 AND first <= ?3");
  std::vector<Piece> pieces;
  for (Rows rows = store.db().query(sql, log, first, last, limits::run_changes); rows.next();) {
    pieces.push_back(piece_in(rows));
  }
  return pieces;
}

Bytes changes_of(Store& store, const Piece& piece) {
  return store.db().value<Bytes>("SELECT changes FROM sync_pieces WHERE id = ?", piece.row).value_or("");
}

Bytes changes_between(Store& store, LogRow log, Position after, Point head) {
  std::vector<Bytes> backwards;
  for (Rows rows = store.db().query("SELECT head, first, parent, changes FROM sync_pieces "
                                    "WHERE log = ? AND last > ? AND last <= ? ORDER BY last DESC",
                                    log, after, head.position);
       head.position > after && rows.next();) {
    if (rows.get<Hash>(0) != head.hash) continue;
    head = {rows.get<Position>(1) - 1, rows.get<Hash>(2)};
    auto changes = rows.get<ByteView>(3);
    for (Position at = head.position; at < after; ++at) take_packed(changes);
    backwards.emplace_back(changes);
  }
  if (head.position > after) throw_damaged(tr("a log has lost some of its changes"));
  if (backwards.size() == 1) return std::move(backwards.front());
  Bytes changes;
  for (auto part = backwards.rbegin(); part != backwards.rend(); ++part) changes += *part;
  return changes;
}

std::vector<Link> links_of(const Piece& piece, ByteView changes) {
  auto links = follow(piece.parent, piece.epochs, changes);
  if (!links || links->back().point != piece.head) throw_damaged(tr("a change does not have its hash"));
  return std::move(*links);
}

std::optional<Piece> piece_with(Store& store, LogRow log, const Point& point) {
  static const std::string ending_there = select_pieces("log = ? AND last = ? AND head = ?");
  if (Rows row = store.db().query(ending_there, log, point.position, point.hash); row.next())
    return piece_in(row);

  for (const Piece& piece : pieces_between(store, log, point.position, point.position)) {
    if (piece.head.position == point.position) continue;
    const Bytes changes = changes_of(store, piece);
    if (links_of(piece, changes)[point.position - piece.parent.position - 1].point == point) return piece;
  }
  return std::nullopt;
}

Piece stored_piece(Store& store, const Log& log, const Point& point) {
  auto piece = piece_with(store, log.row, point);
  if (!piece) throw_damaged(tr("a log has lost some of its changes"));
  return std::move(*piece);
}

std::optional<SealedChange> sealed_change_at(Store& store, LogRow log, const Point& point) {
  Database& db = store.db();
  std::optional<PieceRow> holder;
  if (heads_of(store, log).size() == 1) {
    holder = db.value<PieceRow>(
        "SELECT id FROM sync_pieces WHERE log = ? AND last >= ? ORDER BY last LIMIT 1", log, point.position);
  } else if (const auto piece = piece_with(store, log, point)) {
    holder = piece->row;
  }
  Rows row = db.query("SELECT first, epochs, changes FROM sync_pieces WHERE id = ? AND first <= ?", holder,
                      point.position);
  if (!row.next()) return std::nullopt;
  auto changes = row.get<ByteView>(2);
  for (auto at = row.get<Position>(0); at < point.position; ++at) take_packed(changes);
  return SealedChange{row.get<Bytes>(1), Bytes(take_packed(changes).value_or(""))};
}

bool is_anchor(const Log& log, const Piece& piece) {
  return !piece.signature.empty() || log.space->vouched(log.id).contains(piece.head);
}

Piece split(Store& store, LogRow log, const Piece& piece, const Point& point) {
  if (piece.head == point) return piece;
  const Bytes changes = changes_of(store, piece);
  const std::size_t cut = links_of(piece, changes)[point.position - piece.parent.position - 1].end;
  store.db().run("UPDATE sync_pieces SET first = ?, parent = ?, changes = ? WHERE id = ?", point.position + 1,
                 point.hash, Binary{ByteView(changes).substr(cut)}, piece.row);
  Piece front = piece;
  front.head = point;
  front.signature.clear();
  insert_piece(store.db(), log, front, ByteView(changes).substr(0, cut));
  return front;
}

void add_piece(Store& store, const Log& log, Piece& piece, ByteView changes) {
  Database& db = store.db();
  insert_piece(db, log.row, piece, changes);
  // A counted head stays one when what follows it does not count.
  db.run("DELETE FROM sync_heads WHERE log = ? AND hash = ? AND counted = ?", log.row, piece.parent.hash,
         piece.counted);
  add_head(store, log.row, {piece.head, piece.counted});
  db.run("UPDATE sync_spaces SET changes = changes + ?, bytes = bytes + ? WHERE id = ?",
         piece.counted ? piece.length() : 0, changes.size(), log.space->row);
  if (piece.counted) return;
  db.run(
      "UPDATE sync_logs SET waiting_changes = waiting_changes + ?, waiting_bytes = waiting_bytes + ? WHERE "
      "id = ?",
      piece.length(), changes.size(), log.row);
}

}  // namespace mythtrail::sync
