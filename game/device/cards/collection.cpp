#include "game/device/cards/collection.h"

#include <algorithm>
#include <sstream>
#include <tuple>

#include "base/rng.h"
#include "base/text.h"
#include "game/device/groups/names.h"
#include "game/device/kinds.h"
#include "game/device/payload.h"
#include "game/rules/cards/codec.h"
#include "game/rules/cards/price.h"
#include "game/rules/cards/standard.h"
#include "game/rules/cards/wording.h"
#include "game/rules/progress/rewards.h"
#include "proto/game/collection.pb.h"

namespace mythtrail::device {
namespace {

constexpr int most_boosters_in_a_reward = 100;
constexpr std::size_t most_copies_in_a_reward = 1000;

// What a row of the ledger counts. Its `item` is a CardKey, a Deed or 0.
enum class Account : std::uint8_t { money, boosters, card, deed };

// `ledger` has what counts for each origin. `totals` is its running sum, so that nothing adds up history.
constexpr const char* collection_schema = R"(
  CREATE TABLE ledger (space BLOB, origin BLOB, account INTEGER, item INTEGER, amount INTEGER,
    PRIMARY KEY (space, origin, account, item)) WITHOUT ROWID;
  CREATE TABLE totals (space BLOB, account INTEGER, item INTEGER, amount INTEGER,
    PRIMARY KEY (space, account, item)) WITHOUT ROWID;
  CREATE TABLE card_definitions (space BLOB, key INTEGER, card BLOB, picture BLOB, first_found BLOB,
    PRIMARY KEY (space, key)) WITHOUT ROWID;
  CREATE TABLE boosters (space BLOB, id BLOB, opened INTEGER, PRIMARY KEY (space, id)) WITHOUT ROWID;
  CREATE INDEX unopened_boosters ON boosters (space, opened, id);)";

void fold_reward(sync::Database& db, const sync::Change& change) {
  const auto reward = parsed<pb::Reward>(change.payload);
  if (!reward || !change.by_owner) return;
  const Bytes origin = reward->origin().empty() ? change.order.copy() : reward->origin();

  const auto count_largest = [&](Account account, auto item, std::int64_t amount) {
    if (amount == 0) return;
    const auto before = db.value<std::int64_t>(
        "SELECT amount FROM ledger WHERE space = ? AND origin = ? AND account = ? AND item = ?", change.space,
        sync::Binary{origin}, account, item);
    if (before && *before >= amount) return;
    db.run("REPLACE INTO ledger VALUES (?, ?, ?, ?, ?)", change.space, sync::Binary{origin}, account, item,
           amount);
    db.run(
        "INSERT INTO totals VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET amount = amount + excluded.amount",
        change.space, account, item, amount - before.value_or(0));
  };

  count_largest(Account::money, 0, reward->money());
  for (const auto& deeds : reward->deeds()) count_largest(Account::deed, deeds.deed(), deeds.count());

  // The starter cards are no finds, and each device of a player grants them anew.
  const Bytes found = origin == starter_origin ? Bytes() : change.order.copy();
  for (const auto& entry : reward->cards()) {
    const auto card = cards::decode(entry.card());
    if (!card || entry.copies() < 1 || std::cmp_greater(entry.copies(), most_copies_in_a_reward)) continue;
    count_largest(Account::card, key_of(*card), entry.copies());
    db.run(R"(INSERT INTO card_definitions VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
              SET card = min(card, excluded.card), picture = max(picture, excluded.picture),
                  first_found = min(first_found, excluded.first_found))",
           change.space, key_of(*card), sync::Binary{entry.card().SerializeAsString()},
           sync::Binary{entry.picture()}, sync::Binary{found});
  }

  const int boosters = std::clamp(reward->boosters(), 0, most_boosters_in_a_reward);
  count_largest(Account::boosters, 0, boosters);
  for (int number = 0; number < boosters; ++number) {
    db.run("INSERT OR IGNORE INTO boosters VALUES (?, ?, FALSE)", change.space,
           sync::Binary{origin + static_cast<char>(number)});
  }
  if (!reward->opens().empty()) {
    db.run("REPLACE INTO boosters VALUES (?, ?, TRUE)", change.space, sync::Binary{reward->opens()});
  }
}

// Only cards that decode get into the view.
Result<cards::Card> defined_card(ByteView definition) {
  return cards::decode(parsed<pb::Card>(definition).value_or(pb::Card()));
}

