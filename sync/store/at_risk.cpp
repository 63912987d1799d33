#include "sync/store/at_risk.h"

#include "sync/store/store.h"

namespace mythtrail::sync {
namespace {

bool tracks_risk(const Store& store, const Space& space) {
  return space.roster && !store.is_relay() && space.owner() != store.player();
}

}  // namespace

void put_at_risk(Store& store, const LogId& log, std::uint64_t changes) {
  if (changes == 0 || !tracks_risk(store, *store.space(log.space))) return;
  store.db().run("UPDATE sync_logs SET at_risk = at_risk + ?, at_risk_since = ? WHERE name = ?", changes,
                 store.next_revision(), log.name());
}

bool has_changes_at_risk(Store& store, const Space& group) {
  return tracks_risk(store, group) &&
         store.db()
             .value<bool>("SELECT 1 FROM sync_logs WHERE space = ? AND at_risk > 0", group.row)
             .has_value();
}

void mark_safe(Store& store, const SpaceId& group, Revision as_of, const std::set<Bytes>& left_out) {
  const SpacePtr space = store.space(group);
  if (!space) return;
  for (const Bytes& log : store.db().column<Bytes>(
           "SELECT name FROM sync_logs WHERE space = ? AND at_risk > 0 AND at_risk_since <= ?", space->row,
           as_of)) {
    if (!left_out.contains(log))
      store.db().run("UPDATE sync_logs SET at_risk = 0 WHERE name = ?", Binary{log});
  }
}

std::map<PlayerId, std::uint64_t> changes_at_risk(Store& store, const Space& group) {
  std::map<PlayerId, std::uint64_t> by_author;
  if (!tracks_risk(store, group)) return by_author;
  for (Rows rows = store.db().query("SELECT author, at_risk FROM sync_logs WHERE space = ? AND at_risk > 0",
                                    group.row);
       rows.next();) {
    const auto author = rows.get<PlayerId>(0);
    if (author == store.player() || (group.carries(author) && !group.roster->is_leader(author)))
      by_author[author] += rows.get<std::uint64_t>(1);
  }
  return by_author;
}

}  // namespace mythtrail::sync
