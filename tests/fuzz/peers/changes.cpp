// Changes that a member has sealed and signed, whatever they hold. They are folded, and then read as screens
// read them. An input names the device that gets them. Each field is a pb::Change, and its tag says whose it
// is.
#include <set>

#include "game/device/cards/decks.h"
#include "game/device/cards/market.h"
#include "game/device/cards/statistics.h"
#include "game/device/duels/tournaments.h"
#include "game/device/expeditions/trails.h"
#include "game/device/follow_up.h"
#include "game/device/geogame/session.h"
#include "game/device/groups/announcements.h"
#include "game/device/groups/chat.h"
#include "game/device/groups/roster.h"
#include "game/device/kinds.h"
#include "game/device/memory/records.h"
#include "game/device/payload.h"
#include "game/device/quests/quests.h"
#include "game/device/registry.h"
#include "game/device/results/sheets.h"
#include "game/device/scores/sharing.h"
#include "game/device/studies/studies.h"
#include "game/side/attention/report.h"
#include "game/side/crowd/result.h"
#include "game/side/space_math/sheets.h"
#include "proto/sync/log.pb.h"
#include "sync/crypto/identity.h"
#include "sync/store/run_intake.h"
#include "sync/store/store.h"
#include "tests/fuzz/harness/fields.h"
#include "tests/fuzz/peers/image.h"
#include "tests/fuzz/peers/school.h"
#include "tests/fuzz/targets.h"

namespace mythtrail::fuzz {
namespace {

namespace kind = device::kind;

enum Writer : std::uint32_t { teacher_in_group = 1, pupil_in_group, pupil_at_home };

struct Classroom {
  School school = (fix_entropy(1), School());
  Image teachers{school.teacher.replica()};
  Image pupils{school.pupil.replica()};