std::vector<CardKey> newest_cards(sync::Database& db, const sync::SpaceId& home) {
  return db.column<CardKey>(R"(SELECT key FROM card_definitions WHERE space = ? AND length(first_found) > 0
                               ORDER BY first_found DESC, key LIMIT ?)",
                            home, new_card_count);
}

bool has_words(const cards::Card& card, const std::string& words, cards::Rules rules) {
  const cards::Tribe tribe =
      rules == cards::Rules::standard ? cards::design_of(card).tribe : cards::Tribe::none;
  const std::string text = folded(
      fmt::format("{} {} {} {} {}", cards::shown_name(card), card.id, cards::shown_story(card),
                  tribe == cards::Tribe::none ? "" : cards::name_of(tribe), cards::rules_text(card, rules)));
  std::istringstream wanted(folded(words));
  for (std::string word; wanted >> word;) {
    if (text.find(word) == std::string::npos) return false;
  }
  return true;
}

Result<std::int64_t> total(sync::Replica& replica, Account account, std::optional<Deed> only = {}) {
  return replica.read([&](sync::Database& db) -> Result<std::int64_t> {
    return db
        .value<std::int64_t>(
            "SELECT sum(amount) FROM totals WHERE space = ? AND account = ? AND item = coalesce(?, item)",
            replica.home(), account, only)
        .value_or(0);
  });
}

}  // namespace

CardKey key_of(const cards::Card& card) {
  return static_cast<CardKey>(Rng::from(cards::identity(card)).next());
}

std::string spell(CardKey key) {
  return fmt::format("{:016x}", static_cast<std::uint64_t>(key));
}

void sort_by_price(std::vector<OwnedCard>& cards, cards::Rules rules) {
  std::ranges::sort(cards, {}, [&](const OwnedCard& it) {
    return std::tuple(cards::stars(it.card, rules), cards::shown_name(it.card), it.key);
  });
}

bool CardFilter::passes(const OwnedCard& owned) const {
  const cards::Card& card = owned.card;
  if (only_new && !owned.is_new) return false;
  if (type != Type::any && (type == Type::monster) != (card.monster() != nullptr)) return false;
  if (stars && *stars != cards::stars(card, rules)) return false;
  if (tribe && *tribe != cards::design_of(card).tribe) return false;
  if (duel_legal &&
      !(rules == cards::Rules::standard ? cards::is_built_in(card) : cards::allowed_in_duels(card)))
    return false;
  return words.empty() || has_words(card, words, rules);
}

sync::View Collection::view() {
  return {.name = "collection",
          .version = 2,
          .tables = {"ledger", "totals", "card_definitions", "boosters"},
          .schema = collection_schema,
          .kinds = {kind::reward},
          .fold = fold_reward};
}

Result<> Collection::grant(const Reward& reward) {
  MT_CHECK(reward.boosters <= most_boosters_in_a_reward && reward.cards.size() <= most_copies_in_a_reward);
  return replica_.write([&](sync::Transaction& transaction) -> Result<> {
    pb::Reward message;
    message.set_origin(reward.origin);
    message.set_money(reward.money);
    message.set_boosters(reward.boosters);
    message.set_opens(reward.opens);
    for (const auto& [deed, count] : reward.deeds) {
      pb::Reward::Deeds& entry = *message.add_deeds();
      entry.set_deed(static_cast<std::uint32_t>(deed));
      entry.set_count(count);
    }

    std::map<cards::Card, int> copies;
    for (const cards::Card& card : reward.cards) ++copies[card];
    for (const auto& [card, count] : copies) {
      MT_TRY(cards::check(card));
      pb::Reward::Cards& entry = *message.add_cards();
      cards::encode(card, *entry.mutable_card());
      entry.set_copies(count);
      if (const auto file = reward.pictures.find(card.picture); file != reward.pictures.end()) {
        MT_ASSIGN(const sync::BlobId blob, transaction.add_blob(replica_.home(), file->second));
        entry.set_picture(blob.copy());
      }
    }
    MT_TRY(transaction.append(replica_.home(), kind::reward, message.SerializeAsString()));
    return {};
  });
}

