#include "game/device/scores/sharing.h"

#include "base/typeset.h"
#include "game/device/groups/groups.h"
#include "game/device/groups/rights.h"
#include "game/device/kinds.h"
#include "game/device/payload.h"
#include "game/device/scores/scores.h"
#include "game/rules/quest/side_games.h"
#include "proto/game/sharing.pb.h"
#include "sync/crypto/identity.h"

namespace mythtrail::device {
namespace {

void fold_shared_progress(sync::Database& db, const sync::Change& change) {
  db.run(R"(INSERT INTO shared_progress VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE
            SET ord = excluded.ord, payload = excluded.payload WHERE excluded.ord > ord)",
         change.space, change.author, change.order, sync::Binary{change.payload});
}

// The player's own devices can read the report again, to see whether it is out of date.
sync::Key report_key(Device& device, const GroupId& group) {
  return sync::Identity(device.replica().recovery_code()).secret("shared progress", {group.view()});
}

std::vector<GameProgress> open_report(const pb::SharedProgress& message, const sync::Key& key,
                                      const PlayerId& author) {
  Bytes plain;
  if (!sync::unseal(key, message.sealed(), author.view(), plain)) return {};
  const auto report = parsed<pb::ProgressReport>(plain).value_or(pb::ProgressReport());
  std::vector<GameProgress> games;
  for (const side::GameType& type : side::game_types()) {
    const auto game = std::ranges::find(report.games(), type.name, &pb::ProgressReport::Game::name);
    if (game == report.games().end() || game->points().empty()) continue;
    const auto shown = std::min<std::size_t>(game->points().size(), most_shared_scores);
    games.push_back({typeset::bare(game->name()),
                     game->played(),
                     game->won(),
                     {game->points().end() - shown, game->points().end()}});
  }
  return games;
}

std::uint64_t games_played(const std::vector<GameProgress>& games) {
  std::uint64_t played = 0;
  for (const GameProgress& game : games) played += game.played;
  return played;
}

}  // namespace

sync::View Sharing::view() {
  return {.name = "sharing",
          .tables = {"shared_progress"},
          .schema = R"(CREATE TABLE shared_progress (space BLOB, player BLOB, ord BLOB, payload BLOB,
                         PRIMARY KEY (space, player)) WITHOUT ROWID)",
          .kinds = {kind::shared_progress},
          .fold = fold_shared_progress};
}

Result<std::vector<GameProgress>> Sharing::mine() {
  std::vector<GameProgress> games;
  for (const side::GameType& type : side::game_types()) {
    MT_ASSIGN(const std::vector<Score> scores, Scores(device_).history(type.name));
    if (scores.empty()) continue;
    GameProgress& game = games.emplace_back(
        GameProgress{std::string(type.name), static_cast<std::uint32_t>(scores.size()),
                     static_cast<std::uint32_t>(std::ranges::count_if(scores, &Score::won))});
    for (const Score& score : std::span(scores).last(std::min(scores.size(), most_shared_scores)))
      game.points.push_back(score.points);
  }
  return games;
}

Result<Bytes> Sharing::latest_of(const GroupId& group, const PlayerId& player) {
  return device_.replica().read([&](sync::Database& db) -> Result<Bytes> {
    return db
        .value<Bytes>("SELECT payload FROM shared_progress WHERE space = ? AND player = ?", group, player)
        .value_or("");
  });
}

Result<bool> Sharing::is_on(const GroupId& group) {
  MT_ASSIGN(const Bytes latest, latest_of(group, device_.player()));
  return !latest.empty();
}

Result<> Sharing::switch_to(const GroupId& group, bool on) {
  return device_.replica().write([&](sync::Transaction& transaction) -> Result<> {
    if (!on) return transaction.append(group, kind::shared_progress, "").map([](const sync::Order&) {});
    MT_ASSIGN(const Group found, Groups(device_).get(group));
    MT_ASSIGN(const std::vector<GameProgress> games, mine());
    return send(found, games);
  });
}

Result<> Sharing::send(const sync::Group& group, const std::vector<GameProgress>& games) {
  if (!sync::box_key_of(group.owner))
    return fail(ErrorCode::refused, "Nothing can be sealed for this group's owner, so nothing is shared.");
  pb::ProgressReport report;
  for (const GameProgress& game : games) {
    pb::ProgressReport::Game& entry = *report.add_games();
    entry.set_name(game.game);
    entry.set_played(game.played);
    entry.set_won(game.won);
    entry.mutable_points()->Add(game.points.begin(), game.points.end());
  }
  const sync::Key key = report_key(device_, group.id);
  const sync::Boxer boxer(sync::random<sync::Key>());
  pb::SharedProgress message;
  message.set_box_from(boxer.public_key().copy());
  message.set_box(boxer.box(group.owner, key));
  message.set_sealed(sync::seal(key, report.SerializeAsString(), device_.player().view()));
  MT_TRY(device_.replica().append(group.id, kind::shared_progress, message.SerializeAsString()));
  return {};
}

Result<> Sharing::announce() {
  MT_ASSIGN(const std::vector<Group> groups, Groups(device_).list());
  for (const Group& group : groups) {
    MT_ASSIGN(const Bytes latest, latest_of(group.id, device_.player()));
    if (latest.empty() || !may_write(group)) continue;
    MT_ASSIGN(const std::vector<GameProgress> games, mine());
    const auto told = open_report(parsed<pb::SharedProgress>(latest).value_or(pb::SharedProgress()),
                                  report_key(device_, group.id), device_.player());
    // Another device of this player's may know of more games, so only a longer history replaces one.
    if (games_played(games) <= games_played(told)) continue;
    MT_TRY(device_.replica().write([&](sync::Transaction&) -> Result<> {
      MT_ASSIGN(const bool still_on, is_on(group.id));
      return still_on ? send(group, games) : Result<>();
    }));
  }
  return {};
}

Result<std::vector<MemberProgress>> Sharing::shared_in(const GroupId& group) {
  MT_ASSIGN(const std::vector<Member> members, Groups(device_).members(group));
  if (!members.front().me)
    return fail(ErrorCode::refused, "Only the group's owner can see what members share.");
  const sync::Identity identity(device_.replica().recovery_code());
  std::vector<MemberProgress> shared;
  for (const Member& member : members) {
    MT_ASSIGN(const Bytes latest, latest_of(group, member.id));
    const auto message = parsed<pb::SharedProgress>(latest).value_or(pb::SharedProgress());
    const auto from = sync::BoxPublicKey::from(message.box_from());
    if (const auto key = from ? identity.key().unbox(*from, message.box()) : std::nullopt)
      shared.push_back({member.id, member.profile, open_report(message, *key, member.id)});
  }
  return shared;
}

}  // namespace mythtrail::device
