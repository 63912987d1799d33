#include "game/device/duels/shelf.h"

#include "game/device/cards/collection.h"
#include "game/device/cards/first_wins.h"
#include "game/device/duels/arena.h"
#include "game/device/duels/pieces.h"
#include "game/device/duels/sitting_rules.h"
#include "game/device/groups/rights.h"
#include "game/device/payload.h"
#include "game/rules/cards/codec.h"
#include "proto/game/cards.pb.h"
#include "sync/crypto/identity.h"

namespace mythtrail::device {
namespace {

Bytes stored_form(const Stake& stake) {
  if (const auto* opening = std::get_if<Bytes>(&stake)) return *opening;
  pb::Deck stored;
  cards::encode(std::get<cards::Deck>(stake), stored);
  return stored.SerializeAsString();
}

Result<> open_game(ShelvedDuel& shelved, const Bytes& terms, const sync::SigningKey& key,
                   const sync::Key& seed, ByteView stake) {
  MT_ASSIGN(const turns::Terms agreed, turns::Terms::decode(terms));
  if (const SittingRules* rules = find_sitting_rules({agreed.game, agreed.options})) {
    shelved.sitting = std::make_unique<turns::Sitting>(terms, key, seed, Bytes(stake), rules->appoint);
    return {};
  }
  MT_ASSIGN(const cards::Deck deck, cards::decode(parsed<pb::Deck>(stake).value_or(pb::Deck())));
  MT_ASSIGN(shelved.duel, duel::Duel::open(terms, key, seed, deck));
  return {};
}

}  // namespace

LocalTable Arena::duel_table() {
  return {"duels",
          R"(CREATE TABLE duels (id BLOB UNIQUE, terms BLOB, seed BLOB, deck BLOB, name TEXT, avatar TEXT,
                        settled INTEGER DEFAULT FALSE, dismissed INTEGER DEFAULT FALSE,
                        published INTEGER DEFAULT FALSE);
                      CREATE INDEX duels_unsettled ON duels (id) WHERE NOT settled)"};
}

LocalTable Arena::record_table() {
  return {"duel_records", R"(CREATE TABLE duel_records (duel BLOB, number INTEGER, record BLOB,
                               PRIMARY KEY (duel, number)) WITHOUT ROWID)"};
}

Result<ShelvedDuel> Shelf::add(const Bytes& terms, const Stake& stake, const Profile& rival) {
  return device_.replica().write([&](sync::Transaction& transaction) {
    transaction.db().run("INSERT INTO duels (id, terms, seed, deck, name, avatar) VALUES (?, ?, ?, ?, ?, ?)",
                         turns::id_of(terms), sync::Binary{terms}, sync::random<sync::Key>(),
                         sync::Binary{stored_form(stake)}, rival.name, rival.avatar);
    return load(turns::id_of(terms));
  });
}

Result<ShelvedDuel> Shelf::load(const DuelId& id) {
  return device_.replica().read([&](sync::Database& db) -> Result<ShelvedDuel> {
    auto row =
        db.query("SELECT terms, seed, deck, name, avatar, settled, dismissed FROM duels WHERE id = ?", id);
    if (!row.next()) return fail(ErrorCode::not_found, "That duel was not played on this device.");
    ShelvedDuel shelved{.profile = {row.get<std::string>(3), row.get<std::string>(4)},
                        .settled = row.get<bool>(5),
                        .dismissed = row.get<bool>(6)};
    const sync::Identity identity(device_.replica().recovery_code());
    MT_TRY(
        open_game(shelved, row.get<Bytes>(0), identity.key(), row.get<sync::Key>(1), row.get<ByteView>(2)));

    const auto records =
        db.column<Bytes>("SELECT record FROM duel_records WHERE duel = ? ORDER BY number", id);
    if (!shelved.session().restore(records))
      return fail(ErrorCode::damaged, "The stored duel with {} is damaged. Start a new one.",
                  shelved.profile.name);
    shelved.records = records.size();
    shelved.verdict = shelved.session().verdict();
    return shelved;
  });
}

Result<std::vector<DuelId>> Shelf::unsettled() {
  return device_.replica().read([](sync::Database& db) -> Result<std::vector<DuelId>> {
    return db.column<DuelId>("SELECT id FROM duels WHERE NOT settled ORDER BY rowid");
  });
}

