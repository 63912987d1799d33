#include "client/screens/play/cards/glossary_model.h"

#include "base/words.h"
#include "game/rules/cards/grammar.h"
#include "game/rules/cards/wording.h"
#include "game/rules/fight/state.h"
#include "game/rules/fight/supply.h"

namespace mythtrail::screens {
namespace {

// Stands in wherever a term names a tribe.
constexpr cards::Tribe sample_tribe = cards::Tribe::wild;

GlossaryEntry stars_entry(cards::Rules rules) {
  return {
      paint::Icon::stars, tr("Stars"),
      tr_n("What a card costs. You get more each turn, up to {1}, and can buy one for {2} life, once a turn.",
           "What a card costs. You get more each turn, up to {1}, and can buy one for {2} life, {0} times a "
           "turn.",
           fight::max_sacrifices(rules), fight::max_stars_a_turn(rules), fight::life_per_star(rules)),
      "4"};
}

std::vector<GlossaryEntry> table_terms() {
  using paint::Icon;
  return {
      stars_entry(cards::Rules::standard),
      {Icon::life, tr("Life"), tr("A monster at 0 leaves the fight. A hero at 0 has lost."), "5"},
      {Icon::attack, tr("Attack"), tr("The damage that a monster deals, once a turn."), "3"},
      {Icon::strike_back, tr("Striking back"),
       tr("A monster that is attacked deals its damage too. The number shows how much."), "2"},
      {Icon::waiting, tr("Waiting"), tr("A monster cannot attack in the turn in which it arrives.")},
      {Icon::target, tr("Target"), tr("Your chosen card or monster can aim here.")},
      {Icon::power, tr("Power"),
       tr("The round button by your hero. It works once in each turn, for {} stars.", cards::power_stars)},
      {Icon::stars, tr("Outnumbered"),
       tr("If your rival has more monsters than you as your turn begins, you get one star more.")},
      {Icon::stars, tr("Going second"),
       tr("Whoever goes second gets one star more in each of their second to fifth turns.")},
      {Icon::draw, tr("An empty pile"),
       tr("With no card left to draw, your hero takes {} damage instead.", fight::tiredness_damage)},
      {Icon::perk, tr("Relics and tricks"),
       tr("Gold signs beside a hero show something extra. Tap the hero to read them.")},
      {paint::icon_of(cards::Rarity::rare), tr("Jewels"),
       tr("A rare card has one at the top, and an epic card two.")},
  };
}

GlossaryEntry entry_for(const cards::KeywordRow& row) {
  return {paint::icon_of(row.keyword), cards::name_of(row.keyword), cards::meaning_of(row.keyword)};
}

GlossaryEntry entry_for(const cards::TribeRow& row) {
  return {paint::icon_of(row.tribe), cards::name_of(row.tribe), cards::meaning_of(row.tribe)};
}

GlossaryEntry entry_for(const cards::TriggerRow& row) {
  return {paint::Icon::ability, cards::name_of(row.trigger, sample_tribe),
          cards::meaning_of(row.trigger, sample_tribe)};
}

GlossaryEntry entry_for(const cards::EffectRow& row) {
  cards::Ability sample{cards::Trigger::cast, row.effect, static_cast<std::uint8_t>(row.amounts.front()),
                        cards::Target::chosen_monster};
  if (!cards::check(sample, cards::Bearer::spell, cards::Tribe::none))
    sample.target = cards::Target::own_hero;
  std::string meaning = tr("As in “{}”", cards::rules_text(sample, cards::Tribe::none));
  if (const std::string more = cards::meaning_of(row.effect); !more.empty()) meaning += " " + more;
  return {paint::icon_of(row.effect), cards::name_of(row.effect), meaning};
}

GlossaryEntry entry_for(const cards::TargetRow& row) {
  const std::string meaning = cards::meaning_of(row.target, sample_tribe);
  return {paint::Icon::target, "… " + cards::name_of(row.target, sample_tribe),
          meaning.empty() ? tr("There is no need to aim.") : meaning};
}

GlossaryEntry entry_for(const cards::Hero& hero) {
  return {paint::Icon::power, cards::shown_name(hero),
          fmt::format("{}: {}", cards::shown_name(hero.power),
                      cards::rules_text(hero.power, cards::Rules::standard))};
}

std::vector<GlossaryEntry> entries_for(const auto& rows) {
  std::vector<GlossaryEntry> entries;
  entries.reserve(rows.size());
  for (const auto& row : rows) entries.push_back(entry_for(row));
  return entries;
}

std::vector<GlossaryEntry> classic_terms() {
  using paint::Icon;
  return {
      stars_entry(cards::Rules::classic),
      {Icon::attack, tr("Attack"), tr("A monster attacks as soon as it arrives, and nobody strikes back."),
       "3"},
      {Icon::sleep, tr("Special"),
       tr("At a monster's top right: what it can do instead of attacking, and how often. It costs 1 life."),
       "2"},
      {Icon::draw, tr("An empty pile"), tr("Your discards are shuffled into a new one.")},
  };
}

}  // namespace

std::vector<GlossarySection> glossary() {
  // The first trigger, a spell's own, has no word on any card.
  return {{tr("In a fight"), table_terms()},
          {tr("Keywords"), entries_for(cards::keywords())},
          {tr("Tribes"), entries_for(cards::tribes())},
          {tr("When an ability acts"), entries_for(cards::triggers().subspan(1))},
          {tr("What it does"), entries_for(cards::ability_effects())},
          {tr("Whom it reaches"), entries_for(cards::targets())},
          {tr("Heroes"), entries_for(cards::heroes())},
          {tr("Classic rules"), classic_terms()}};
}

}  // namespace mythtrail::screens
