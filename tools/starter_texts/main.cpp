// Prints the texts of the starter content as a gettext template, for tools/translate.
#include <fmt/format.h>

#include <set>

#include "game/rules/cards/wording.h"
#include "game/rules/quest/quest_file.h"
#include "game/rules/quest/translation.h"

namespace mythtrail {
namespace {

void print_entry(const std::string& context, const std::string& text) {
  static std::set<std::pair<std::string, std::string>> printed;
  if (!text.empty() && printed.emplace(context, text).second)
    fmt::print("\nmsgctxt {:?}\nmsgid {:?}\nmsgstr \"\"\n", context, text);
}

void print_cards(const std::vector<cards::Card>& all) {
  for (const cards::Card& card : all) {
    print_entry(cards::context_of(card), card.name);
    print_entry(cards::context_of(card), card.story);
  }
}

void print_template() {
  fmt::print("msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n");
  print_cards(cards::built_in_cards());
  print_cards({cards::ant_card()});
  for (const cards::Hero& hero : cards::heroes()) {
    print_entry(cards::context_of(hero), hero.name);
    print_entry(cards::context_of(hero), hero.story);
    print_cards({hero.power});
  }
  for (const cards::BuiltInDeck& deck : cards::enemy_decks()) {
    print_entry(cards::context_of(deck), deck.deck.name);
    print_entry(cards::context_of(deck), deck.story);
  }
  for (const quest::Quest& built_in : quest::built_in_quests()) {
    std::ignore = quest::reworded(built_in, [&](const std::string& text) {
      print_entry(quest::context_of(built_in), text);
      return text;
    });
    print_cards(built_in.cards);
  }
}

}  // namespace
}  // namespace mythtrail

int main() {
  mythtrail::print_template();
}