Result<> Shelf::store(ShelvedDuel& shelved, const std::vector<Bytes>& records) {
  const turns::Session& session = shelved.session();
  const bool settles = !shelved.settled && session.settled();
  if ((records.empty() && !settles) || (shelved.sitting && shelved.settled)) return {};
  return device_.replica().write([&](sync::Transaction& transaction) -> Result<> {
    sync::Database& db = transaction.db();
    // Two programs on one home must never sign two moves for one moment.
    if (db.value<bool>("SELECT TRUE FROM duel_records WHERE duel = ? AND number = ?", shelved.id(),
                       shelved.records))
      return fail(ErrorCode::refused,
                  "Another program on this device has played on in this duel. Close one of them.");
    for (const Bytes& record : records)
      db.run("INSERT INTO duel_records VALUES (?, ?, ?)", shelved.id(), shelved.records++,
             sync::Binary{record});
    if (settles) db.run("UPDATE duels SET settled = TRUE WHERE id = ?", shelved.id());
    shelved.settled |= settles;

    const std::optional<turns::Verdict> before = std::exchange(shelved.verdict, session.verdict());
    if (shelved.verdict && !before) MT_TRY(conclude(shelved));
    if (shelved.sitting) return settles ? forget(shelved.id()) : Result<>();
    if (shelved.verdict == before) return {};
    const bool lost = shelved.verdict->winner == turns::other(session.party());
    return shelved.verdict->proven && !lost ? publish(shelved) : Result<>();
  });
}

Result<> Shelf::conclude(const ShelvedDuel& shelved) {
  const turns::Verdict& verdict = shelved.verdict.value();
  if (shelved.duel && verdict.ending == turns::Ending::played_out &&
      verdict.winner == shelved.session().party())
    MT_TRY(FirstWins(device_).won_duel(shelved.rival()));
  if (shelved.duel)
    return Collection(device_).grant(
        {.origin = "duel/" + shelved.id().copy(), .deeds = {{Deed::duel_played, 1}}});
  if (verdict.ending != turns::Ending::played_out) return {};
  const turns::Terms& terms = shelved.session().transcript().terms();
  return find_sitting_rules({terms.game, terms.options})
      ->record(device_, shelved.sitting->game.story(), shelved.session().party());
}

Result<> Shelf::publish(const ShelvedDuel& shelved) {
  return device_.replica().write([&](sync::Transaction& transaction) -> Result<> {
    transaction.db().run("UPDATE duels SET published = TRUE WHERE id = ?", shelved.id());
    const auto id = GroupId::from(shelved.duel->options.group);
    if (!id) return {};
    const Result<sync::Group> group = device_.replica().group(*id);
    if (!group || !may_write(*group)) return {};
    return append_proof(transaction, *id, shelved.id(), shelved.session().transcript().proof());
  });
}

Result<> Shelf::keep_picks(const DuelId& id, const cards::Deck& drafted) {
  return device_.replica().write([&](sync::Transaction& transaction) -> Result<> {
    transaction.db().run("UPDATE duels SET deck = ? WHERE id = ?", sync::Binary{stored_form(drafted)}, id);
    return {};
  });
}

Result<> Shelf::dismiss(const DuelId& id) {
  return device_.replica().write([&](sync::Transaction& transaction) -> Result<> {
    transaction.db().run("UPDATE duels SET dismissed = TRUE WHERE id = ?", id);
    return {};
  });
}

Result<> Shelf::forget(const DuelId& id) {
  return device_.replica().write([&](sync::Transaction& transaction) -> Result<> {
    transaction.db().run("DELETE FROM duel_records WHERE duel = ?", id);
    transaction.db().run("DELETE FROM duels WHERE id = ?", id);
    return {};
  });
}

Result<> contest_results(Device& device) {
  MT_ASSIGN(const auto doubted, device.replica().read([](sync::Database& db) -> Result<std::vector<DuelId>> {
    return db.column<DuelId>(R"(SELECT id FROM duels WHERE NOT settled AND NOT published
                                AND EXISTS (SELECT 1 FROM duel_results WHERE duel = id))");
  }));
  for (const DuelId& id : doubted) {
    MT_ASSIGN(const ShelvedDuel shelved, Shelf(device).load(id));
    MT_TRY(Shelf(device).publish(shelved));
  }
  return {};
}

}  // namespace mythtrail::device
