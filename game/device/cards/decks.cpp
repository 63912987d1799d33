#include "game/device/cards/decks.h"

#include <algorithm>
#include <set>
#include <tuple>

#include "base/text.h"
#include "game/device/groups/names.h"
#include "game/device/kinds.h"
#include "game/device/payload.h"
#include "game/device/settings.h"
#include "game/rules/cards/catalog.h"
#include "game/rules/cards/wording.h"
#include "game/rules/files/faults.h"
#include "proto/game/collection.pb.h"

namespace mythtrail::device {
namespace {

constexpr DeckId new_deck{0};
constexpr DeckId first_starter_deck{1};
constexpr Setting<DeckId> chosen_deck{"deck", first_starter_deck};

DeckId deck_made_by(const sync::Order& change) {
  std::uint64_t id = 0;
  for (const std::uint8_t byte : change.bytes) id = id << 8 | byte;
  return static_cast<DeckId>(id);
}

void fold_deck_edit(sync::Database& db, const sync::Change& change) {
  const auto edit = parsed<pb::DeckEdit>(change.payload);
  if (!edit || !change.by_owner || std::cmp_greater(edit->cards_size(), cards::max_deck_size)) return;
  const auto id = static_cast<DeckId>(edit->deck());
  db.run(R"(INSERT INTO decks VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE
            SET ord = excluded.ord, edit = excluded.edit WHERE excluded.ord > ord)",
         change.space, id == new_deck ? deck_made_by(change.order) : id, change.order,
         sync::Binary{change.payload});
}

Result<sync::Order> append_deck(sync::Replica& replica, DeckId id, const cards::Deck& deck) {
  pb::DeckEdit edit;
  edit.set_deck(static_cast<std::uint64_t>(id));
  edit.set_name(std::string(trimmed(deck.name)));
  edit.set_hero(deck.hero);
  for (const cards::Card& card : deck.cards) edit.add_cards(static_cast<std::uint64_t>(key_of(card)));
  return replica.append(replica.home(), kind::deck, edit.SerializeAsString());
}

// An edit can arrive ahead of the reward that brought one of its cards. The card then shows once both have.
cards::Deck deck_of(const pb::DeckEdit& edit, const std::vector<OwnedCard>& owned) {
  cards::Deck deck{.name = edit.name()};
  // A later version may have more heroes.
  if (cards::find_hero(edit.hero()) != nullptr) deck.hero = edit.hero();
  for (const std::uint64_t key : edit.cards()) {
    const auto found = std::ranges::find(owned, static_cast<CardKey>(key), &OwnedCard::key);
    if (found != owned.end() && std::ranges::count(deck.cards, found->card) < found->copies) {
      deck.cards.push_back(found->card);
    }
  }
  return deck;
}

}  // namespace

std::string spell(DeckId id) {
  return fmt::format("{:016x}", static_cast<std::uint64_t>(id));
}

sync::View Decks::view() {
  return {.name = "decks",
          .tables = {"decks"},
          .schema =
              "CREATE TABLE decks (space BLOB, id INTEGER, ord BLOB, edit BLOB, PRIMARY KEY (space, id)) "
              "WITHOUT ROWID",
          .kinds = {kind::deck},
          .fold = fold_deck_edit};
}

Result<> Decks::grant_starter_cards() {
  return Collection(device_).grant({.origin = Bytes(starter_origin), .cards = cards::starter_deck().cards});
}

Result<std::vector<OwnedDeck>> Decks::list() {
  return device_.replica().read([&](sync::Database& db) -> Result<std::vector<OwnedDeck>> {
    MT_ASSIGN(const auto owned, Collection(device_).cards());
    std::vector<OwnedDeck> decks;
    std::set<DeckId> edited;
    for (auto rows = db.query("SELECT id, edit FROM decks WHERE space = ?", device_.replica().home());
         rows.next();) {
      edited.insert(rows.get<DeckId>(0));
      const auto edit = parsed<pb::DeckEdit>(rows.get<ByteView>(1));
      if (edit && !edit->deleted()) decks.push_back({rows.get<DeckId>(0), deck_of(*edit, owned)});
    }

    DeckId starter = first_starter_deck;
    while (edited.contains(starter)) starter = static_cast<DeckId>(static_cast<std::uint64_t>(starter) + 1);
    if (starter == first_starter_deck || std::ranges::none_of(decks, &OwnedDeck::complete)) {
      MT_ASSIGN(const auto gift, Collection(device_).granted(starter_origin));
      std::vector<cards::Card> starter_cards = gift ? gift->cards : cards::starter_deck().cards;
      // Devices of different versions may have given different cards.
      starter_cards.resize(std::min(starter_cards.size(), cards::max_deck_size));
      decks.push_back({starter, {tr("Starter deck"), std::move(starter_cards), cards::starter_deck().hero}});
    }
    std::ranges::sort(decks, {}, [](const OwnedDeck& it) { return std::tuple(folded(it.deck.name), it.id); });
    return decks;
  });
}

