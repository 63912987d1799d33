#include "game/device/duels/ladder.h"

#include <map>

#include "base/text.h"
#include "game/device/duels/pieces.h"
#include "game/device/duels/seasons.h"
#include "game/device/groups/groups.h"
#include "game/device/groups/names.h"
#include "game/device/groups/profiles.h"
#include "game/device/groups/rights.h"
#include "game/device/kinds.h"

namespace mythtrail::device {
namespace {

using fight::Seat;

void fold_result(sync::Database& db, const sync::Change& change) {
  const std::optional<DuelId> id = fold_piece(db, change);
  if (!id) return;
  db.run("DELETE FROM duel_results WHERE space = ? AND duel = ?", change.space, *id);
  const Testimony testimony = testimony_of(db, change.space, *id);
  const std::optional<turns::Verdict> verdict = testimony.findings.verdict();
  if (!verdict || !verdict->proven) return;
  const duel::Replay& replay = *testimony.longest;
  const auto& players = replay.transcript.terms().players;
  db.run("INSERT INTO duel_results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", change.space, *id, testimony.order,
         players[turns::Party::a], players[turns::Party::b], verdict->winner, verdict->ending,
         replay.table.turn(), TournamentId::from(replay.options.tournament),
         SeasonId::from(replay.options.season).value_or(SeasonId()));
}

Result<std::vector<Duellist>> duellists_of(Device& device, const GroupId& group) {
  MT_ASSIGN(const std::vector<Member> members, Groups(device).members(group));
  std::vector<Duellist> all;
  all.reserve(members.size());
  for (const Member& member : members) all.push_back({member.id, member.profile});
  return all;
}

void count_in(Tally& tally, const DuelResult& result, Seat seat) {
  ++(!result.winner ? tally.draws : result.winner == seat ? tally.wins : tally.losses);
}

bool by_name(const Duellist& a, const Duellist& b) {
  return std::pair(folded(a.profile.name), a.id) < std::pair(folded(b.profile.name), b.id);
}

}  // namespace

sync::View Ladder::view() {
  return {.name = "ladder",
          .version = 2,
          .tables = {"duel_pieces", "duel_results"},
          .schema = R"(
            CREATE TABLE duel_pieces (space BLOB, duel BLOB, author BLOB, number INTEGER, count INTEGER, ord BLOB,
              part BLOB, PRIMARY KEY (space, duel, author, number));
            CREATE TABLE duel_results (space BLOB, duel BLOB, ord BLOB, a BLOB, b BLOB, winner INTEGER,
              ending INTEGER, turns INTEGER, tournament BLOB, season BLOB, PRIMARY KEY (space, duel)) WITHOUT ROWID;
            CREATE INDEX duel_results_by_duel ON duel_results (duel))",
          .kinds = {kind::duel_piece},
          .fold = fold_result};
}

std::vector<Rung> rank(const std::vector<Duellist>& players, const std::vector<DuelResult>& results) {
  std::map<PlayerId, Rung> rungs;
  for (const Duellist& player : players) rungs[player.id].player = player;
  std::map<std::pair<PlayerId, PlayerId>, int> wins;
  for (const DuelResult& result : results) {
    if (!rungs.contains(result.players[Seat::a].id) || !rungs.contains(result.players[Seat::b].id)) continue;
    for (const Seat seat : {Seat::a, Seat::b}) {
      Rung& rung = rungs[result.players[seat].id];
      count_in(rung.tally, result, seat);
      const PlayerId& rival = result.players[fight::rival_of(seat)].id;
      if (result.winner == seat && ++wins[{rung.player.id, rival}] <= most_points_per_rival) ++rung.points;
    }
  }

  std::vector<Rung> ladder;
  ladder.reserve(rungs.size());
  for (auto& [id, rung] : rungs) ladder.push_back(std::move(rung));
  std::ranges::sort(ladder, [](const Rung& a, const Rung& b) {
    return a.points != b.points ? a.points > b.points : by_name(a.player, b.player);
  });
  for (int i = 1; i < std::ssize(ladder); ++i)
    ladder[i].rank = ladder[i].points == ladder[i - 1].points ? ladder[i - 1].rank : i + 1;
  return ladder;
}

