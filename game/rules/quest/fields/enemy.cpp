#include "game/rules/cards/card_file.h"
#include "game/rules/cards/catalog.h"
#include "game/rules/quest/check.h"
#include "game/rules/quest/fields/field.h"
#include "game/rules/quest/file_values.h"

namespace mythtrail::quest {
namespace {

std::vector<cards::Card> read_enemy_deck(const files::Value& deck, const Quest& quest) {
  if (!deck) return {};
  if (deck.is_text()) {
    if (const cards::BuiltInDeck* built_in = cards::find_deck(deck.text())) return built_in->deck.cards;
  }
  std::vector<cards::Card> known = quest.cards;
  known.insert(known.end(), cards::built_in_cards().begin(), cards::built_in_cards().end());
  std::vector<cards::Card> listed = cards::read_deck_cards(deck, known);
  if (listed.size() < cards::min_deck_size)
    listed.clear();  // That fault has been noted, with a better remedy.
  return listed;
}

Fight read_enemy(const files::Value& enemy, const Quest& quest) {
  if (enemy.is_text()) return Fight{.enemy = enemy.text()};
  const files::Fields fields = enemy.fields({"name", "level", "deck", "picture"});
  return Fight{.enemy = fields["name"].text(),
               .level = read_word<Difficulty>(fields["level"], difficulty_names).value_or(Difficulty::easy),
               .deck = read_enemy_deck(fields["deck"], quest),
               .picture = fields["picture"].text()};
}

}  // namespace

void EnemyField::read(const files::Fields& station, const Quest& quest, Task& task) const {
  in(task) = read_enemy(station[key], quest);
}

void EnemyField::check(const Station& station, const Checker& here) const {
  const Fight& fight = in(station.task);
  const Checker enemy = here[key];
  if (fight.enemy.empty()) {
    enemy.fault(
        tr("This fight has no enemy's name. Add one, like `enemy: {{name: Bog Troll, level: easy}}`."));
  }
  enemy["name"].line(fight.enemy);
  enemy["picture"].picture(fight.picture);
  if (fight.deck.empty()) return;
  for (std::string& fault : cards::deck_faults(fight.deck, cards::Rules::classic)) {
    enemy["deck"].fault(std::move(fault));
  }
}

}  // namespace mythtrail::quest
