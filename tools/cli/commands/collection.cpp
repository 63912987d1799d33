// Commands about the player's cards, boosters and decks.
#include <algorithm>
#include <map>

#include "game/device/cards/decks.h"
#include "game/device/cards/market.h"
#include "game/rules/cards/price.h"
#include "game/rules/cards/wording.h"
#include "tools/cli/commands/command.h"

namespace mythtrail::cli {
namespace {

// Says them as a table, and sets the JSON key `cards`.
void show_owned_cards(Call& call, const std::vector<device::OwnedCard>& owned) {
  call.json["cards"] = Json::array();
  std::vector<std::vector<std::string>> rows = {{"Copies", "Id", "Name", "Stars", "Attack/life", "Rules"}};
  for (const auto& [key, card, copies] : owned) {
    Json entry = {{"id", card.id},
                  {"name", card.name},
                  {"stars", cards::stars(card, cards::Rules::classic)},
                  {"copies", copies},
                  {"key", device::spell(key)},
                  {"rules", cards::rules_text(card, cards::Rules::classic)}};
    std::string strength = "spell";
    if (const cards::Monster* monster = card.monster()) {
      entry["attack"] = monster->attack;
      entry["life"] = monster->life;
      strength = fmt::format("{}/{}", monster->attack, monster->life);
    }
    call.json["cards"].push_back(std::move(entry));
    rows.push_back({std::to_string(copies), card.id, card.name,
                    std::to_string(cards::stars(card, cards::Rules::classic)), strength,
                    cards::rules_text(card, cards::Rules::classic)});
  }
  if (owned.empty()) return call.say("No cards.");
  call.table(rows);
}

Result<> list_owned_cards(Call& call) {
  device::CardFilter filter{.words = call.text_or("--search", ""), .duel_legal = call.has("--duel")};
  MT_ASSIGN(const std::size_t type, call.choice("--type", {"any", "monster", "spell"}));
  filter.type = static_cast<device::CardFilter::Type>(type);
  if (call.has("--stars")) {
    MT_ASSIGN(filter.stars, call.number("--stars", 0, 0, cards::max_stars));
  }
  MT_ASSIGN(auto device, call.device());
  MT_ASSIGN(const auto owned, device::Collection(device).cards(filter));
  show_owned_cards(call, owned);
  return {};
}

Result<> buy_booster(Call& call) {
  MT_ASSIGN(auto device, call.device());
  MT_ASSIGN(const std::int64_t money, device::Market(device).buy_booster());
  call.json["money"] = money;
  call.say("You bought a booster, and have {} left. `booster open` shows what is in it.", money);
  return {};
}

Result<> open_booster(Call& call) {
  MT_ASSIGN(auto device, call.device());
  MT_ASSIGN(const auto drawn, device::Market(device).open_booster());
  std::vector<device::OwnedCard> found;
  found.reserve(drawn.size());
  for (const device::DrawnCard& it : drawn) found.push_back({device::key_of(it.card), it.card, 1});
  show_owned_cards(call, found);
  for (std::size_t i = 0; i < drawn.size(); ++i) {
    call.json["cards"][i]["new"] = drawn[i].is_new;
    if (drawn[i].is_new) call.say("{} is new in your collection.", drawn[i].card.name);
  }
  return {};
}

Result<> list_decks(Call& call) {
  MT_ASSIGN(auto device, call.device());
  MT_ASSIGN(const auto decks, device::Decks(device).list());
  MT_ASSIGN(const device::OwnedDeck chosen, device::Decks(device).chosen());
  std::vector<std::vector<std::string>> rows = {{"Id", "Deck", "Cards"}};
  for (const device::OwnedDeck& it : decks) {
    call.json["decks"].push_back({{"id", device::spell(it.id)},
                                  {"name", it.deck.name},
                                  {"cards", it.deck.cards.size()},
                                  {"complete", it.complete()},
                                  {"chosen", it.id == chosen.id}});
    const char* state = it.complete() ? "" : "unfinished";
    rows.push_back({device::spell(it.id), it.deck.name, std::to_string(it.deck.cards.size()),
                    it.id == chosen.id ? "chosen" : state});
  }
  call.table(rows);
  return {};
}

Result<> show_deck(Call& call, device::Device& /*device*/, const device::OwnedDeck& shown) {
  call.json = {{"id", device::spell(shown.id)}, {"name", shown.deck.name}, {"complete", shown.complete()}};
  call.say("\"{}\" has {}.", shown.deck.name, counted(std::ssize(shown.deck.cards), "card"));
  if (!shown.complete()) call.say("It needs {} before it can fight.", cards::min_deck_size);

  std::map<std::pair<int, cards::Card>, int> copies;
  for (const cards::Card& card : shown.deck.cards)
    ++copies[{cards::stars(card, cards::Rules::classic), card}];
  std::vector<device::OwnedCard> by_stars;
  by_stars.reserve(copies.size());
  for (const auto& [priced, count] : copies)
    by_stars.push_back({device::key_of(priced.second), priced.second, count});
  show_owned_cards(call, by_stars);
  return {};
}

Result<> put_cards_in(cards::Deck& deck, const Call& call, device::Device& device) {
  for (const std::string& typed : call.texts("CARD")) {
    MT_ASSIGN(const device::OwnedCard owned, device::Collection(device).find(typed));
    deck.cards.push_back(owned.card);
  }
  return {};
}

Result<> save_deck(Call& call, device::Device& device, const device::OwnedDeck& edited) {
  MT_TRY(device::Decks(device).save(edited));
  return show_deck(call, device, edited);
}

Result<> create_deck(Call& call) {
  MT_ASSIGN(auto device, call.device());
  device::Decks decks(device);
  device::OwnedDeck made;
  if (call.has("--from")) {
    MT_ASSIGN(made, decks.find(call.text("--from")));
  }
  made.deck.name = call.text("NAME");
  MT_TRY(put_cards_in(made.deck, call, device));
  MT_ASSIGN(made.id, decks.create(made.deck));
  return show_deck(call, device, made);
}

Result<> add_to_deck(Call& call, device::Device& device, device::OwnedDeck edited) {
  MT_TRY(put_cards_in(edited.deck, call, device));
  return save_deck(call, device, edited);
}

Result<> remove_from_deck(Call& call, device::Device& device, device::OwnedDeck edited) {
  for (const std::string& typed : call.texts("CARD")) {
    MT_ASSIGN(const device::OwnedCard owned, device::Collection(device).find(typed));
    const auto copy = std::ranges::find(edited.deck.cards, owned.card);
    if (copy == edited.deck.cards.end()) {
      return fail(ErrorCode::not_found, "\"{}\" has no {} to take out. See `deck show`.", edited.deck.name,
                  owned.card.name);
    }
    edited.deck.cards.erase(copy);
  }
  return save_deck(call, device, edited);
}

Result<> rename_deck(Call& call, device::Device& device, device::OwnedDeck edited) {
  edited.deck.name = call.text("NAME");
  return save_deck(call, device, edited);
}

Result<> choose_deck(Call& call, device::Device& device, const device::OwnedDeck& chosen) {
  MT_TRY(device::Decks(device).choose(chosen.id));
  call.json["id"] = device::spell(chosen.id);
  call.say("This device now fights with \"{}\".", chosen.deck.name);
  return {};
}

Result<> delete_deck(Call& call, device::Device& device, const device::OwnedDeck& unwanted) {
  MT_TRY(device::Decks(device).erase(unwanted.id));
  call.json["id"] = device::spell(unwanted.id);
  call.say("Deleted \"{}\". Its cards stay in your collection.", unwanted.deck.name);
  return {};
}

template <auto Run>
Result<> on_deck(Call& call) {
  MT_ASSIGN(auto device, call.device());
  MT_ASSIGN(device::OwnedDeck deck, device::Decks(device).find(call.text("DECK")));
  return Run(call, device, std::move(deck));
}

}  // namespace

std::vector<Command> collection_commands() {
  const Parameter deck{"DECK", "Its name or id"};
  const Parameter copies{"CARD...", "A card's id or name, once for each copy"};
  return {
      {{"cards",
        "List the cards that you own",
        {{"[--search WORDS]", "Only those with these words in their name, story or rules"},
         {"[--type TYPE]", "monster or spell"},
         {"[--stars N]", "Only those of this price"},
         {"[--duel]", "Only those allowed in duels"}}},
       list_owned_cards},
      {{"booster buy", "Buy a booster"}, buy_booster},
      {{"booster open", "Open a booster"}, open_booster},
      {{"decks", "List your decks"}, list_decks},
      {{"deck show", "List a deck's cards", {deck}}, on_deck<show_deck>},
      {{"deck create",
        "Make a deck, which may stay unfinished",
        {{"NAME", "Its name"},
         {"[CARD...]", copies.help},
         {"[--from DECK]", "Start with this deck's cards"}}},
       create_deck},
      {{"deck add", "Put cards into a deck", {deck, copies}}, on_deck<add_to_deck>},
      {{"deck remove", "Take cards out of a deck", {deck, copies}}, on_deck<remove_from_deck>},
      {{"deck rename", "Rename a deck", {deck, {"NAME", "The new name"}}}, on_deck<rename_deck>},
      {{"deck choose", "Fight with this deck from now on", {deck}}, on_deck<choose_deck>},
      {{"deck delete", "Delete a deck", {deck}}, on_deck<delete_deck>},
  };
}

}  // namespace mythtrail::cli
