#include "sync/store/folding.h"

#include "sync/store/store.h"
#include "sync/store/unsealing.h"

namespace mythtrail::sync {
namespace {

// As SQLite's integers can hold it. Only a liar's counter is higher.
constexpr std::uint64_t highest_stored_lamport = INT64_MAX;

// Oldest first.
std::vector<Piece> pieces_of(Store& store, const Log& log,
                             const std::function<bool(const Piece&)>& is_wanted) {
  std::vector<Piece> pieces;
  visit_pieces_backwards(store, log.row, [&](const Piece& piece) {
    if (is_wanted(piece)) pieces.push_back(piece);
    return true;
  });
  std::reverse(pieces.begin(), pieces.end());
  return pieces;
}

// The changes that lead up to the points which the author's dismissals name.
std::set<Point> changes_before_dismissal(Store& store, const Log& log) {
  std::set<Point> led = log.space->led_until(log.id);
  if (led.empty()) return led;
  visit_pieces_backwards(store, log.row, [&](const Piece& piece) {
    const Bytes changes = changes_of(store, piece);
    const std::vector<Link> links = links_of(piece, changes);
    for (std::size_t at = links.size(); at-- > 0;) {
      if (led.contains(links[at].point)) led.insert(at > 0 ? links[at - 1].point : piece.parent);
    }
    return true;
  });
  return led;
}

bool takes(const View& view, Kind kind) {
  return std::ranges::find(view.kinds, kind) != view.kinds.end();
}

std::vector<Change> changes_for(const View& view, std::span<const Change> changes) {
  std::vector<Change> taken;
  std::ranges::copy_if(changes, std::back_inserter(taken),
                       [&](const Change& change) { return takes(view, change.kind); });
  return taken;
}

void run_view(const View& view, Database& db, std::span<const Change> changes) {
  if (view.fold_many) return view.fold_many(db, changes);
  for (const Change& change : changes) view.fold(db, change);
}

// Opens changes of one log, and runs views on them.
class LogFolder {
 public:
  LogFolder(Store& store, const Log& log, Database& db, std::span<const View> views)
      : store_(store), log_(log), db_(db), views_(views), unsealer_(store.identity(), log) {}

  // False if its key has not come.
  bool fold(const Piece& piece) {
    const auto key = log_.space->keys.sealing(piece.epochs);
    if (!key) return false;
    if (!before_dismissal_) before_dismissal_ = changes_before_dismissal(store_, log_);
    fold(*key, links_of(piece, changes_of(store_, piece)));
    return true;
  }

  void fold(const Key& key, std::span<const Link> links) {
    std::vector<Change> changes = unsealer_.open(key, links);
    note_standing(changes);
    std::set<Kind> kinds;
    for (const Change& change : changes) kinds.insert(change.kind);
    for (const View& view : views_) {
      const auto wanted = std::ranges::count_if(kinds, [&](Kind kind) { return takes(view, kind); });
      if (wanted == 0) continue;
      if (wanted == std::ssize(kinds)) {
        run_view(view, db_, changes);
      } else {
        run_view(view, db_, changes_for(view, changes));
      }
    }
  }

  // So that this device's next change comes after all that was folded.
  void raise_lamport() const {
    if (unsealer_.highest_lamport() == 0) return;
    store_.db().run("UPDATE sync_spaces SET highest_lamport = ?1 WHERE id = ?2 AND highest_lamport < ?1",
                    std::min(unsealer_.highest_lamport(), highest_stored_lamport), log_.space->row);
  }

 private:
  void note_standing(std::span<Change> changes) const {
    const Space& space = *log_.space;
    const bool owns = log_.id.author == space.owner();
    const bool leads = owns || space.roster->leadership().appointed().contains(log_.id.author);
    for (Change& change : changes) {
      change.by_owner = owns;
      change.by_leader = leads || (before_dismissal_ &&
                                   before_dismissal_->contains(point_of(change.position, change.order)));
      change.by_publisher = change.by_leader || space.charter.publishers == Publishers::everyone;
    }
  }

