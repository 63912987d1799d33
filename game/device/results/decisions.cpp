#include "game/device/results/decisions.h"

#include <algorithm>

#include "base/typeset.h"
#include "game/device/groups/rights.h"
#include "game/device/kinds.h"
#include "game/device/payload.h"
#include "game/device/quests/editions.h"
#include "proto/game/quest_marks.pb.h"

namespace mythtrail::results {
namespace {

void fold_decisions(sync::Database& db, const sync::Change& change) {
  const auto message = device::parsed<pb::QuestDecisions>(change.payload);
  const auto author = message ? device::PlayerId::from(message->author()) : std::nullopt;
  if (!author || !device::may_publish_for(change, *author)) return;
  db.run("INSERT INTO quest_decisions VALUES (?, ?, ?, ?, ?, ?)", change.space, *author, message->quest(),
         sync::Binary{message->released_to()}, change.order, sync::Binary{change.payload});
}

pb::QuestDecisions decisions_on(const device::QuestRef& ref) {
  pb::QuestDecisions message;
  message.set_author(ref.author.copy());
  message.set_quest(ref.id);
  return message;
}

std::optional<Bytes> released_copy(sync::Database& db, const device::QuestRef& ref,
                                   const device::PlayerId& team) {
  return db.value<Bytes>(R"(SELECT message FROM quest_decisions
                            WHERE (space, author, quest, released_to) = (?, ?, ?, ?) ORDER BY ord DESC LIMIT 1)",
                         ref.space, ref.author, ref.id, team);
}

quest::Points within_reason(std::int64_t hundredths) {
  return {std::clamp(hundredths, -quest::Points::whole(quest::max_points).hundredths,
                     quest::Points::whole(quest::max_points).hundredths)};
}

// Takes decisions in log order, and renumbers them for one version.
class DecisionReader {
 public:
  DecisionReader(sync::Database& db, const quest::Quest& quest, device::QuestVersions& versions)
      : db_(db), quest_(quest), versions_(versions) {
    for (quest::Item& item : quest::items_of(quest)) items_.insert(std::move(item));
  }

  void read(ByteView bytes) {
    const auto message = device::parsed<pb::QuestDecisions>(bytes).value_or(pb::QuestDecisions());
    for (const pb::Decision& decision : message.decisions()) {
      if (decision.has_accept()) take(decision.accept());
      if (decision.has_set_points()) take(decision.set_points());
      if (decision.has_bonus()) take(decision.bonus());
      if (decision.has_accept_check_ins())
        team(decision.accept_check_ins().player()).check_ins_accepted =
            !decision.accept_check_ins().withdrawn();
    }
  }

  Decisions decisions() && { return std::move(decisions_); }

 private:
  quest::TeamDecisions& team(ByteView player) {
    return decisions_.teams[device::PlayerId::from(player).value_or(device::PlayerId())];
  }

  const quest::Quest* version_of(const pb::Decision::Item& message) {
    const auto version = device::QuestVersion::from(message.version());
    return version ? versions_.get(db_, *version).get() : nullptr;
  }

  std::optional<quest::Item> item_of(const pb::Decision::Item& message) {
    const quest::Quest* then = version_of(message);
    if (then == nullptr) return std::nullopt;
    quest::Item item;
    quest::Counterparts& counterparts = versions_.counterparts(db_);
    if (message.has_question()) {
      const auto now = counterparts.find(*then, {message.station(), message.question()}, quest_);
      if (now) item = {now->station, now->index};
    } else if (const quest::Station* task = counterparts.find_task(*then, message.station(), quest_)) {
      item = {task->id};
    }
    return items_.contains(item) ? std::optional(item) : std::nullopt;
  }

  void take(const pb::Decision::Accept& message) {
    const std::optional<quest::Item> item = item_of(message.item());
    if (!item || !item->question) return;
    const quest::Answer answer = versions_.counterparts(db_).restate(
        *version_of(message.item()), {message.item().station(), message.item().question()},
        {message.answer().begin(), message.answer().end()}, quest_);
    std::vector<quest::Answer>& accepted = decisions_.accepted[*item];
    std::erase_if(accepted, [&](const quest::Answer& earlier) {
      return quest::is_same_answer(*quest::question_of(quest_, *item), earlier, answer);
    });
    if (!message.withdrawn()) accepted.push_back(answer);
  }

  void take(const pb::Decision::SetPoints& message) {
    const std::optional<quest::Item> item = item_of(message.item());
    if (!item) return;
    std::map<quest::Item, quest::Points>& points = team(message.player()).points;
    points.erase(*item);
    // A fix may have made the item worth less.
    if (message.has_hundredths())
      points[*item] = std::min(within_reason(message.hundredths()), quest::worth_of(quest_, *item));
  }

