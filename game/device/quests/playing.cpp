// Starting a run, moving, and the steps at stations.
#include <algorithm>

#include "base/text.h"
#include "game/device/quests/deleted_runs.h"
#include "game/device/quests/first_stations.h"
#include "game/device/quests/quests.h"
#include "game/device/quests/start_code.h"
#include "game/device/quests/stepping.h"
#include "game/rules/files/faults.h"
#include "game/rules/quest/enemy_deck.h"
#include "game/rules/quest/stations/types.h"
#include "proto/game/quest_log.pb.h"

namespace mythtrail::device {
namespace {

using quest::Station;
using quest::Step;

// A built-in quest is copied into the home, so that its run outlives an update of the game.
Result<QuestVersion> version_to_start(sync::Replica& replica, sync::Database& db, const QuestRef& ref) {
  if (const std::optional<Edition> built_in = built_in_edition(replica, ref)) {
    return store_edition(replica, ref, *built_in, {});
  }
  return newest_version(db, ref);
}

Result<> begin_run(Device& device, sync::Database& db, const QuestRef& ref, std::uint32_t attempt,
                   std::string_view code) {
  sync::Replica& replica = device.replica();
  MT_ASSIGN(const QuestVersion version, version_to_start(replica, db, ref));
  MT_ASSIGN(const Edition edition, load_edition(db, ref, version));
  if (needs_start_code(device, ref, *edition.quest)) MT_TRY(check_start_code(ref, edition, code));
  MT_ASSIGN(const std::uint32_t entry, FirstStations(device).own_entry(ref, *edition.quest));
  const RunId run{ref, version, attempt};
  pb::QuestStep message = run.heading();
  message.mutable_start()->set_ring_entry(entry);
  return append_step(replica, run, std::move(message));
}

Result<> check_fix(const geo::Fix& fix) {
  if (geo::on_earth(fix.at) && fix.error_metres >= 0) return {};
  return fail(ErrorCode::invalid, "That position is not on the Earth. Check where it came from.");
}

// Tells every run under way of the way that the player has come.
Result<> follow(Device& device, sync::Database& db, std::span<const geo::Fix> fixes) {
  if (fixes.empty()) return {};
  for (const geo::Fix& fix : fixes) MT_TRY(check_fix(fix));
  MT_ASSIGN(std::vector<Play> plays, runs_under_way(device, db));
  for (Play& play : plays) {
    for (const geo::Fix& fix : fixes) play.whereabouts().observe(fix);
    play.store_whereabouts(false);
  }
  store_last_fix(db, fixes.back());
  return {};
}

// The part of `track` that takes the player to `station`, from where they last left the track.
Result<std::span<const geo::Fix>> leg_to(Play& play, std::span<const geo::Fix> track,
                                         const Station& station) {
  if (!play.quest().allows(quest::CheckIn::gps)) {
    return fail(ErrorCode::refused, "This quest does not let GPS check in. Use one of its other ways.");
  }
  const Spot goal{station.id, play.progress(station).opened && quest::target_of(station) != nullptr};
  Whereabouts& whereabouts = play.whereabouts();
  std::size_t& walked = whereabouts.walked(track);
  const std::size_t from = walked;
  while (!whereabouts.arrival(goal)) {
    if (walked >= track.size()) {
      return fail(ErrorCode::refused,
                  "The track ends without reaching {}{}: {} of its {} points were left. Use a track that "
                  "passes there.",
                  goal.target ? tr("the target of ") : "", files::quoted(station.id), track.size() - from,
                  track.size());
    }
    whereabouts.observe(track[walked++]);
  }
  return track.subspan(from, walked - from);
}

Result<> use_code(Play& play, const FoundCode& code) {
  MT_ASSIGN(const Station* station, play.reachable(code.station));
  if (play.progress(*station).done) return {};
  if (code.purpose == CodePurpose::release)
    return play.commit({.kind = Step::Kind::released, .station = station->id});
  if (!play.quest().allows(quest::CheckIn::code)) {
    return fail(ErrorCode::refused, "This quest does not let codes check in. Go to the station instead.");
  }
  play.whereabouts().arrive_by_code({station->id, code.purpose == CodePurpose::target});
  return {};
}

Result<Enemy> enemy_of(const quest::Fight& fight) {
  MT_ASSIGN(const ai::Level level, ai::parse_level(quest::name_of(fight.level)));
  return Enemy{fight.enemy, fight.picture, level, quest::enemy_deck(fight),
               fight.trick ? fight.trick->perks : fight::Perks()};
}

}  // namespace

const StationState* RunState::find(std::string_view station) const {
  const std::string wanted = folded(station);
  for (const std::vector<StationState>* states : {&open, &done}) {
    for (const StationState& state : *states) {
      if (folded(state.station->id) == wanted) return &state;
    }
  }
  return nullptr;
}

Result<RunState> Quests::start(const QuestRef& ref, const Start& how) {
  if (how.origin) MT_TRY(check_fix({*how.origin}));
  return device_.replica().write([&](sync::Transaction& transaction) -> Result<RunState> {
    sync::Database& db = transaction.db();
    if (!latest_run(db, device_.player(), ref)) {
      MT_TRY(begin_run(device_, db, ref, 1, how.code));
    } else if (how.again) {
      MT_ASSIGN(Play last, Play::latest(device_, db, ref));
      MT_TRY(last.catch_up());
      if (last.finished()) MT_TRY(begin_run(device_, db, ref, last.id().attempt + 1, how.code));
    }
    return with_run(device_, ref, [&](Play& play) {
      if (how.origin && play.whereabouts().needs_origin()) {
        play.whereabouts().set_origin(*how.origin);
        if (const std::optional<geo::Fix> fix = confirmed_fix(db)) play.whereabouts().observe(*fix);
      }
      return play.catch_up();
    });
  });
}

Result<RunState> Quests::state(const QuestRef& ref) {
  return device_.replica().read([&](sync::Database& db) -> Result<RunState> {
    MT_ASSIGN(const Play play, Play::latest(device_, db, ref));
    return play.state();
  });
}

Result<std::vector<RunState>> Quests::active() {
  return device_.replica().read([&](sync::Database& db) -> Result<std::vector<RunState>> {
    MT_ASSIGN(const std::vector<Play> plays, runs_under_way(device_, db));
    std::vector<RunState> states;
    for (const Play& play : plays) {
      if (play.finished()) continue;
      MT_ASSIGN(states.emplace_back(), play.state());
    }
    return states;
  });
}

Result<std::size_t> Quests::active_count() {
  return active().map([](const std::vector<RunState>& states) { return states.size(); });
}

Result<> Quests::catch_up() {
  return device_.replica().write([&](sync::Transaction& transaction) -> Result<> {
    MT_ASSIGN(std::vector<Play> plays, runs_under_way(device_, transaction.db()));
    for (Play& play : plays) MT_TRY(play.catch_up());
    return report_deleted_runs(device_.replica());
  });
}

Result<std::optional<geo::Fix>> Quests::position() {
  return device_.replica().read(
      [](sync::Database& db) -> Result<std::optional<geo::Fix>> { return last_fix(db); });
}

Result<> Quests::move(const geo::Fix& fix) {
  return device_.replica().write([&](sync::Transaction& transaction) {
    return follow(device_, transaction.db(), {&fix, 1});
  });
}

Result<RunState> Quests::bring_here(const QuestRef& ref) {
  MT_ASSIGN(const std::optional<geo::Fix> player, position());
  if (!player) return fail(ErrorCode::refused, "Your position is not known. Say where you are first.");
  return with_run(device_, ref, [&](Play& play) -> Result<> {
    if (!play.quest().anywhere) return fail(ErrorCode::refused, "This quest plays in one place. Go there.");
    MT_ASSIGN(const RunState state, play.state());
    const Station& last = state.done.empty() ? play.quest().start() : *state.done.back().station;
    const auto offset = std::get<geo::Offset>(last.at);
    play.whereabouts().lay_out_anew(geo::moved(player->at, {-offset.east, -offset.north}));
    play.whereabouts().observe(*player);
    return {};
  });
}

Result<RunState> Quests::walk(const QuestRef& ref, std::span<const geo::Fix> track,
                              std::string_view station) {
  return device_.replica().write([&](sync::Transaction& transaction) {
    return at_station(device_, ref, station, [&](Play& play, const Station& goal) -> Result<> {
      MT_ASSIGN(const std::span<const geo::Fix> leg, leg_to(play, track, goal));
      return follow(device_, transaction.db(), leg);
    });
  });
}

Result<Quests::Entered> Quests::enter_code(const QuestRef& ref, std::string_view typed) {
  Entered entered;
  const auto enter = [&](Play& play) -> Result<> {
    if (const std::optional<FoundCode> code = find_code(ref, play.edition(), typed)) {
      entered.station = code->station;
      return use_code(play, *code);
    }
    return fail(ErrorCode::not_found, "{} is no code of this quest. Check it against the sheet.",
                files::quoted(typed));
  };
  MT_ASSIGN(entered.state, with_run(device_, ref, enter));
  return entered;
}

Result<RunState> Quests::visit(const QuestRef& ref, std::string_view station) {
  return at_station(device_, ref, station, [](Play& play, const Station& here) -> Result<> {
    if (!play.progress(here).opened) return play.open(here);
    const std::optional<Way> way = play.whereabouts().arrival({here.id, true});
    if (!way) return {};
    return play.commit(
        {.kind = Step::Kind::found, .station = here.id, .check_in = way->by, .replayed = way->replayed});
  });
}

Result<RunState> Quests::skip(const QuestRef& ref, std::string_view station) {
  return at_station(device_, ref, station, [](Play& play, const Station& here) -> Result<> {
    if (quest::value_of<quest::EnemyField>(here) == nullptr) return fail(has_no(here, tr("fight to skip")));
    MT_TRY(play.open(here));
    return play.commit({.kind = Step::Kind::skipped, .station = here.id});
  });
}

Result<RunState> Quests::win_game(const QuestRef& ref, std::string_view station) {
  return at_station(device_, ref, station, [](Play& play, const Station& here) -> Result<> {
    if (!std::holds_alternative<quest::GameTask>(here.task)) return fail(has_no(here, tr("game to win")));
    MT_TRY(play.open(here));
    return play.commit({.kind = Step::Kind::game_won, .station = here.id});
  });
}

Result<SavedFight> Quests::start_fight(const QuestRef& ref, std::string_view station, std::uint64_t seed) {
  std::optional<SavedFight> saved;
  const auto begin = [&](Play& play, const Station& here) -> Result<> {
    const quest::Fight* fight = quest::value_of<quest::EnemyField>(here);
    if (fight == nullptr) return fail(has_no(here, "fight"));
    MT_ASSIGN(const Enemy enemy, enemy_of(*fight));
    MT_TRY(play.open(here));
    MT_ASSIGN(saved, Fights(device_).start(play.occasion(here), enemy, seed));
    return {};
  };
  MT_TRY(at_station(device_, ref, station, begin));
  if (!saved)
    return fail(ErrorCode::refused, "The station {} is done. Go on to the next.", files::quoted(station));
  return std::move(*saved);
}

std::optional<QuestRef> Quests::quest_of(const Occasion& occasion) {
  const auto about = station_of(occasion);
  return about ? std::optional(about->first.ref) : std::nullopt;
}

std::optional<fight::NamedPerk> Quests::trick_in(const Occasion& occasion) {
  const auto about = station_of(occasion);
  if (!about) return std::nullopt;
  const Result<RunState> run = state(about->first.ref);
  const Station* station = run ? run->quest->station(about->second) : nullptr;
  const quest::Fight* fight = station != nullptr ? quest::value_of<quest::EnemyField>(*station) : nullptr;
  return fight != nullptr ? fight->trick : std::nullopt;
}

Result<> Quests::forget(const GroupId& group) {
  Fights fights(device_);
  MT_ASSIGN(const std::vector<Occasion> stored, fights.unfinished());
  for (const Occasion& occasion : stored) {
    if (const auto ref = quest_of(occasion); ref && ref->space == group) MT_TRY(fights.discard(occasion));
  }
  return note_deleted_runs(device_.replica(), group);
}

Result<RunState> Quests::finish_fight(const Occasion& occasion, bool by_computer) {
  const auto about = station_of(occasion);
  if (!about) return fail(ErrorCode::invalid, "That is not the fight of a station.");
  return with_run(device_, about->first.ref, [&](Play& play) -> Result<> {
    MT_ASSIGN(const FightResult result, Fights(device_).finish(occasion));
    // Another device of this player may have gone on meanwhile.
    const Station* station = play.quest().station(about->second);
    if (station == nullptr || play.occasion(*station) != occasion || !play.is_open(*station)) return {};
    return play.commit({.kind = result.won ? Step::Kind::fight_won : Step::Kind::fight_lost,
                        .station = station->id,
                        .by_computer = by_computer});
  });
}

}  // namespace mythtrail::device
