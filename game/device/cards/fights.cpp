#include "game/device/cards/fights.h"

#include <algorithm>
#include <array>

#include "game/device/cards/collection.h"
#include "game/device/cards/decks.h"
#include "game/device/groups/names.h"
#include "game/rules/cards/catalog.h"
#include "game/rules/cards/wording.h"
#include "game/rules/progress/rewards.h"

namespace mythtrail::device {
namespace {

Result<> store_moves(sync::Replica& replica, const Occasion& occasion, const fight::Fight& fight) {
  return replica.write([&](sync::Transaction& transaction) -> Result<> {
    transaction.db().run("UPDATE fights SET record = ? WHERE kind = ? AND key = ?",
                         sync::Binary{fight.record()}, occasion.kind, sync::Binary{occasion.key});
    if (transaction.db().rows_changed() > 0) return {};
    return fail(ErrorCode::not_found, "This fight has already been finished. Start a new one.");
  });
}

}  // namespace

Result<Enemy> Enemy::built_in(std::string_view deck, const ai::Level& level) {
  const cards::BuiltInDeck* found = cards::find_deck(deck);
  if (found == nullptr) {
    std::vector<Named> names;
    for (const cards::BuiltInDeck& it : cards::enemy_decks()) names.push_back({it.id, it.deck.name});
    MT_ASSIGN(const std::size_t index, pick(names, deck, tr("enemy")));
    found = &cards::enemy_decks()[index];
  }
  return Enemy{cards::shown_name(*found), found->picture, level, found->deck};
}

LocalTable Fights::table() {
  return {"fights", R"(CREATE TABLE fights (kind INTEGER, key BLOB, enemy TEXT, picture TEXT, method INTEGER,
                         iterations INTEGER, time_cap_ms INTEGER, record BLOB, UNIQUE (kind, key)))"};
}

Result<SavedFight> Fights::start(const Occasion& occasion, const Enemy& enemy, std::uint64_t seed,
                                 cards::Rules rules) {
  return device_.replica().write([&](sync::Transaction& transaction) -> Result<SavedFight> {
    MT_ASSIGN(auto stored, resume(occasion));
    if (stored) return std::move(*stored);

    MT_ASSIGN(const OwnedDeck own, Decks(device_).chosen());
    fight::Setup setup{.seed = seed, .opening = {.rules = rules}};
    setup.decks[player_seat] = own.deck;
    setup.decks[enemy_seat] = enemy.deck;
    if (rules == cards::Rules::standard) setup.opening.perks[enemy_seat] = enemy.perks;
    fight::Events history;
    MT_ASSIGN(fight::Fight begun, fight::Fight::start(std::move(setup), &history));

    std::optional<std::int64_t> time_cap;
    if (enemy.level.time_cap) time_cap = enemy.level.time_cap->count();
    transaction.db().run("REPLACE INTO fights VALUES (?, ?, ?, ?, ?, ?, ?, ?)", occasion.kind,
                         sync::Binary{occasion.key}, enemy.name, enemy.picture,
                         static_cast<int>(enemy.level.method), enemy.level.iterations, time_cap,
                         sync::Binary{begun.record()});
    MT_TRY(Collection(device_).grant({.deeds = {{Deed::fight_started, 1}}}));
    return SavedFight{occasion, enemy, std::move(begun), std::move(history)};
  });
}

Result<std::optional<SavedFight>> Fights::resume(const Occasion& occasion) {
  return device_.replica().read([&](sync::Database& db) -> Result<std::optional<SavedFight>> {
    auto row = db.query(
        "SELECT enemy, picture, method, iterations, time_cap_ms, record FROM fights WHERE kind = ? AND key = "
        "?",
        occasion.kind, sync::Binary{occasion.key});
    if (!row.next()) return std::nullopt;
    fight::Events history;
    auto replayed = fight::Fight::replay(row.get<ByteView>(5), &history);
    // One begun under other rules cannot go on, and must not keep the player from a new one.
    if (!replayed) return std::nullopt;

    Enemy enemy{.name = row.get<std::string>(0),
                .picture = row.get<std::string>(1),
                .level = {static_cast<ai::Level::Method>(row.get<int>(2)), row.get<int>(3)},
                .deck = replayed->setup().decks[enemy_seat],
                .perks = replayed->setup().opening.perks[enemy_seat]};
    if (const auto time_cap = row.get<std::optional<std::int64_t>>(4))
      enemy.level.time_cap.emplace(*time_cap);
    return SavedFight{occasion, std::move(enemy), std::move(*replayed), std::move(history)};
  });
}

Result<std::vector<Occasion>> Fights::unfinished() {
  return device_.replica().read([&](sync::Database& db) -> Result<std::vector<Occasion>> {
    std::vector<Occasion> occasions;
    for (auto rows = db.query("SELECT kind, key FROM fights ORDER BY rowid DESC"); rows.next();) {
      occasions.push_back({rows.get<Occasion::Kind>(0), rows.get<Bytes>(1)});
    }
    return occasions;
  });
}

Result<fight::Events> Fights::play(SavedFight& saved, fight::Move move) {
  fight::Fight next = saved.fight;
  MT_ASSIGN(fight::Events events, next.play(move));
  MT_TRY(store_moves(device_.replica(), saved.occasion, next));
  saved.fight = std::move(next);
  saved.history.insert(saved.history.end(), events.begin(), events.end());
  return events;
}

Result<> Fights::save(const SavedFight& saved) {
  return store_moves(device_.replica(), saved.occasion, saved.fight);
}

Result<FightResult> Fights::finish(const Occasion& occasion) {
  return device_.replica().write([&](sync::Transaction&) -> Result<FightResult> {
    MT_ASSIGN(const auto saved, resume(occasion));
    if (!saved) return fail(ErrorCode::not_found, "There is no such fight to finish. Start one first.");
    if (!saved->fight.state().over()) {
      return fail(ErrorCode::refused, "The fight is not over. Play it to its end, or give up.");
    }
    MT_TRY(discard(occasion));
    if (saved->fight.state().winner() != player_seat) return FightResult{};

    Reward reward{.deeds = {{Deed::fight_won, 1}}};
    if (occasion.kind == Occasion::Kind::wanderer) {
      // Another device of this player may have beaten it meanwhile.
      MT_ASSIGN(const auto paid, Collection(device_).granted(occasion.key));
      if (paid) return FightResult{.won = true};
      reward.origin = occasion.key;
      reward.money = progress::wanderer_money(saved->enemy.level);
    }
    MT_TRY(Collection(device_).grant(reward));
    return FightResult{.won = true, .money = reward.money};
  });
}

Result<> Fights::discard(const Occasion& occasion) {
  return device_.replica().write([&](sync::Transaction& transaction) -> Result<> {
    transaction.db().run("DELETE FROM fights WHERE kind = ? AND key = ?", occasion.kind,
                         sync::Binary{occasion.key});
    return {};
  });
}

}  // namespace mythtrail::device