Result<OwnedDeck> Decks::get(DeckId id) {
  MT_ASSIGN(const auto decks, list());
  const auto found = std::ranges::find(decks, id, &OwnedDeck::id);
  if (found == decks.end()) return fail(ErrorCode::not_found, "That deck has been deleted. Choose another.");
  return *found;
}

Result<OwnedDeck> Decks::find(std::string_view typed) {
  MT_ASSIGN(const auto decks, list());
  std::vector<Named> names;
  names.reserve(decks.size());
  for (const OwnedDeck& it : decks) names.push_back({spell(it.id), it.deck.name});
  MT_ASSIGN(const std::size_t index, pick(names, typed, tr("deck")));
  return decks[index];
}

Result<> Decks::check(const cards::Deck& deck) {
  MT_TRY(checked_name(deck.name, tr("A deck's name")));
  if (cards::find_hero(deck.hero) == nullptr)
    return fail(ErrorCode::not_found, "There is no hero {}.", files::quoted(deck.hero));
  if (deck.cards.size() > cards::max_deck_size) {
    return fail(ErrorCode::refused,
                "A deck holds at most {} cards, and this one would have {}. Take some out.",
                cards::max_deck_size, deck.cards.size());
  }
  MT_ASSIGN(const auto owned, Collection(device_).cards());
  for (const cards::Card& card : deck.cards) {
    MT_TRY(cards::check(card));
    const auto found = std::ranges::find(owned, card, &OwnedCard::card);
    const int copies = found == owned.end() ? 0 : found->copies;
    if (const auto wanted = std::ranges::count(deck.cards, card); wanted > copies) {
      return fail(ErrorCode::refused,
                  "The deck would have {} of \"{}\", and you own {}. Boosters bring more.", wanted,
                  cards::shown_name(card), copies);
    }
  }
  return {};
}

Result<> Decks::check_another_is_complete(DeckId id) {
  MT_ASSIGN(const auto decks, list());
  if (std::ranges::any_of(decks, [&](const OwnedDeck& it) { return it.id != id && it.complete(); }))
    return {};
  return fail(
      ErrorCode::refused,
      "This is your last complete deck, so it has to keep at least {} cards. Build another one first.",
      cards::min_deck_size);
}

Result<DeckId> Decks::create(const cards::Deck& deck) {
  return device_.replica().write([&](sync::Transaction&) -> Result<DeckId> {
    MT_TRY(check(deck));
    return append_deck(device_.replica(), new_deck, deck).map(deck_made_by);
  });
}

Result<> Decks::save(const OwnedDeck& edited) {
  return device_.replica().write([&](sync::Transaction&) -> Result<> {
    MT_ASSIGN(const OwnedDeck before, get(edited.id));
    if (before == edited) return {};
    MT_TRY(check(edited.deck));
    if (!edited.complete()) MT_TRY(check_another_is_complete(edited.id));
    MT_TRY(append_deck(device_.replica(), edited.id, edited.deck));
    return {};
  });
}

Result<> Decks::erase(DeckId id) {
  return device_.replica().write([&](sync::Transaction& transaction) -> Result<> {
    MT_TRY(get(id));
    MT_TRY(check_another_is_complete(id));
    pb::DeckEdit edit;
    edit.set_deck(static_cast<std::uint64_t>(id));
    edit.set_deleted(true);
    MT_TRY(transaction.append(device_.replica().home(), kind::deck, edit.SerializeAsString()));
    return {};
  });
}

Result<OwnedDeck> Decks::chosen() {
  MT_ASSIGN(const DeckId id, Settings(device_).get(chosen_deck));
  MT_ASSIGN(auto decks, list());
  std::erase_if(decks, [](const OwnedDeck& it) { return !it.complete(); });
  const auto found = std::ranges::find(decks, id, &OwnedDeck::id);
  return found == decks.end() ? decks.front() : *found;
}

Result<> Decks::choose(DeckId id) {
  MT_ASSIGN(const OwnedDeck wanted, get(id));
  MT_TRY(cards::check(wanted.deck, cards::Rules::standard));
  return Settings(device_).set(chosen_deck, id);
}

}  // namespace mythtrail::device
