#include "game/device/quests/deleted_runs.h"

#include "base/rng.h"
#include "game/device/groups/rights.h"
#include "game/device/kinds.h"
#include "game/device/payload.h"
#include "game/device/quests/editions.h"
#include "proto/game/quest_log.pb.h"

namespace mythtrail::device {
namespace {

std::uint64_t quest_tag(const QuestRef& ref) {
  return Rng::from(ref.author.copy() + ref.id).next();
}

Bytes deleted_run(const QuestRef& ref, const sync::Order& last_step) {
  pb::DeletedRun message;
  message.set_group(ref.space.copy());
  message.set_quest(quest_tag(ref));
  message.set_last_step(last_step.copy());
  return message.SerializeAsString();
}

}  // namespace

void fold_deleted_run(sync::Database& db, const sync::Change& change) {
  const auto message = parsed<pb::DeletedRun>(change.payload);
  if (!message) return;
  const auto group = sync::SpaceId::from(message->group());
  const auto last_step = sync::Order::from(message->last_step());
  if (!group || !last_step) return;
  db.run("INSERT OR IGNORE INTO deleted_runs VALUES (?, ?, ?, ?, ?)", change.space, change.author, *group,
         message->quest(), *last_step);
}

Result<> note_deleted_runs(sync::Replica& replica, const sync::SpaceId& group) {
  return replica.write([&](sync::Transaction& transaction) -> Result<> {
    std::vector<Bytes> notes;
    for (sync::Rows rows = transaction.db().query(R"(
             SELECT author, quest, max(ord) FROM quest_runs JOIN quest_steps USING (space, player, run)
             WHERE (space, player) = (?, ?) GROUP BY author, quest, writer)",
                                                  group, replica.player());
         rows.next();) {
      notes.push_back(deleted_run({group, rows.get<sync::PlayerId>(0), rows.get<std::string>(1)},
                                  rows.get<sync::Order>(2)));
    }
    for (const Bytes& note : notes) MT_TRY(transaction.append(replica.home(), kind::deleted_run, note));
    return {};
  });
}

Result<> report_deleted_runs(sync::Replica& replica) {
  return replica.write([&](sync::Transaction& transaction) -> Result<> {
    sync::Database& db = transaction.db();
    for (const sync::SpaceId& id : db.column<sync::SpaceId>(
             "SELECT DISTINCT played_in FROM deleted_runs WHERE space = ?", replica.home())) {
      if (const Result<sync::Group> group = replica.group(id); !group || !may_play(*group)) continue;
      for (const QuestRef& ref : quests_of_group(db, id)) {
        for (const sync::Order& last_step :
             db.column<sync::Order>(R"(
                 SELECT last_step FROM deleted_runs WHERE (space, player, played_in, quest) = (?1, ?2, ?3, ?4) EXCEPT
                 SELECT last_step FROM deleted_runs WHERE (space, player, played_in, quest) = (?3, ?2, ?3, ?4))",
                                    replica.home(), replica.player(), id, quest_tag(ref))) {
          MT_ASSIGN(const auto reader, further_reader(replica, id, ref.author));
          MT_TRY(transaction.append_confidential(id, kind::deleted_run, deleted_run(ref, last_step), reader));
        }
      }
    }
    return {};
  });
}

bool has_deleted_steps(sync::Database& db, const sync::PlayerId& player, const QuestRef& ref) {
  return db
      .value<bool>(R"(SELECT TRUE FROM deleted_runs WHERE (space, player, played_in, quest) = (?1, ?2, ?1, ?3)
                           AND last_step NOT IN (SELECT ord FROM quest_steps WHERE (space, player) = (?1, ?2)))",
                   ref.space, player, quest_tag(ref))
      .has_value();
}

}  // namespace mythtrail::device
