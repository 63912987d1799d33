#include "game/device/studies/studies.h"

#include "game/device/groups/groups.h"
#include "game/device/groups/rights.h"
#include "game/device/kinds.h"
#include "game/device/payload.h"
#include "proto/game/space_math.pb.h"

namespace mythtrail::device {
namespace {

using space_math::Levels;

void fold_study_switch(sync::Database& db, const sync::Change& change) {
  const auto flip = parsed<pb::StudySwitch>(change.payload);
  if (!flip || !change.by_leader) return;
  db.run("INSERT INTO study_switches VALUES (?, ?, ?)", change.space, change.order, flip->running());
  for (const Levels arm : {Levels::fixed, Levels::generated}) {
    for (const Bytes& named : arm == Levels::fixed ? flip->fixed() : flip->generated()) {
      if (const auto player = PlayerId::from(named))
        db.run("REPLACE INTO study_arms VALUES (?, ?, ?, ?)", change.space, *player, change.order, arm);
    }
  }
}

void fold_study_attempt(sync::Database& db, const sync::Change& change) {
  const auto attempt = parsed<pb::StudyAttempt>(change.payload);
  if (!attempt || attempt->points() > space_math::most_points || attempt->shots() > space_math::most_shots)
    return;
  db.run("INSERT INTO study_attempts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", change.space, change.author,
         change.order, attempt->generated() ? Levels::generated : Levels::fixed, attempt->streak(),
         attempt->won(), attempt->points(), attempt->shots(), attempt->milliseconds());
}

// Answers to questions that a later version adds are dropped.
space_math::Survey survey_in(ByteView answers) {
  space_math::Survey survey;
  std::copy_n(answers.begin(), std::min(answers.size(), survey.answers.size()), survey.answers.begin());
  return survey;
}

void fold_study(sync::Database& db, const sync::Change& change) {
  if (change.kind == kind::study_switch) return fold_study_switch(db, change);
  if (change.kind == kind::study_attempt) return fold_study_attempt(db, change);
  const auto survey = parsed<pb::StudySurvey>(change.payload);
  if (!survey || !survey_in(survey->answers()).is_complete()) return;
  db.run("INSERT INTO study_surveys VALUES (?, ?, ?, ?)", change.space, change.author, change.order,
         sync::Binary{survey->answers()});
}

// Empty before the study has begun.
std::optional<bool> study_runs(sync::Database& db, const GroupId& group) {
  return db.value<bool>("SELECT running FROM study_switches WHERE space = ? ORDER BY ord DESC LIMIT 1",
                        group);
}

std::optional<space_math::Participant> participant_in(sync::Database& db, const GroupId& group,
                                                      const PlayerId& player) {
  const auto arm = db.value<Levels>("SELECT arm FROM study_arms WHERE space = ? AND player = ? ORDER BY ord",
                                    group, player);
  if (!arm) return std::nullopt;
  space_math::Participant participant{.id = player.hex(), .arm = *arm};
  // The arm of an attempt differs if two leaders' devices split the group before they had met.
  auto rows = db.query(R"(SELECT streak, won, points, shots, milliseconds FROM study_attempts
                          WHERE space = ? AND player = ? AND arm = ? ORDER BY ord)",
                       group, player, *arm);
  while (rows.next()) {
    participant.attempts.push_back({rows.get<std::uint64_t>(0), rows.get<bool>(1), rows.get<int>(2),
                                    rows.get<int>(3), space_math::Millis{rows.get<std::int64_t>(4)}});
  }
  if (const auto answers = db.value<Bytes>(
          "SELECT answers FROM study_surveys WHERE space = ? AND player = ? ORDER BY ord", group, player))
    participant.survey = survey_in(*answers);
  return participant;
}

// Everyone but the leaders, of whom this player must be one.
Result<std::vector<Member>> possible_participants(Device& device, const GroupId& group) {
  MT_TRY(check_is_leader(device.replica(), group, tr("run a study and see its report")));
  MT_ASSIGN(std::vector<Member> members, Groups(device).members(group));
  std::erase_if(members, [](const Member& member) { return member.leader; });
  return members;
}

}  // namespace

sync::View Studies::view() {
  return {.name = "studies",
          .tables = {"study_switches", "study_arms", "study_attempts", "study_surveys"},
          .schema = R"(CREATE TABLE study_switches (space BLOB, ord BLOB, running INTEGER,
                         PRIMARY KEY (space, ord)) WITHOUT ROWID;
                       CREATE TABLE study_arms (space BLOB, player BLOB, ord BLOB, arm INTEGER,
                         PRIMARY KEY (space, player, ord)) WITHOUT ROWID;
                       CREATE TABLE study_attempts (space BLOB, player BLOB, ord BLOB, arm INTEGER, streak INTEGER,
                         won INTEGER, points INTEGER, shots INTEGER, milliseconds INTEGER,
                         PRIMARY KEY (space, player, ord)) WITHOUT ROWID;
                       CREATE TABLE study_surveys (space BLOB, player BLOB, ord BLOB, answers BLOB,
                         PRIMARY KEY (space, player, ord)) WITHOUT ROWID)",
          .kinds = {kind::study_switch, kind::study_attempt, kind::study_survey},
          .fold = fold_study};
}