  Store& store_;
  const Log& log_;
  Database& db_;
  std::span<const View> views_;
  Unsealer unsealer_;
  std::optional<std::set<Point>> before_dismissal_;
};

void create_tables_of(Database& db, const View& view) {
  db.script(view.schema);
  // Fails for a table from which a deleted group could not be erased.
  for (const auto& table : view.tables) db.script(fmt::format("SELECT space FROM \"{}\" LIMIT 0", table));
  for (const auto* tables : {&view.tables, &view.inner_tables}) {
    for (const auto& table : *tables) {
      db.run("INSERT INTO sync_views (view, version, table_name) VALUES (?, ?, ?)", view.name, view.version,
             table);
    }
  }
}

// Those that it had when they were made, by whichever version.
void drop_tables_of(Database& db, const View& view) {
  for (const auto& table :
       db.column<std::string>("SELECT table_name FROM sync_views WHERE view = ?", view.name)) {
    if (const auto type = db.value<std::string>(
            "SELECT type FROM sqlite_schema WHERE name = ? COLLATE NOCASE AND type <> 'trigger'", table))
      db.script(fmt::format("DROP {} \"{}\"", *type, table));
  }
  db.run("DELETE FROM sync_views WHERE view = ?", view.name);
}

std::optional<int> stored_version(Store& store, const View& view) {
  return store.db().value<int>("SELECT version FROM sync_views WHERE view = ?", view.name);
}

}  // namespace

bool is_for_views(const Store& store, const Log& log, const Piece& piece) {
  return piece.counted || (log.id.author == store.player() && log.space->waits_to_be_let_in(log.id.author));
}

void fold_new_links(Store& store, const Log& log, const Key& key, std::span<const Link> links) {
  LogFolder folder(store, log, store.db(), store.views());
  folder.fold(key, links);
  folder.raise_lamport();
}

void fold_whole_space(Store& store, const SpacePtr& space, Database& db, std::span<const View> views) {
  if (space->keys.size() == 0) return;
  for (const Log& log : logs_of(store, space)) {
    LogFolder folder(store, log, db, views);
    const auto is_due = [&](const Piece& piece) { return is_for_views(store, log, piece); };
    for (const Piece& piece : pieces_of(store, log, is_due)) folder.fold(piece);
  }
}

void fold_unfolded_pieces(Store& store, const Log& log) {
  if (log.space->keys.size() == 0) return;
  LogFolder folder(store, log, store.db(), store.views());
  const auto is_due = [&](const Piece& piece) { return !piece.folded && is_for_views(store, log, piece); };
  for (const Piece& piece : pieces_of(store, log, is_due)) {
    if (folder.fold(piece)) store.db().run("UPDATE sync_pieces SET folded = 1 WHERE id = ?", piece.row);
  }
  folder.raise_lamport();
}

void fold_waiting_work(Store& store, const Log& log, const View& view) {
  LogFolder folder(store, log, store.db(), {&view, 1});
  for (const Piece& piece : pieces_of(store, log, std::not_fn(&Piece::counted))) folder.fold(piece);
}

void unfold_space(Store& store, const Space& space) {
  Database& db = store.db();
  for (const auto& table : db.column<std::string>(
           "SELECT table_name FROM sync_views, pragma_table_info(table_name) c WHERE c.name = 'space' "
           "COLLATE NOCASE "
           "AND table_name COLLATE NOCASE NOT IN (SELECT name FROM sqlite_schema WHERE type = 'view')")) {
    db.run(fmt::format("DELETE FROM \"{}\" WHERE space = ?", table), space.id);
  }
  db.run(
      "UPDATE sync_pieces SET folded = 0 WHERE folded AND log IN (SELECT id FROM sync_logs WHERE space = ?)",
      space.row);
}

void refold_space(Store& store, const SpacePtr& space) {
  unfold_space(store, *space);
  for (const Log& log : logs_of(store, space)) fold_unfolded_pieces(store, log);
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
  for (const View& view : outdated) drop_tables_of(db, view);
  for (const View& view : outdated) create_tables_of(db, view);
  if (store.is_relay()) return;
  for (const SpaceId& id : db.column<SpaceId>("SELECT name FROM sync_spaces")) {
    const SpacePtr space = store.stored_space(id);
    if (space->waits_to_be_let_in(store.player())) {
      // All views, since format 1 kept such a player's own work out of them.
      refold_space(store, space);
    } else if (!outdated.empty()) {
      fold_whole_space(store, space, db, outdated);
    }
  }
}

}  // namespace mythtrail::sync