  void take(const pb::Decision::Bonus& message) {
    std::map<std::string, quest::Points>& bonuses = team(message.player()).bonuses;
    const std::string remark = typeset::bare(message.remark());
    bonuses.erase(remark);
    if (message.hundredths() != 0) bonuses[remark] = within_reason(message.hundredths());
  }

  sync::Database& db_;
  const quest::Quest& quest_;
  device::QuestVersions& versions_;
  std::set<quest::Item> items_;
  Decisions decisions_;
};

}  // namespace

sync::View decisions_view() {
  return {
      .name = "decisions",
      .tables = {"quest_decisions"},
      .schema =
          R"(CREATE TABLE quest_decisions (space BLOB, author BLOB, quest TEXT, released_to BLOB, ord BLOB,
                         message BLOB, PRIMARY KEY (space, author, quest, released_to, ord)))",
      .kinds = {device::kind::quest_decisions},
      .fold = fold_decisions,
      .kinds_after_closing = {device::kind::quest_decisions}};
}

void encode(const device::QuestVersion& version, const quest::Item& item, pb::Decision::Item& message) {
  message.set_version(version.copy());
  message.set_station(item.station);
  if (item.question) message.set_question(static_cast<std::uint32_t>(*item.question));
}

Result<> store_decision(sync::Replica& replica, const device::QuestRef& ref, const pb::Decision& decision) {
  pb::QuestDecisions message = decisions_on(ref);
  *message.add_decisions() = decision;
  return replica.write([&](sync::Transaction& transaction) -> Result<> {
    MT_TRY(device::check_supervises(replica, ref));
    MT_ASSIGN(const auto reader, device::further_reader(replica, ref.space, ref.author));
    MT_TRY(transaction.append_confidential(ref.space, device::kind::quest_decisions,
                                           message.SerializeAsString(), reader));
    return {};
  });
}

Result<> release_decisions(sync::Replica& replica, const device::QuestRef& ref,
                           const device::QuestVersion& version, const device::PlayerId& team,
                           const Decisions& decided) {
  pb::QuestDecisions message = decisions_on(ref);
  message.set_released_to(team.copy());
  for (const auto& [item, answers] : decided.accepted) {
    for (const quest::Answer& answer : answers) {
      pb::Decision::Accept& accept = *message.add_decisions()->mutable_accept();
      encode(version, item, *accept.mutable_item());
      accept.mutable_answer()->Assign(answer.begin(), answer.end());
    }
  }
  const auto found = decided.teams.find(team);
  const quest::TeamDecisions own = found != decided.teams.end() ? found->second : quest::TeamDecisions();
  for (const auto& [item, points] : own.points) {
    pb::Decision::SetPoints& set = *message.add_decisions()->mutable_set_points();
    encode(version, item, *set.mutable_item());
    set.set_player(team.copy());
    set.set_hundredths(points.hundredths);
  }
  for (const auto& [remark, points] : own.bonuses) {
    pb::Decision::Bonus& bonus = *message.add_decisions()->mutable_bonus();
    bonus.set_player(team.copy());
    bonus.set_remark(remark);
    bonus.set_hundredths(points.hundredths);
  }
  if (own.check_ins_accepted) message.add_decisions()->mutable_accept_check_ins()->set_player(team.copy());

  return replica.write([&](sync::Transaction& transaction) -> Result<> {
    const Bytes payload = message.SerializeAsString();
    const std::optional<Bytes> earlier = released_copy(transaction.db(), ref, team);
    if (earlier ? *earlier == payload : message.decisions().empty()) return {};
    MT_TRY(transaction.append_confidential(ref.space, device::kind::quest_decisions, payload, team));
    return {};
  });
}

Decisions load_decisions(sync::Database& db, const device::QuestRef& ref, const quest::Quest& quest,
                         device::QuestVersions& versions,
                         const std::optional<device::PlayerId>& released_to) {
  DecisionReader reader(db, quest, versions);
  const std::vector<Bytes> messages =
      released_to
          ? std::vector{released_copy(db, ref, *released_to).value_or("")}
          : db.column<Bytes>(R"(SELECT message FROM quest_decisions WHERE (space, author, quest) = (?, ?, ?)
                                        AND ifnull(length(released_to), 0) = 0 ORDER BY ord)",
                             ref.space, ref.author, ref.id);
  for (const Bytes& message : messages) reader.read(message);
  return std::move(reader).decisions();
}

}  // namespace mythtrail::results
