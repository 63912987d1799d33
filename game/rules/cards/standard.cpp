#include "game/rules/cards/standard.h"

#include "game/rules/cards/catalog.h"
#include "game/rules/effects/table.h"

namespace mythtrail::cards {
namespace {

constexpr Points for_attack = 50;
constexpr Points for_life = 40;
constexpr Points for_a_spell = 76;  // It does not count among the monsters that outnumber the rival.
// The most that 1 star buys, 2 stars and so on. A dear card comes late, so it must do more for each.
constexpr Points limits[] = {209, 296, 383, 471, 561, 655, 753, 852, 951, 1051};
constexpr Points for_each_further_star = 120;
constexpr int home_made_ability_percent = 150;
constexpr Points home_made_surcharge = 90;

Ability arrival_for(Special special) {
  const auto on_the_strongest = [](Effect effect, std::uint8_t amount) {
    return Ability{Trigger::arrives, effect, amount, Target::strongest_enemy};
  };
  switch (special) {
    case Special::sleep:
      return on_the_strongest(Effect::sleep, 0);
    case Special::confuse:
      return on_the_strongest(Effect::confuse, 0);
    case Special::weaken:
      return on_the_strongest(Effect::scale_attack, 50);
    default:
      return on_the_strongest(Effect::poison, 1);
  }
}

Design design_from(const Monster& monster) {
  Design design{true, static_cast<std::uint8_t>(monster.attack), static_cast<std::uint8_t>(monster.life)};
  if (monster.taunt) design.keywords.insert(Keyword::taunt);
  if (monster.special != Special::none) design.abilities.push_back(arrival_for(monster.special));
  return design;
}

Design design_from(const Spell& spell) {
  const effects::Reach reach = effects::reach_of(spell.effect);
  const Target target = reach == effects::Reach::heroes     ? Target::own_hero
                        : reach == effects::Reach::monsters ? Target::chosen_monster
                                                            : Target::chosen;
  const int amount = spell.effect == Effect::poison ? spell.amount / poison_turns : spell.amount;
  return {.abilities = {{Trigger::cast, spell.effect, static_cast<std::uint8_t>(amount), target}}};
}

Monster classic_monster_for(const Design& design) {
  Monster monster{design.attack, design.life, design.has(Keyword::taunt)};
  while (!price(monster)) --(monster.attack > monster.life ? monster.attack : monster.life);
  return monster;
}

// Of the same effect if there is one, and otherwise a heal or a blow.
Spell classic_spell_for(const Design& design) {
  const Spell wanted = effects::spell_of(design.abilities[0]);
  const Effect stand_in = effects::helps(wanted) ? Effect::heal : Effect::damage;
  return std::ranges::min(spell_prices(), {},
                          [&](const SpellPrice& row) {
                            return std::tuple(row.spell.effect != wanted.effect, row.spell.effect != stand_in,
                                              std::abs(row.spell.amount - wanted.amount));
                          })
      .spell;
}

// Of doing it once.
Points worth_on_target(const Ability& ability) {
  const TargetRow& target = row_of(ability.target);
  return effects::All::with(ability.effect, [&](auto rule) {
    Points most = 0;
    if constexpr (decltype(rule)::reach != effects::Reach::heroes) {
      if (target.body != TargetRow::Body::hero) most = rule.worth(ability.amount);
    }
    if constexpr (decltype(rule)::reach != effects::Reach::monsters) {
      if (target.body != TargetRow::Body::monsters) most = std::max(most, rule.worth_on_hero(ability.amount));
    }
    return most * target.percent / 100;
  });
}

Points worth_of(const Ability& ability, int life) {
  const TriggerRow& trigger = row_of(ability.when);
  return worth_on_target(ability) * (trigger.percent + trigger.percent_for_life * life) / 100;
}

}  // namespace

Design design_of(const Card& card) {
  if (card.design) return *card.design;
  if (const BuiltIn* built_in = built_in_facts(card)) return built_in->design;
  return std::visit([](const auto& kind) { return design_from(kind); }, card.kind);
}

void set_design(Card& card, const Design& design) {
  card.design = design;
  if (design.is_monster) {
    card.kind = classic_monster_for(design);
  } else {
    card.kind = classic_spell_for(design);
  }
}

Appraisal appraise(const Design& design, Origin origin) {
  Appraisal sum{.body = for_attack * design.attack + for_life * design.life};
  for (const Keyword keyword : design.keywords) {
    const KeywordRow& row = row_of(keyword);
    sum.keywords += row.worth + row.for_attack * design.attack + row.for_life * design.life;
  }
  for (const Ability& ability : design.abilities) sum.abilities += worth_of(ability, design.life);
  if (origin == Origin::home_made) sum.abilities = sum.abilities * home_made_ability_percent / 100;
  if (!design.is_monster) sum.abilities += for_a_spell;
  return sum;
}

int stars_for(Points points, Origin origin) {
  if (origin == Origin::home_made) points += home_made_surcharge;
  const Points beyond = points - limits[max_stars - 1];
  if (beyond > 0) return max_stars + (beyond + for_each_further_star - 1) / for_each_further_star;
  return 1 + static_cast<int>(std::ranges::lower_bound(limits, points) - limits);
}

Result<int> price(const Design& design) {
  MT_TRY(check(design));
  const int stars = stars_for(appraise(design).total(), Origin::home_made);
  if (stars <= max_stars) return stars;
  return fail(ErrorCode::invalid,
              "This card would cost {} stars, and no card costs more than {}. Lower its numbers, or take an "
              "ability away.",
              stars, max_stars);
}

}  // namespace mythtrail::cards