Result<std::vector<DuelResult>> Ladder::results(const GroupId& group, const std::optional<SeasonId>& season) {
  return device_.replica().read([&](sync::Database& db) -> Result<std::vector<DuelResult>> {
    MT_ASSIGN(const std::vector<Duellist> players, duellists_of(device_, group));
    std::map<PlayerId, Duellist> members;
    for (const Duellist& player : players) members[player.id] = player;
    std::vector<DuelResult> all;
    auto rows = db.query(
        R"(SELECT duel, a, b, winner, ending, turns, tournament, season FROM duel_results
           WHERE space = ?1 AND (?2 IS NULL OR season = ?2) ORDER BY ord DESC)",
        group, season);
    while (rows.next()) {
      const auto a = members.find(rows.get<PlayerId>(1));
      const auto b = members.find(rows.get<PlayerId>(2));
      if (a == members.end() || b == members.end()) continue;
      all.push_back({rows.get<DuelId>(0),
                     {{a->second, b->second}},
                     rows.get<std::optional<Seat>>(3),
                     rows.get<DuelEnding>(4),
                     rows.get<int>(5),
                     rows.get<std::optional<TournamentId>>(6),
                     rows.get<SeasonId>(7)});
    }
    return all;
  });
}

Result<std::vector<Rung>> Ladder::standings(const GroupId& group) {
  return Seasons(device_).latest(group).and_then(
      [&](const SeasonId& season) { return standings(group, season); });
}

Result<std::vector<Rung>> Ladder::standings(const GroupId& group, const SeasonId& season) {
  return device_.replica().read([&](sync::Database&) -> Result<std::vector<Rung>> {
    MT_ASSIGN(const std::vector<Duellist> players, duellists_of(device_, group));
    MT_ASSIGN(const std::vector<DuelResult> all, results(group, season));
    return rank(players, all);
  });
}

Result<Tally> Ladder::head_to_head(const GroupId& group, const PlayerId& player, const PlayerId& rival,
                                   const std::optional<SeasonId>& season) {
  MT_ASSIGN(const std::vector<DuelResult> all, results(group, season));
  Tally tally;
  for (const DuelResult& result : all) {
    for (const Seat seat : {Seat::a, Seat::b}) {
      if (result.players[seat].id == player && result.players[fight::rival_of(seat)].id == rival)
        count_in(tally, result, seat);
    }
  }
  return tally;
}

Result<DuelReplay> Ladder::replay(const GroupId& group, const DuelId& duel) {
  return device_.replica().read([&](sync::Database& db) -> Result<DuelReplay> {
    MT_ASSIGN(const std::vector<DuelResult> all, results(group));
    const auto result = std::ranges::find(all, duel, &DuelResult::id);
    const Testimony testimony = testimony_of(db, group, duel);
    if (result == all.end() || !testimony.longest)
      return fail(ErrorCode::not_found, "This group has no result of that duel. Sync with its winner.");
    duel::Picture picture = duel::picture_of(testimony.longest->table, testimony.findings.verdict());
    return DuelReplay{*result, std::move(picture.fight), std::move(picture.history)};
  });
}

Result<std::vector<Rival>> Ladder::rivals(const std::vector<PlayerId>& online) {
  MT_ASSIGN(const std::vector<Group> groups, Groups(device_).list());
  std::vector<Rival> all;
  for (const PlayerId& id : online) {
    Rival& rival = all.emplace_back(Rival{{id, {.name = short_id(id.hex())}}});
    for (const Group& group : groups) {
      if (!std::ranges::binary_search(group.members, id)) continue;
      MT_ASSIGN(rival.player.profile, Profiles(device_).of(group.id, id));
      if (may_write(group)) rival.groups.push_back(group.id);
    }
  }
  std::ranges::sort(all, by_name, &Rival::player);
  return all;
}

}  // namespace mythtrail::device