Result<std::optional<Reward>> Collection::granted(ByteView origin) {
  return replica_.read([&](sync::Database& db) -> Result<std::optional<Reward>> {
    std::optional<Reward> reward;
    auto rows = db.query(R"(SELECT account, item, amount, card FROM ledger LEFT JOIN card_definitions AS known
                            ON (known.space, key) = (ledger.space, item) WHERE ledger.space = ? AND origin = ?)",
                         replica_.home(), sync::Binary{origin});
    while (rows.next()) {
      if (!reward) reward.emplace().origin = origin;
      const int amount = rows.get<int>(2);
      switch (rows.get<Account>(0)) {
        case Account::money:
          reward->money = amount;
          break;
        case Account::boosters:
          reward->boosters = amount;
          break;
        case Account::deed:
          reward->deeds[rows.get<Deed>(1)] = amount;
          break;
        case Account::card:
          MT_ASSIGN(const cards::Card card, defined_card(rows.get<ByteView>(3)));
          if (amount < 0 || std::cmp_greater(amount, most_copies_in_a_reward))
            return fail(ErrorCode::damaged,
                        "The replica is damaged: a reward has an impossible number of cards.");
          reward->cards.insert(reward->cards.end(), amount, card);
      }
    }
    return reward;
  });
}

Result<int> Collection::finish_tutorial() {
  return pay_once("tutorial", progress::tutorial_money);
}

Result<int> Collection::pay_once(const Bytes& origin, int money) {
  return replica_.write([&](sync::Transaction&) -> Result<int> {
    MT_ASSIGN(const auto paid, granted(origin));
    if (paid) return 0;
    MT_TRY(grant({.origin = origin, .money = money}));
    return money;
  });
}

Result<std::int64_t> Collection::money() {
  return total(replica_, Account::money);
}

Result<std::int64_t> Collection::count(Deed deed) {
  return total(replica_, Account::deed, deed);
}

Result<std::int64_t> Collection::card_count() {
  return total(replica_, Account::card);
}

Result<std::vector<Bytes>> Collection::boosters() {
  return replica_.read([&](sync::Database& db) -> Result<std::vector<Bytes>> {
    return db.column<Bytes>("SELECT id FROM boosters WHERE space = ? AND opened = 0 ORDER BY id",
                            replica_.home());
  });
}

Result<std::vector<OwnedCard>> Collection::cards(const CardFilter& filter) {
  return replica_.read([&](sync::Database& db) -> Result<std::vector<OwnedCard>> {
    const std::vector<CardKey> newest = newest_cards(db, replica_.home());
    std::vector<OwnedCard> owned;
    auto rows = db.query(R"(SELECT key, card, amount FROM totals JOIN card_definitions AS known
                            ON (known.space, key) = (totals.space, item) WHERE totals.space = ? AND account = ?)",
                         replica_.home(), Account::card);
    while (rows.next()) {
      MT_ASSIGN(cards::Card card, defined_card(rows.get<ByteView>(1)));
      const auto key = rows.get<CardKey>(0);
      OwnedCard row{key, std::move(card), rows.get<int>(2), std::ranges::count(newest, key) > 0};
      if (filter.passes(row)) owned.push_back(std::move(row));
    }
    sort_by_price(owned, filter.rules);
    return owned;
  });
}

Result<OwnedCard> Collection::find(std::string_view typed) {
  MT_ASSIGN(const auto owned, cards());
  const std::string wanted = folded(typed);
  std::vector<Named> names;
  names.reserve(owned.size());
  for (const OwnedCard& it : owned) {
    names.push_back({spell(it.key), folded(it.card.id) == wanted ? it.card.id : it.card.name});
  }
  const auto index = pick(names, typed, tr("card"));
  if (!index && index.error().code == ErrorCode::not_found) {
    return fail(ErrorCode::not_found, "You own no card \"{}\". Choose one from your collection.", typed);
  }
  return index.map([&](std::size_t found) { return owned[found]; });
}

Result<std::optional<Bytes>> Collection::picture(CardKey key) {
  return replica_.read([&](sync::Database& db) -> Result<std::optional<Bytes>> {
    const auto id = db.value<Bytes>("SELECT picture FROM card_definitions WHERE space = ? AND key = ?",
                                    replica_.home(), key);
    const auto blob = sync::BlobId::from(id.value_or(""));
    if (!blob) return std::nullopt;
    auto file = replica_.read_blob(replica_.home(), *blob);
    if (file) return std::move(*file);
    if (file.error().code == ErrorCode::not_found) return std::nullopt;
    return fail(file.error());
  });
}

}  // namespace mythtrail::device
