#include "game/device/duels/seasons.h"

#include "game/device/groups/rights.h"
#include "game/device/kinds.h"

namespace mythtrail::device {

sync::View Seasons::view() {
  return {.name = "seasons",
          .tables = {"seasons"},
          .schema = "CREATE TABLE seasons (space BLOB, ord BLOB, PRIMARY KEY (space, ord)) WITHOUT ROWID",
          .kinds = {kind::season},
          .fold = [](sync::Database& db, const sync::Change& change) {
            if (change.by_leader) db.run("INSERT INTO seasons VALUES (?, ?)", change.space, change.order);
          }};
}

Result<> Seasons::begin(const GroupId& group) {
  return append_as_leader(device_.replica(), group, kind::season, "", tr("begin a season"));
}

Result<std::vector<SeasonId>> Seasons::list(const GroupId& group) {
  return device_.replica().read([&](sync::Database& db) -> Result<std::vector<SeasonId>> {
    auto all = db.column<SeasonId>("SELECT ord FROM seasons WHERE space = ? ORDER BY ord", group);
    all.insert(all.begin(), SeasonId());
    return all;
  });
}

Result<SeasonId> Seasons::latest(const GroupId& group) {
  return list(group).map([](const std::vector<SeasonId>& all) { return all.back(); });
}

}  // namespace mythtrail::device
