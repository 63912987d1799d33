#include "game/device/duels/tournaments.h"

#include <map>
#include <set>

#include "base/typeset.h"
#include "game/device/groups/groups.h"
#include "game/device/groups/names.h"
#include "game/device/kinds.h"
#include "game/device/payload.h"
#include "proto/game/duel.pb.h"

namespace mythtrail::device {
namespace {

using Pair = std::pair<PlayerId, PlayerId>;  // In order.

void fold_tournament(sync::Database& db, const sync::Change& change) {
  const auto message = parsed<pb::Tournament>(change.payload);
  if (!change.by_owner || !message || !checked_name(message->name(), tr("A name")) ||
      message->players().size() > static_cast<int>(most_tournament_players)) {
    return;
  }
  db.run("INSERT INTO tournaments VALUES (?, ?, ?)", change.space, change.order,
         sync::Binary{change.payload});
}

// The circle method: the last stays, and the others move one chair on after each round.
std::vector<std::vector<Pairing>> round_robin(const std::vector<Duellist>& players) {
  if (players.size() < 2) return {};
  const std::size_t chairs = players.size() + players.size() % 2;
  const std::size_t moving = chairs - 1;
  std::vector<std::vector<Pairing>> rounds(moving);
  for (std::size_t round = 0; round < moving; ++round) {
    if (moving < players.size()) rounds[round].push_back({players[round], players[moving]});
    for (std::size_t i = 1; i < chairs / 2; ++i)
      rounds[round].push_back({players[(round + i) % moving], players[(round + moving - i) % moving]});
  }
  return rounds;
}

Tournament tournament_of(const TournamentId& id, const pb::Tournament& message,
                         const std::vector<Member>& members, const std::vector<DuelResult>& latest_first) {
  std::vector<Duellist> players;
  for (const Member& member : members) {
    if (std::ranges::count(message.players(), member.id.view()) > 0)
      players.push_back({member.id, member.profile});
  }
  // By id, so that a new nickname moves nobody to another round.
  std::ranges::sort(players, {}, &Duellist::id);
  std::map<Pair, DuelResult> first;
  for (const DuelResult& result : latest_first) {
    if (result.tournament == id)
      first[std::minmax(result.players[fight::Seat::a].id, result.players[fight::Seat::b].id)] = result;
  }

  Tournament tournament{
      .id = id, .name = typeset::bare(message.name()), .rounds = round_robin(players), .finished = true};
  std::vector<DuelResult> counted;
  for (std::vector<Pairing>& round : tournament.rounds) {
    for (Pairing& pairing : round) {
      const auto played = first.find(std::minmax(pairing.a.id, pairing.b.id));
      tournament.finished &= played != first.end();
      if (played != first.end()) pairing.result = counted.emplace_back(played->second);
    }
  }
  tournament.standings = rank(players, counted);
  return tournament;
}

}  // namespace

sync::View Tournaments::view() {
  return {.name = "tournaments",
          .tables = {"tournaments"},
          .schema =
              "CREATE TABLE tournaments (space BLOB, ord BLOB, message BLOB, PRIMARY KEY (space, ord)) "
              "WITHOUT ROWID",
          .kinds = {kind::tournament},
          .fold = fold_tournament};
}

Result<TournamentId> Tournaments::start(const GroupId& group, std::string_view name,
                                        const std::vector<PlayerId>& players) {
  MT_ASSIGN(const Group found, Groups(device_).get(group));
  if (found.owner != device_.player())
    return fail(ErrorCode::refused, "Only the owner of a group can start a tournament. Ask them to.");
  pb::Tournament message;
  MT_ASSIGN(*message.mutable_name(), checked_name(name, tr("A tournament's name")));
  const std::set<PlayerId> distinct(players.begin(), players.end());
  if (distinct.size() < 2 || distinct.size() > most_tournament_players) {
    return fail(ErrorCode::refused, "A tournament takes 2 to {} players, and this one has {}.",
                most_tournament_players, distinct.size());
  }
  if (!std::ranges::includes(found.members, distinct))
    return fail(ErrorCode::refused, "Only members of the group can play in its tournament.");
  for (const PlayerId& player : distinct) message.add_players(player.copy());
  return device_.replica().append(group, kind::tournament, message.SerializeAsString());
}

Result<std::vector<Tournament>> Tournaments::list(const GroupId& group) {
  return device_.replica().read([&](sync::Database& db) -> Result<std::vector<Tournament>> {
    MT_ASSIGN(const std::vector<Member> members, Groups(device_).members(group));
    MT_ASSIGN(const std::vector<DuelResult> results, Ladder(device_).results(group));
    std::vector<Tournament> all;
    for (auto rows =
             db.query("SELECT ord, message FROM tournaments WHERE space = ? ORDER BY ord DESC", group);
         rows.next();) {
      const auto message = parsed<pb::Tournament>(rows.get<ByteView>(1)).value_or(pb::Tournament());
      all.push_back(tournament_of(rows.get<TournamentId>(0), message, members, results));
    }
    return all;
  });
}

}  // namespace mythtrail::device