  static Classroom& get() {
    static Classroom room;
    return room;
  }
};

void deliver(device::Device& reader, const Field& change) {
  School& school = Classroom::get().school;
  sync::Store& author = (change.tag == teacher_in_group ? school.teacher : school.pupil).replica().store();
  const sync::SpaceId space = change.tag == pupil_at_home ? author.identity().home() : school.group;
  const sync::LogId log{space, author.player(), sync::random<sync::WriterId>()};
  const Bytes sealed = sync::seal(*author.space(space)->keys.sealing(""), change.bytes, log.name().view());
  sync::pb::Run run;
  encode(log, *run.mutable_log());
  sync::pack(*run.mutable_changes(), sealed);
  run.set_signature(author.identity().key().sign(log.statement(sync::next_point(log.origin(), "", sealed))));
  sure(reader.replica().write(
      [&](sync::Transaction&) { return sync::take_run(reader.replica().store(), run); }));
}

// No change, however wrong, may make a list fail. Only a single thing in it may be unusable.
void read_quests(device::Device& reader, const device::GroupId& group, bool is_teacher) {
  device::Quests quests(reader);
  sure(quests.unplayable());
  for (const device::QuestListing& listing : sure(quests.list())) {
    if (!listing.built_in) accepted(quests.state(listing.ref));
  }
  sure(quests.active());
  if (is_teacher) sure(device::Roster(reader).of(group));
  MT_CHECK(!results::workbook_of(sure(results::load_report(reader, group)), results::Ranking::shown).empty());
}

void read_collection(device::Device& reader) {
  sure(device::statistics(reader));
  for (const device::OwnedCard& owned : sure(device::Collection(reader).cards()))
    sure(cards::check(owned.card));
  sure(device::Decks(reader).list());
  accepted(device::Decks(reader).chosen());
  accepted(device::Market(reader).open_booster());
}

void read_duels(device::Device& reader, const device::GroupId& group) {
  device::Ladder ladder(reader);
  sure(ladder.standings(group));
  for (const device::DuelResult& result : sure(ladder.results(group))) sure(ladder.replay(group, result.id));
  sure(device::Tournaments(reader).list(group));
}

void read_scores(device::Device& reader, const device::GroupId& group, bool is_teacher) {
  device::Trails trails(reader);
  for (const device::GroupTrail& trail : sure(trails.list(group))) {
    while (auto claim = sure(trails.next_claim(trail))) {
      device::ClaimCheck check(std::move(*claim));
      while (!check.work()) {
      }
      sure(trails.keep(check));
    }
    sure(trails.board(trail));
  }
  device::Scores scores(reader);
  sure(scores.leaderboard(group, "memory"));
  sure(device::MemoryRecords(reader).skill());
  for (const device::Score& score : sure(scores.history(attention::game_name))) {
    const attention::Report report = attention::decode_report(score.detail).value_or(attention::Report());
    MT_CHECK(report.percent_right() <= 100 && report.points() >= 0);
  }
  for (const device::GroupScore& posted : sure(scores.posted(group, crowd::game_name)))
    MT_CHECK(crowd::decode_result(posted.score.detail).value_or(crowd::TeamResult()).hits >= 0);
  if (is_teacher) sure(device::Sharing(reader).shared_in(group));
}

void read_geogames(device::Device& reader) {
  for (const device::GeoMatch& match : sure(device::Geogames(reader).list())) {
    sure(geogame::check(match.setup));
    const device::WallTime soon{std::chrono::minutes(1)};
    auto session = device::GeoSession::open(reader, match.ref, geogame::Driver::hand, soon);
    if (accepted(session)) sure(session->keep_up(soon));
    const geogame::Match settled = geogame::settle(match.setup.terms, match.notes, geogame::longest_match);
    MT_CHECK(settled.claims.size() <= match.notes.x.size() + match.notes.o.size());
  }
}

void read_views(device::Device& reader, const std::set<sync::Kind>& kinds, bool is_teacher) {
  const device::GroupId& group = Classroom::get().school.group;
  const auto any = [&](auto... wanted) { return (kinds.contains(wanted) || ...); };
  if (any(kind::profile, kind::rename, kind::chat, kind::chat_switch, kind::chat_hiding,
          kind::announcement)) {
    sure(device::Announcements(reader).pending());
    sure(device::Groups(reader).members(group));
    sure(device::Chat(reader).log(group, 10));
  }
  if (any(kind::quest_piece, kind::quest_codes, kind::quest_step, kind::deleted_run, kind::quest_release,
          kind::team_note, kind::receipt, kind::quest_key, kind::quest_decisions, kind::first_station))
    read_quests(reader, group, is_teacher);
  if (any(kind::reward, kind::deck)) read_collection(reader);
  if (any(kind::duel_piece, kind::tournament, kind::season)) read_duels(reader, group);
  if (any(kind::score, kind::shared_progress)) read_scores(reader, group, is_teacher);
  if (any(kind::geogame_offer, kind::geogame_note)) read_geogames(reader);
  if (any(kind::study_switch, kind::study_attempt, kind::study_survey)) {
    sure(device::Studies(reader).enrolment());
    if (is_teacher)
      MT_CHECK(!space_math::workbook(sure(device::Studies(reader).read(group)).participants).empty());
  }
}

bool fold_changes(ByteView input) {
  const auto [name, rest] = split_name(input);
  const bool is_teacher = name == "teacher";
  const Classroom& room = Classroom::get();
  fix_entropy(2);
  device::Device reader = sure(device::Device::open((is_teacher ? room.teachers : room.pupils).fresh_copy()));
  std::set<sync::Kind> kinds;
  for (const Field& change : fields_of(rest)) {
    deliver(reader, change);
    if (const auto plain = device::parsed<sync::pb::Change>(change.bytes))
      kinds.insert(sync::Kind{plain->kind()});
  }
  if (kinds.empty()) return false;
  sure(device::follow_up(reader));
  read_views(reader, kinds, is_teacher);
  sure(reader.verify());
  return true;
}

// Each change of the school once more: first as the latest of all, and then as the earliest.
std::vector<Bytes> change_seeds() {
  Classroom& room = Classroom::get();
  std::vector<sync::Kind> all_kinds;
  for (const sync::View& view : device::all_views())
    all_kinds.insert(all_kinds.end(), view.kinds.begin(), view.kinds.end());
  std::vector<Bytes> seeds;
  std::set<sync::Kind> seen;
  const auto copy = [&](sync::Database&, const sync::Change& change) {
    const Writer writer = change.space != room.school.group ? pupil_at_home
                          : change.by_owner                 ? teacher_in_group
                                                            : pupil_in_group;
    if (!seen.insert(change.kind).second && change.kind == kind::study_attempt) return;
    for (const bool latest : {true, false}) {
      sync::pb::Change again;
      again.set_lamport(latest ? 100 : 1);
      again.set_kind(static_cast<std::uint32_t>(change.kind));
      again.set_payload(Bytes(change.payload));
      const bool for_teacher = writer != pupil_at_home && latest == (writer == pupil_in_group);
      seeds.push_back(
          named(for_teacher ? "teacher" : "pupil", message_of({{writer, again.SerializeAsString()}})));
    }
  };
  std::vector<sync::View> views = device::all_views();
  views.push_back({.name = "seeds", .kinds = all_kinds, .fold = copy});
  sure(sync::Replica::open(room.pupils.fresh_copy(), views));
  // A new kind of change needs its place in the school.
  MT_CHECK(seen == std::set(all_kinds.begin(), all_kinds.end()));
  return seeds;
}

}  // namespace

Target changes_target() {
  return {"changes", fold_changes, change_seeds, [](ByteView) { return true; }};
}

}  // namespace mythtrail::fuzz
