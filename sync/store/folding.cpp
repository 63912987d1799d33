#include "sync/store/folding.h"

#include "proto/sync/log.pb.h"
#include "sync/store/store.h"

namespace mythtrail::sync {
namespace {

// As SQLite's integers can hold it. Only a liar's counter is higher.
constexpr std::uint64_t highest_stored_lamport = INT64_MAX;

std::vector<Piece> counted_pieces(Store& store, const Log& log) {
  std::vector<Piece> pieces;
  visit_pieces_backwards(store, log.row, [&](const Piece& piece) {
    if (piece.counted) pieces.push_back(piece);
    return true;
  });
  std::reverse(pieces.begin(), pieces.end());
  return pieces;
}

std::optional<int> stored_version(Store& store, const View& view) {
  return store.db().value<int>("SELECT version FROM sync_views WHERE view = ?", view.name);
}

}  // namespace

Order order_of(std::uint64_t lamport, const Hash& change) {
  Order order;
  std::ranges::copy(change.bytes, std::ranges::copy(big_endian(lamport).bytes, order.bytes.begin()).out);
  return order;
}

std::uint64_t fold_links(Database& db, std::span<const View> views, const Log& log, const Key& key,
                         std::span<const Link> links) {
  const LogName name = log.id.name();
  Change change{
      .space = log.id.space, .author = log.id.author, .by_owner = log.id.author == log.space->owner()};
  change.by_publisher = change.by_owner || log.space->charter.publishers == Publishers::everyone;

  std::uint64_t highest = 0;
  Bytes plain;
  pb::Change message;
  for (const Link& link : links) {
    if (!unseal(key, link.sealed, name.view(), plain) || !message.ParseFromString(plain)) continue;
    highest = std::max(highest, message.lamport());
    change.order = order_of(message.lamport(), link.point.hash);
    change.kind = Kind{message.kind()};
    change.payload = message.payload();
    for (const View& view : views) {
      if (std::ranges::find(view.kinds, change.kind) != view.kinds.end()) view.fold(db, change);
    }
  }
  return highest;
}

void fold_new_links(Store& store, const Log& log, const Key& key, std::span<const Link> links) {
  const std::uint64_t highest = fold_links(store.db(), store.views(), log, key, links);
  store.db().run("UPDATE sync_spaces SET highest_lamport = max(highest_lamport, ?) WHERE id = ?",
                 std::min(highest, highest_stored_lamport), log.space->row);
}

void fold_whole_space(Store& store, const SpacePtr& space, Database& db, std::span<const View> views) {
  if (space->keys.size() == 0) return;
  for (const Log& log : logs_of(store, space)) {
    for (const Piece& piece : counted_pieces(store, log)) {
      if (const auto key = space->keys.sealing(piece.epochs)) {
        fold_links(db, views, log, *key, links_of(piece, changes_of(store, piece)));
      }
    }
  }
}

void fold_waiting_pieces(Store& store, const Log& log) {
  if (log.space->keys.size() == 0) return;
  for (const Piece& piece : counted_pieces(store, log)) {
    const auto key = piece.folded ? std::nullopt : log.space->keys.sealing(piece.epochs);
    if (!key) continue;
    fold_new_links(store, log, *key, links_of(piece, changes_of(store, piece)));
    store.db().run("UPDATE sync_pieces SET folded = 1 WHERE id = ?", piece.row);
  }
}

void unfold_space(Store& store, const Space& space) {
  Database& db = store.db();
  for (const auto& table : db.column<std::string>("SELECT table_name FROM sync_views")) {
    db.run(fmt::format("DELETE FROM \"{}\" WHERE space = ?", table), space.id);
  }
  db.run(
      "UPDATE sync_pieces SET folded = 0 WHERE folded AND log IN (SELECT id FROM sync_logs WHERE space = ?)",
      space.row);
}

void mark_neglected_views(Store& store) {
  for (Rows rows =
           store.db().query("SELECT view, max(version) FROM sync_views WHERE version > 0 GROUP BY view");
       rows.next();) {
    const auto kept_up = [&](const View& view) {
      return view.name == rows.get<std::string_view>(0) && view.version == rows.get<int>(1);
    };
    if (std::ranges::none_of(store.views(), kept_up)) {
      store.db().run("UPDATE sync_views SET version = 0 WHERE view = ?", rows.get<std::string>(0));
    }
  }
}

Result<Lag> lag_of_views(Store& store) {
  Lag lag = Lag::none;
  for (const View& view : store.views()) {
    const auto version = stored_version(store, view);
    if (version > view.version) {
      return fail(
          ErrorCode::too_new,
          "This replica was last opened by a newer version of the program, and was left as it is. Update "
          "the program to open it.");
    }
    if (version != view.version) lag = std::max(lag, version > 0 ? Lag::version : Lag::views);
  }
  return lag;
}

void rebuild_outdated_views(Store& store) {
  Database& db = store.db();
  std::vector<View> outdated;
  for (const View& view : store.views()) {
    if (stored_version(store, view) != view.version) outdated.push_back(view);
  }
  // All go first, since a table may have moved from one view to another.
  for (const View& view : outdated) {
    for (const auto& table :
         db.column<std::string>("SELECT table_name FROM sync_views WHERE view = ?", view.name)) {
      db.script(fmt::format("DROP TABLE IF EXISTS \"{}\"", table));
    }
    db.run("DELETE FROM sync_views WHERE view = ?", view.name);
  }
  for (const View& view : outdated) {
    db.script(view.schema);
    for (const auto& table : view.tables) {
      db.run("INSERT INTO sync_views (view, version, table_name) VALUES (?, ?, ?)", view.name, view.version,
             table);
    }
  }
  if (outdated.empty()) return;
  for (const SpaceId& id : db.column<SpaceId>("SELECT name FROM sync_spaces")) {
    fold_whole_space(store, store.space(id), db, outdated);
  }
}

}  // namespace mythtrail::sync
