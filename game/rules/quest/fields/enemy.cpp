#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "game/rules/cards/card_file.h"
#include "game/rules/cards/catalog.h"
#include "game/rules/cards/design_file.h"
#include "game/rules/quest/check.h"
#include "game/rules/quest/fields/field.h"
#include "game/rules/quest/file_values.h"

namespace mythtrail::quest {
namespace {

constexpr std::ptrdiff_t max_trick_name = 30;  // Characters. It is shown on one line of a phone.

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

std::vector<std::string_view> hero_ids() {
  std::vector<std::string_view> ids;
  for (const cards::Hero& hero : cards::heroes()) ids.emplace_back(hero.id);
  return ids;
}

std::string read_enemy_hero(const files::Value& hero) {
  const std::optional<std::size_t> index = hero.one_of(hero_ids());
  return index ? cards::heroes()[*index].id : "";
}

std::string does_one_thing() {
  return tr(
      "A trick does one thing. Give it one of `stars`, `cards` and `ability`, like "
      "`trick: {{name: Head Start, stars: 1}}`.");
}

std::optional<fight::NamedPerk> read_trick(const files::Value& trick) {
  if (!trick) return std::nullopt;
  if (!trick.is_map() || trick.peek("ability").is_list()) {
    trick.fault(does_one_thing());
    return std::nullopt;
  }
  const files::Fields fields = trick.fields({"name", "stars", "cards", "ability"});
  fight::Perks perks;
  perks.stars = fields["stars"].integer(1, fight::Perks::max_extra).value_or(0);
  perks.cards = fields["cards"].integer(1, fight::Perks::max_extra).value_or(0);
  if (const files::Value written = fields["ability"]) {
    if (const auto ability = cards::read_ability(written, cards::Bearer::perk, cards::Tribe::none))
      perks.abilities.push_back(*ability);
  }
  // Where what it does could not be read, that fault has been noted.
  if (perks == fight::Perks() && (fields["stars"] || fields["cards"] || fields["ability"]))
    return std::nullopt;
  return fight::NamedPerk{fields["name"].text(), perks};
}

void check_trick(const fight::NamedPerk& trick, const Checker& here) {
  const auto begins_a_character = [](char byte) { return (byte & 0xC0) != 0x80; };
  if (trick.name.empty() || printable(trick.name) != trick.name ||
      std::ranges::count_if(trick.name, begins_a_character) > max_trick_name) {
    here["name"].fault(tr("Give the trick a name of up to {} characters, on one line.", max_trick_name));
  } else {
    here["name"].line(trick.name);
  }
  const fight::Perks& perks = trick.perks;
  if ((perks.stars > 0 ? 1 : 0) + (perks.cards > 0 ? 1 : 0) + perks.abilities.size() != 1)
    here.fault(does_one_thing());
  if (const Result<void> sound = fight::check(perks); !sound) here.fault(sound.error().message);
}

Fight read_enemy(const files::Value& enemy, const Quest& quest) {
  if (enemy.is_text()) return Fight{.enemy = enemy.text()};
  const files::Fields fields = enemy.fields({"name", "level", "deck", "picture", "hero", "trick"});
  return Fight{.enemy = fields["name"].text(),
               .level = read_word<Difficulty>(fields["level"], difficulty_names).value_or(Difficulty::easy),
               .deck = read_enemy_deck(fields["deck"], quest),
               .picture = fields["picture"].text(),
               .hero = read_enemy_hero(fields["hero"]),
               .trick = read_trick(fields["trick"])};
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
  if (cards::find_hero(fight.hero) == nullptr) {
    enemy["hero"].fault(tr("There is no hero {}. Choose one of: {}.", files::quoted(fight.hero),
                           fmt::join(hero_ids(), ", ")));
  }
  if (fight.trick) check_trick(*fight.trick, enemy["trick"]);
  if (fight.deck.empty()) return;
  for (std::string& fault : cards::deck_faults(fight.deck, cards::Rules::classic)) {
    enemy["deck"].fault(std::move(fault));
  }
}

}  // namespace mythtrail::quest
