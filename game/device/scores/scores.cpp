#include "game/device/scores/scores.h"

#include "game/device/cards/first_wins.h"
#include "game/device/groups/profiles.h"
#include "game/device/groups/rights.h"
#include "game/device/kinds.h"
#include "game/device/payload.h"
#include "proto/game/scores.pb.h"

namespace mythtrail::device {
namespace {

constexpr std::size_t longest_game_name = 64;

void fold_score(sync::Database& db, const sync::Change& change) {
  const auto score = parsed<pb::Score>(change.payload);
  if (!score || score->game().size() > longest_game_name) return;
  db.run("INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?)", change.space, score->game(), change.author,
         change.order, score->points(), score->won(), score->ranked(), sync::Binary{score->detail()});
}

// From rows that start with points, won, ranked and detail.
Score score_in(const sync::Rows& rows, std::string_view game) {
  return {std::string(game), rows.get<std::int64_t>(0), rows.get<bool>(1), rows.get<bool>(2),
          rows.get<Bytes>(3)};
}

// From such rows with the player next.
Result<std::vector<GroupScore>> group_scores_in(sync::Rows rows, Device& device, const GroupId& group,
                                                std::string_view game) {
  std::vector<GroupScore> scores;
  while (rows.next()) {
    const auto player = rows.get<PlayerId>(4);
    MT_ASSIGN(Profile profile, Profiles(device).of(group, player));
    scores.push_back({player, std::move(profile), score_in(rows, game)});
  }
  return scores;
}

}  // namespace

sync::View Scores::view() {
  return {.name = "scores",
          .tables = {"scores"},
          .schema = R"(CREATE TABLE scores (space BLOB, game TEXT, player BLOB, ord BLOB, points INTEGER,
                         won INTEGER, ranked INTEGER, detail BLOB,
                         PRIMARY KEY (space, game, player, ord)) WITHOUT ROWID)",
          .kinds = {kind::score},
          .fold = fold_score};
}

Result<> Scores::post(const GroupId& group, const Score& score) {
  MT_CHECK(score.game.size() <= longest_game_name);
  pb::Score message;
  message.set_game(score.game);
  message.set_points(score.points);
  message.set_won(score.won);
  message.set_ranked(score.ranked);
  message.set_detail(score.detail);
  MT_TRY(device_.replica().append(group, kind::score, message.SerializeAsString()));
  return {};
}

Result<> Scores::record(const Score& score) {
  return device_.replica().write([&](sync::Transaction&) -> Result<> {
    MT_TRY(post(device_.replica().home(), score));
    if (score.won) MT_TRY(FirstWins(device_).won_game(score.game));
    return announce();
  });
}

Result<> Scores::announce() {
  using Due = std::vector<std::pair<GroupId, Score>>;
  sync::Replica& replica = device_.replica();
  const auto bests_due = [&](sync::Database& db) -> Result<Due> {
    Due due;
    MT_ASSIGN(const auto groups, replica.groups());
    for (auto bests = db.query(
             "SELECT game, max(points) FROM scores WHERE space = ? AND ranked GROUP BY game", replica.home());
         bests.next();) {
      const Score best{
          .game = bests.get<std::string>(0), .points = bests.get<std::int64_t>(1), .ranked = true};
      for (const sync::Group& group : groups) {
        if (!may_write(group)) continue;
        if (!db.value<bool>(
                "SELECT 1 FROM scores WHERE space = ? AND game = ? AND player = ? AND ranked AND points >= ?",
                group.id, best.game, replica.player(), best.points)) {
          due.emplace_back(group.id, best);
        }
      }
    }
    return due;
  };
  MT_ASSIGN(const Due due, replica.read(bests_due));
  for (const auto& [group, best] : due) MT_TRY(post(group, best));
  return {};
}

Result<std::vector<Score>> Scores::history(std::string_view game) {
  return device_.replica().read([&](sync::Database& db) -> Result<std::vector<Score>> {
    std::vector<Score> scores;
    auto rows =
        db.query("SELECT points, won, ranked, detail FROM scores WHERE space = ? AND game = ? ORDER BY ord",
                 device_.replica().home(), game);
    while (rows.next()) scores.push_back(score_in(rows, game));
    return scores;
  });
}

Result<std::vector<GroupScore>> Scores::leaderboard(const GroupId& group, std::string_view game) {
  return device_.replica().read([&](sync::Database& db) {
    return group_scores_in(db.query(R"(SELECT points, won, ranked, detail, player FROM
                                         (SELECT *, rank() OVER (PARTITION BY player ORDER BY points DESC, ord) AS nth
                                          FROM scores WHERE space = ? AND game = ? AND ranked)
                                       WHERE nth = 1 ORDER BY points DESC, ord LIMIT ?)",
                                    group, game, leaderboard_places),
                           device_, group, game);
  });
}

Result<std::vector<GroupScore>> Scores::posted(const GroupId& group, std::string_view game) {
  return device_.replica().read([&](sync::Database& db) {
    return group_scores_in(db.query("SELECT points, won, ranked, detail, player FROM scores WHERE space = ? "
                                    "AND game = ? ORDER BY ord",
                                    group, game),
                           device_, group, game);
  });
}

}  // namespace mythtrail::device