Result<> Studies::split(const GroupId& group, std::uint64_t seed) {
  return device_.replica().write([&](sync::Transaction& transaction) -> Result<> {
    MT_ASSIGN(const auto members, possible_participants(device_, group));
    if (members.size() < 2) {
      return fail(ErrorCode::refused,
                  "A study needs at least two members besides the leaders. Let them join, and sync.");
    }
    std::vector<Levels> taken;
    std::vector<PlayerId> newcomers;
    for (const Member& member : members) {
      const auto participant = participant_in(transaction.db(), group, member.id);
      participant ? taken.push_back(participant->arm) : newcomers.push_back(member.id);
    }
    if (newcomers.empty() && study_runs(transaction.db(), group).value_or(false)) return {};

    Rng rng(seed);
    const std::vector<Levels> arms = space_math::split_evenly(newcomers.size(), taken, rng);
    pb::StudySwitch flip;
    flip.set_running(true);
    for (std::size_t i = 0; i < arms.size(); ++i)
      *(arms[i] == Levels::fixed ? flip.add_fixed() : flip.add_generated()) = newcomers[i].copy();
    MT_TRY(transaction.append(group, kind::study_switch, flip.SerializeAsString()));
    return {};
  });
}

Result<> Studies::end(const GroupId& group) {
  return device_.replica().write([&](sync::Transaction& transaction) -> Result<> {
    MT_TRY(possible_participants(device_, group));
    if (!study_runs(transaction.db(), group).value_or(false))
      return fail(ErrorCode::refused, "No study is running in this group.");
    MT_TRY(transaction.append(group, kind::study_switch, pb::StudySwitch().SerializeAsString()));
    return {};
  });
}

Result<Study> Studies::read(const GroupId& group) {
  return device_.replica().read([&](sync::Database& db) -> Result<Study> {
    MT_ASSIGN(const auto members, possible_participants(device_, group));
    const std::optional<bool> runs = study_runs(db, group);
    Study study{.begun = runs.has_value(), .running = runs.value_or(false)};
    for (const Member& member : members) {
      auto participant = participant_in(db, group, member.id);
      study.newcomers += !participant;
      if (!participant) continue;
      participant->name = member.profile.name;
      study.participants.push_back(std::move(*participant));
    }
    return study;
  });
}

Result<std::optional<Enrolment>> Studies::enrolment() {
  return device_.replica().read([&](sync::Database& db) -> Result<std::optional<Enrolment>> {
    MT_ASSIGN(const auto groups, Groups(device_).list());
    for (const Group& group : groups) {
      if (!may_write(group) || !study_runs(db, group.id).value_or(false)) continue;
      if (const auto me = participant_in(db, group.id, device_.player())) {
        return Enrolment{group.id, group.charter.name, me->arm, static_cast<int>(me->attempts.size()),
                         me->survey.has_value()};
      }
    }
    return std::nullopt;
  });
}

Result<> Studies::record(const Enrolment& enrolled, const space_math::Attempt& attempt) {
  return device_.replica().write([&](sync::Transaction& transaction) -> Result<> {
    MT_ASSIGN(const auto now, enrolment());
    if (!now || now->group != enrolled.group || now->arm != enrolled.arm) return {};
    pb::StudyAttempt message;
    message.set_generated(enrolled.arm == Levels::generated);
    message.set_streak(attempt.streak);
    message.set_won(attempt.won);
    message.set_points(attempt.points);
    message.set_shots(attempt.shots);
    message.set_milliseconds(attempt.time.count());
    MT_TRY(transaction.append_confidential(enrolled.group, kind::study_attempt, message.SerializeAsString()));
    return {};
  });
}

Result<> Studies::answer(const GroupId& group, const space_math::Survey& survey) {
  if (!survey.is_complete()) return fail(ErrorCode::invalid, "Some questions still need an answer.");
  return device_.replica().write([&](sync::Transaction& transaction) -> Result<> {
    MT_ASSIGN(const auto now, enrolment());
    if (!now || now->group != group || !now->survey_due()) {
      return fail(ErrorCode::refused, "The survey is asked once, after {} levels of a running study.",
                  space_math::levels_before_survey);
    }
    pb::StudySurvey message;
    message.set_answers(Bytes(survey.answers.begin(), survey.answers.end()));
    MT_TRY(transaction.append_confidential(group, kind::study_survey, message.SerializeAsString()));
    return {};
  });
}

}  // namespace mythtrail::device
