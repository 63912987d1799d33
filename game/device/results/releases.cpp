#include "game/device/results/releases.h"

#include "game/device/groups/rights.h"
#include "game/device/kinds.h"
#include "game/device/payload.h"
#include "game/device/results/report.h"
#include "proto/game/quest_log.pb.h"

namespace mythtrail::results {
namespace {

void fold_release(sync::Database& db, const sync::Change& change) {
  const auto release = device::parsed<pb::QuestRelease>(change.payload);
  const auto author = release ? device::PlayerId::from(release->author()) : std::nullopt;
  if (!author || !change.by_leader) return;
  db.run(R"(INSERT INTO quest_releases VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE
            SET (ord, message) = (?4, ?5) WHERE ?4 > ord)",
         change.space, *author, release->quest(), change.order, sync::Binary{change.payload});
}

void add_placings(const Report& report, const QuestReport& quest, pb::QuestRelease& message) {
  for (const Placing& placing : quest.ranking) {
    pb::QuestRelease::Placing& entry = *message.add_placings();
    entry.set_player(report.teams[placing.team].id.copy());
    entry.set_rank(placing.rank);
    entry.set_finished(placing.status == Status::finished);
    entry.set_stations_done(placing.stations_done);
  }
}

}  // namespace

sync::View Releases::view() {
  return {
      .name = "releases",
      .tables = {"quest_releases"},
      .schema = R"(CREATE TABLE quest_releases (space BLOB, author BLOB, quest TEXT, ord BLOB, message BLOB,
                         PRIMARY KEY (space, author, quest)))",
      .kinds = {device::kind::quest_release},
      .fold = fold_release};
}

Result<> Releases::set(const device::QuestRef& quest, Released what) {
  return device_.replica().write([&](sync::Transaction&) -> Result<> {
    MT_ASSIGN(const Report report, load_report(device_, quest.space));
    const auto found = std::ranges::find(report.quests, quest, &QuestReport::ref);
    if (found == report.quests.end())
      return fail(ErrorCode::not_found, "\"{}\" has no such quest.", report.group);
    pb::QuestRelease message;
    message.set_author(quest.author.copy());
    message.set_quest(quest.id);
    message.set_answers(what.answers);
    message.set_ranking(what.ranking);
    if (what.ranking) add_placings(report, *found, message);
    return device::append_as_leader(device_.replica(), quest.space, device::kind::quest_release,
                                    message.SerializeAsString(), tr("release results"));
  });
}

Result<Release> Releases::of(const device::QuestRef& quest) {
  return device_.replica().read([&](sync::Database& db) -> Result<Release> {
    const auto bytes =
        db.value<Bytes>("SELECT message FROM quest_releases WHERE (space, author, quest) = (?, ?, ?)",
                        quest.space, quest.author, quest.id);
    const auto message = device::parsed<pb::QuestRelease>(bytes.value_or("")).value_or(pb::QuestRelease());
    Release release{{message.ranking(), message.answers()}};
    for (const pb::QuestRelease::Placing& entry : message.placings()) {
      if (const auto player = device::PlayerId::from(entry.player())) {
        release.placings.push_back({*player, static_cast<int>(entry.rank()), entry.finished(),
                                    static_cast<int>(entry.stations_done())});
      }
    }
    return release;
  });
}

}  // namespace mythtrail::results
