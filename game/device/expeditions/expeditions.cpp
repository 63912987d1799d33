#include "game/device/expeditions/expeditions.h"

#include <algorithm>

#include "game/device/cards/collection.h"
#include "game/device/scores/scores.h"
#include "game/rules/progress/rewards.h"

namespace mythtrail::device {
namespace {

constexpr std::string_view expedition_game = "expedition";

Bytes origin_of(const expedition::Boss& boss) {
  return fmt::format("first win/boss/{}", boss.id);
}

Bytes origin_of(const cards::Hero& hero) {
  return fmt::format("first win/expedition/{}", hero.id);
}

// For the fight that `run` has just won.
Result<int> pay_first_wins(Collection collection, const expedition::Run& run) {
  int money = 0;
  if (const expedition::Boss* boss = run.foes().at(run.wins() - 1).boss) {
    MT_ASSIGN(money, collection.pay_once(origin_of(*boss), progress::first_boss_win_money));
  }
  if (run.phase() != expedition::Phase::won) return money;
  MT_ASSIGN(const int more, collection.pay_once(origin_of(run.hero()), progress::first_expedition_win_money));
  return money + more;
}

}  // namespace

LocalTable Expeditions::table() {
  return {"expeditions", R"(CREATE TABLE expeditions (space BLOB, trail BLOB, practice INTEGER, record BLOB,
                              PRIMARY KEY (space, trail)) WITHOUT ROWID)"};
}

GroupTrail Expeditions::key_of(const TrailChoice& trail) const {
  return trail.value_or(GroupTrail{device_.replica().home()});
}

Result<SavedExpedition> Expeditions::begin(const TrailChoice& trail, std::string_view hero,
                                           std::uint64_t seed) {
  const cards::Hero* leader = cards::find_hero(hero);
  if (leader == nullptr) return fail(ErrorCode::not_found, "There is no such hero. Choose another.");
  return device_.replica().write([&](sync::Transaction& transaction) -> Result<SavedExpedition> {
    MT_ASSIGN(const auto stored, resume(trail));
    if (stored && !stored->run.over())
      return fail(ErrorCode::refused, "An expedition is under way on this trail. Finish it, or give up.");

    expedition::Seeds seeds{seed, Rng(seed).next()};
    bool practice = false;
    if (trail) {
      MT_ASSIGN(const bool counts, Trails(device_).next_try_counts(*trail));
      MT_ASSIGN(const bool begun_elsewhere, Trails(device_).first_try_is_open(*trail));
      if (begun_elsewhere)
        return fail(
            ErrorCode::refused,
            "Your first try at this trail is under way on another device. Finish it there, or give it up.");
      const expedition::Seeds first = seeds_of(*trail, device_.player());
      seeds = {first.trail, counts ? first.luck : seeds.luck};
      practice = !counts;
      if (counts) MT_TRY(Trails(device_).note_beginning(*trail));
    }
    SavedExpedition begun{trail, practice, {seeds, *leader}};
    const GroupTrail key = key_of(trail);
    transaction.db().run("REPLACE INTO expeditions VALUES (?, ?, ?, ?)", key.group, key.opening, practice,
                         sync::Binary{expedition::record_of(begun.run)});
    return begun;
  });
}

Result<std::optional<SavedExpedition>> Expeditions::resume(const TrailChoice& trail) {
  return device_.replica().read([&](sync::Database& db) -> Result<std::optional<SavedExpedition>> {
    const GroupTrail key = key_of(trail);
    auto row = db.query("SELECT practice, record FROM expeditions WHERE space = ? AND trail = ?", key.group,
                        key.opening);
    if (!row.next()) return std::nullopt;
    Result<expedition::Run> run = expedition::replayed(row.get<ByteView>(1));
    if (!run) return std::nullopt;
    return SavedExpedition{trail, row.get<bool>(0), std::move(*run)};
  });
}

Result<StepTaken> Expeditions::take(SavedExpedition& saved, const expedition::Step& step) {
  SavedExpedition next = saved;
  StepTaken taken;
  MT_ASSIGN(taken.events, next.run.take(step));
  MT_TRY(device_.replica().write([&](sync::Transaction& transaction) -> Result<> {
    const GroupTrail key = key_of(saved.trail);
    transaction.db().run("UPDATE expeditions SET record = ? WHERE space = ? AND trail = ? AND record = ?",
                         sync::Binary{expedition::record_of(next.run)}, key.group, key.opening,
                         sync::Binary{expedition::record_of(saved.run)});
    if (transaction.db().rows_changed() == 0)
      return fail(ErrorCode::refused, "This expedition has gone on elsewhere. Go back, and open it again.");
    if (next.run.phase() == expedition::Phase::fighting) return {};
    MT_ASSIGN(taken.money, count_fight(next));
    return {};
  }));
  saved = std::move(next);
  return taken;
}

Result<int> Expeditions::count_fight(const SavedExpedition& saved) {
  const expedition::Run& run = saved.run;
  const bool won = run.phase() != expedition::Phase::lost;
  Reward deeds{.deeds = {{Deed::fight_started, 1}}};
  if (won) deeds.deeds[Deed::fight_won] = 1;
  MT_TRY(Collection(device_).grant(deeds));
  if (saved.practice) return 0;

  if (run.over()) {
    // Not ranked, or groups would be told of points that they cannot check.
    MT_TRY(Scores(device_).post(device_.replica().home(), {std::string(expedition_game), run.points(), won}));
    if (saved.trail) MT_TRY(Trails(device_).note_end(*saved.trail, run));
  }
  return won ? pay_first_wins(Collection(device_), run) : 0;
}

Result<Trophies> Expeditions::trophies() {
  return device_.replica().read([&](sync::Database&) -> Result<Trophies> {
    Trophies trophies;
    MT_ASSIGN(const std::vector<Score> scores, Scores(device_).history(expedition_game));
    for (const Score& score : scores)
      trophies.best_points = std::max(trophies.best_points, static_cast<int>(score.points));
    for (const expedition::Boss& boss : expedition::bosses()) {
      MT_ASSIGN(const auto paid, Collection(device_).granted(origin_of(boss)));
      if (paid) trophies.bosses.emplace(boss.id);
    }
    for (const cards::Hero& hero : cards::heroes()) {
      MT_ASSIGN(const auto paid, Collection(device_).granted(origin_of(hero)));
      if (paid) trophies.heroes.insert(hero.id);
    }
    return trophies;
  });
}

}  // namespace mythtrail::device
