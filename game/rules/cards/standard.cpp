#include "game/rules/cards/standard.h"

#include "game/rules/cards/catalog.h"
#include "game/rules/effects/table.h"

namespace mythtrail::cards {
namespace {

constexpr Points for_attack = 50;
constexpr Points for_life = 45;
constexpr Points for_one_star =
    160;  // More than any further star buys, since playing a card also uses it up.
constexpr Points for_each_further_star = 100;
constexpr Points home_made_surcharge = 60;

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

Points worth_of(const Ability& ability, int life) {
  const Points once =
      effects::All::with(ability.effect, [&](auto rule) { return rule.worth(ability.amount); });
  const TriggerRow& trigger = row_of(ability.when);
  // An effect that reaches nobody else is priced as it is.
  const bool on_heroes_only = effects::reach_of(ability.effect) == effects::Reach::heroes;
  const int target_percent = on_heroes_only ? 100 : row_of(ability.target).percent;
  return once * target_percent / 100 * (trigger.percent + trigger.percent_for_life * life) / 100;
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

Appraisal appraise(const Design& design) {
  Appraisal sum{.body = for_attack * design.attack + for_life * design.life};
  for (const Keyword keyword : design.keywords) {
    const KeywordRow& row = row_of(keyword);
    sum.keywords += row.worth + row.for_attack * design.attack + row.for_life * design.life;
  }
  for (const Ability& ability : design.abilities) sum.abilities += worth_of(ability, design.life);
  return sum;
}

int stars_for(Points points, Origin origin) {
  const Points beyond_one = points + (origin == Origin::home_made ? home_made_surcharge : 0) - for_one_star;
  return 1 + (std::max(0, beyond_one) + for_each_further_star - 1) / for_each_further_star;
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
