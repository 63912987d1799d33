// Commands about the player's cards, boosters and decks.
#include <algorithm>
#include <map>

#include "base/text.h"
#include "game/device/cards/decks.h"
#include "game/device/cards/market.h"
#include "game/rules/cards/grammar.h"
#include "game/rules/cards/price.h"
#include "game/rules/cards/wording.h"
#include "game/rules/files/faults.h"
#include "tools/cli/commands/card_listing.h"

namespace mythtrail::cli {
namespace {

Result<device::CardFilter> card_filter(Call& call) {
  device::CardFilter filter{
      .words = call.text_or("--search", ""), .duel_legal = call.has("--duel"), .only_new = call.has("--new")};
  MT_ASSIGN(filter.rules,
            rules_option(call, call.has("--all") ? cards::Rules::standard : cards::Rules::classic));
  MT_ASSIGN(const std::size_t type, call.choice("--type", {"any", "monster", "spell"}));
  filter.type = static_cast<device::CardFilter::Type>(type);
  if (call.has("--stars")) {
    MT_ASSIGN(filter.stars, call.number("--stars", 0, 0, cards::max_stars));
  }
  if (call.has("--tribe")) {
    std::vector<std::string_view> keys(cards::tribes().size());
    std::ranges::transform(cards::tribes(), keys.begin(), &cards::TribeRow::key);
    MT_ASSIGN(const std::size_t tribe, call.choice("--tribe", keys));
    filter.tribe = cards::tribes()[tribe].tribe;
  }
  return filter;
}

Result<> list_built_in_cards(Call& call, const device::CardFilter& filter) {
  if (filter.only_new) return call.misuse("--new is about your own cards. Leave out either it or --all.");
  std::vector<device::OwnedCard> all;
  for (const cards::Card& card : cards::built_in_cards()) {
    if (device::OwnedCard row{device::key_of(card), card}; filter.passes(row)) all.push_back(std::move(row));
  }
  device::sort_by_price(all, filter.rules);
  show_cards(call, all, filter.rules);
  return {};
}

Result<> list_cards(Call& call) {
  MT_ASSIGN(const device::CardFilter filter, card_filter(call));
  if (call.has("--all")) return list_built_in_cards(call, filter);
  MT_ASSIGN(auto device, call.device());
  MT_ASSIGN(const auto owned, device::Collection(device).cards(filter));
  show_cards(call, owned, filter.rules);
  return {};
}

Result<> list_heroes(Call& call) {
  std::vector<std::vector<std::string>> rows = {{"Id", "Name", "Tribe", "Power", "Rules"}};
  for (const cards::Hero& hero : cards::heroes()) {
    const std::string tribe(cards::row_of(hero.tribe).key);
    const std::string rules = cards::rules_text(hero.power, cards::Rules::standard);
    call.json["heroes"].push_back({{"id", hero.id},
                                   {"name", hero.name},
                                   {"tribe", tribe},
                                   {"power", hero.power.name},
                                   {"rules", rules}});
    rows.push_back({hero.id, hero.name, tribe, hero.power.name, rules});
  }
  call.table(rows);
  call.say("Under the standard rules a power can be used once a turn, for {}.",
           counted(cards::power_stars, "star"));
  return {};
}

Result<std::string> hero_named(std::string_view typed) {
  if (const cards::Hero* hero = typed.empty() ? nullptr : cards::find_hero(typed)) return hero->id;
  for (const cards::Hero& hero : cards::heroes()) {
    if (folded(hero.name) == folded(typed)) return hero.id;
  }
  return fail(ErrorCode::not_found, "There is no hero {}. `heroes` lists them.", files::quoted(typed));
}

Result<> buy_booster(Call& call) {
  MT_ASSIGN(auto device, call.device());
  MT_ASSIGN(const std::int64_t money, device::Market(device).buy_booster());
  call.json["money"] = money;
  call.say("You bought a booster, and have {} left. `booster open` shows what is in it.", money);
  return {};
}

Result<> open_booster(Call& call) {
  MT_ASSIGN(const cards::Rules rules, rules_option(call));
  MT_ASSIGN(auto device, call.device());
  MT_ASSIGN(const auto drawn, device::Market(device).open_booster());
  std::vector<device::OwnedCard> found;
  found.reserve(drawn.size());
  for (const device::DrawnCard& it : drawn) found.push_back({device::key_of(it.card), it.card, 1});
  show_cards(call, found, rules);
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
  std::vector<std::vector<std::string>> rows = {{"Id", "Deck", "Cards", "Hero"}};
  for (const device::OwnedDeck& it : decks) {
    const std::string& hero = cards::find_hero(it.deck.hero)->id;
    call.json["decks"].push_back({{"id", device::spell(it.id)},
                                  {"name", it.deck.name},
                                  {"cards", it.deck.cards.size()},
                                  {"complete", it.complete()},
                                  {"chosen", it.id == chosen.id},
                                  {"hero", hero}});
    const char* state = it.complete() ? "" : "unfinished";
    rows.push_back({device::spell(it.id), it.deck.name, std::to_string(it.deck.cards.size()), hero,
                    it.id == chosen.id ? "chosen" : state});
  }
  call.table(rows);
  return {};
}

Result<> tell_deck(Call& call, const device::OwnedDeck& shown, cards::Rules rules) {
  const cards::Hero& hero = *cards::find_hero(shown.deck.hero);
  call.json = {{"id", device::spell(shown.id)},
               {"name", shown.deck.name},
               {"complete", shown.complete()},
               {"hero", hero.id}};
  call.say("\"{}\" has {}. Its hero is {}.", shown.deck.name, counted(std::ssize(shown.deck.cards), "card"),
           hero.name);
  if (!shown.complete()) call.say("It needs {} before it can fight.", cards::min_deck_size);

  std::map<std::pair<int, cards::Card>, int> copies;
  for (const cards::Card& card : shown.deck.cards) ++copies[{cards::stars(card, rules), card}];
  std::vector<device::OwnedCard> by_stars;
  by_stars.reserve(copies.size());
  for (const auto& [priced, count] : copies)
    by_stars.push_back({device::key_of(priced.second), priced.second, count});
  show_cards(call, by_stars, rules);
  return {};
}

Result<> show_deck(Call& call, device::Device& /*device*/, const device::OwnedDeck& shown) {
  MT_ASSIGN(const cards::Rules rules, rules_option(call));
  return tell_deck(call, shown, rules);
}

Result<> put_cards_in(cards::Deck& deck, const Call& call, device::Device& device) {
  for (const std::string& typed : call.texts("CARD")) {
    MT_ASSIGN(const device::OwnedCard owned, device::Collection(device).find(typed));
    deck.cards.push_back(owned.card);
  }
  return {};
}

Result<> save_deck(Call& call, device::Device& device, const device::OwnedDeck& edited) {
  MT_ASSIGN(const cards::Rules rules, rules_option(call));
  MT_TRY(device::Decks(device).save(edited));
  return tell_deck(call, edited, rules);
}

Result<> create_deck(Call& call) {
  MT_ASSIGN(const cards::Rules rules, rules_option(call));
  MT_ASSIGN(auto device, call.device());
  device::Decks decks(device);
  device::OwnedDeck made;
  if (call.has("--from")) {
    MT_ASSIGN(made, decks.find(call.text("--from")));
  }
  made.deck.name = call.text("NAME");
  if (call.has("--hero")) {
    MT_ASSIGN(made.deck.hero, hero_named(call.text("--hero")));
  }
  MT_TRY(put_cards_in(made.deck, call, device));
  MT_ASSIGN(made.id, decks.create(made.deck));
  return tell_deck(call, made, rules);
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

Result<> set_deck_hero(Call& call, device::Device& device, device::OwnedDeck edited) {
  MT_ASSIGN(edited.deck.hero, hero_named(call.text("HERO")));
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
  const Parameter rules{"[--rules RULES]", "Whose figures to show: classic, by default, or standard"};
  return {
      {{"cards",
        "List the cards that you own, or all built-in ones",
        {{"[--all]", "Every built-in card, by default under the standard rules. It needs no player"},
         {"[--search WORDS]", "Only those with these words in their name, story or rules"},
         {"[--type TYPE]", "monster or spell"},
         {"[--stars N]", "Only those of this price"},
         {"[--tribe TRIBE]", "wild, fire, sea, stone, night or none"},
         {"[--new]", "Only your latest finds"},
         {"[--duel]", "Only those that duels allow: under the standard rules, the built-in ones"},
         rules}},
       list_cards},
      {{"heroes", "List the heroes and their powers"}, list_heroes},
      {{"booster buy", "Buy a booster"}, buy_booster},
      {{"booster open", "Open a booster", {rules}}, open_booster},
      {{"decks", "List your decks"}, list_decks},
      {{"deck show", "List a deck's cards", {deck, rules}}, on_deck<show_deck>},
      {{"deck create",
        "Make a deck, which may stay unfinished",
        {{"NAME", "Its name"},
         {"[CARD...]", copies.help},
         {"[--from DECK]", "Start with this deck's cards and hero"},
         {"[--hero HERO]", "Who leads it: see `heroes`"},
         rules}},
       create_deck},
      {{"deck add", "Put cards into a deck", {deck, copies, rules}}, on_deck<add_to_deck>},
      {{"deck remove", "Take cards out of a deck", {deck, copies, rules}}, on_deck<remove_from_deck>},
      {{"deck rename", "Rename a deck", {deck, {"NAME", "The new name"}, rules}}, on_deck<rename_deck>},
      {{"deck hero", "Choose who leads a deck", {deck, {"HERO", "An id or name of `heroes`"}, rules}},
       on_deck<set_deck_hero>},
      {{"deck choose", "Fight with this deck from now on", {deck}}, on_deck<choose_deck>},
      {{"deck delete", "Delete a deck", {deck}}, on_deck<delete_deck>},
  };
}

}  // namespace mythtrail::cli
