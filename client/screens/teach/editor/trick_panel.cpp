// The hero's power and the trick of a fight's enemy.
#include "client/screens/teach/editor/parts.h"
#include "game/rules/cards/wording.h"
#include "game/rules/quest/enemy_deck.h"
#include "game/rules/quest/stations/types.h"

namespace mythtrail::screens::editor {
namespace {

// The quest file can give any other.
std::vector<fight::NamedPerk> ready_made_tricks() {
  using cards::Effect;
  using cards::Target;
  using cards::Trigger;
  return {
      {tr("Snack"), {.abilities = {{Trigger::turn_ends, Effect::heal, 1, Target::own_hero}}}},
      {tr("Full Pockets"), {.cards = 2}},
      {tr("Bodyguards"), {.abilities = {{Trigger::fight_begins, Effect::summon, 2, Target::own_hero}}}},
      {tr("Payback"), {.abilities = {{Trigger::friend_falls, Effect::damage, 1, Target::rival_hero}}}},
      {tr("Big Yawn"), {.abilities = {{Trigger::spell_cast, Effect::sleep, 0, Target::strongest_enemy}}}},
      {tr("Pep Talk"), {.abilities = {{Trigger::friend_joins, Effect::raise_attack, 1, Target::newcomer}}}},
      {tr("Head Start"), {.stars = 1}},
  };
}

std::string power_line(const cards::Hero& hero) {
  return fmt::format("{}: {}", cards::shown_name(hero.power),
                     cards::rules_text(hero.power, cards::Rules::standard));
}

void choose_power(EditorContext& context) {
  std::vector<ListButton> options;
  for (const cards::Hero& hero : cards::heroes()) {
    options.push_back({"hero-" + hero.id, Symbol::person, cards::shown_name(hero.power),
                       cards::rules_text(hero.power, cards::Rules::standard), theme::blue});
  }
  choose(context.app.stage, tr("The enemy's power"), options, [&context](std::size_t picked) {
    edit_enemy(context, [&](quest::Fight& next) { next.hero = cards::heroes()[picked].id; });
  });
}

void choose_trick(EditorContext& context) {
  const std::vector<fight::NamedPerk> tricks = ready_made_tricks();
  std::vector<ListButton> options{{"no-trick", Symbol::minus, tr("No trick"), tr("The enemy plays fair")}};
  for (const fight::NamedPerk& trick : tricks) {
    options.push_back({fmt::format("trick-{}", options.size()), Symbol::gift, trick.name,
                       fight::warning_line(trick.perks), theme::amber});
  }
  choose(context.app.stage, tr("The enemy's trick"), options, [&context, tricks](std::size_t picked) {
    edit_enemy(context, [&](quest::Fight& next) {
      next.trick = picked == 0 ? std::nullopt : std::optional(tricks[picked - 1]);
    });
  });
}

}  // namespace

void draw_power_and_trick(EditorContext& context, ui::Frame& frame, Rect& column, const quest::Fight& fight) {
  const cards::Hero* hero = cards::find_hero(quest::enemy_deck(fight).hero);
  list_button(frame, column.cut_top(list_button_height, row_gap),
              {"enemy-power", Symbol::person, tr("Power"), hero != nullptr ? power_line(*hero) : fight.hero},
              [&context] { choose_power(context); });
  list_button(frame, column.cut_top(list_button_height, row_gap),
              {"trick", Symbol::gift, tr("Trick"), fight.trick ? fight.trick->name : tr("No trick")},
              [&context] { choose_trick(context); });
  if (!fight.trick) return;
  context.fields.line(
      frame, next_row(column),
      {"trick-name", fight.trick->name, tr("The trick's name"), [&context](const std::string& name) {
         context.type_station("trick-name", [&](quest::Station& next) {
           if (auto& trick = quest::value_of<quest::EnemyField>(next)->trick) trick->name = name;
         });
       }});
  frame.paragraph(tr("Players read: “{}”", fight::warning_line(fight.trick->perks)), column, look::aside,
                  row_gap);
}

}  // namespace mythtrail::screens::editor
