#include "game/rules/cards/grammar.h"

#include <fmt/format.h>

#include "base/words.h"
#include "game/rules/effects/table.h"

namespace mythtrail::cards {
namespace {

using Body = TargetRow::Body;
using Side = TargetRow::Side;

constexpr TribeRow tribe_rows[] = {
    {Tribe::none, "none", to_tr("No tribe"), to_tr("It fits into any deck.")},
    {Tribe::wild, "wild", to_tr("Wild"), to_tr("Wild monsters come in packs, and make each other stronger.")},
    {Tribe::fire, "fire", to_tr("Fire"), to_tr("Fire monsters go for the rival's hero, and hurry.")},
    {Tribe::sea, "sea", to_tr("Sea"), to_tr("Sea monsters find cards, and love spells.")},
    {Tribe::stone, "stone", to_tr("Stone"), to_tr("Stone monsters stand in the way, and outlast the rival.")},
    {Tribe::night, "night", to_tr("Night"), to_tr("Night monsters gain from every fall and sacrifice.")},
};

constexpr KeywordRow keyword_rows[] = {
    {Keyword::taunt, "taunt", to_tr("Taunt"), to_tr("While it is awake, enemy monsters must aim at it."), 30,
     0, 23},
    {Keyword::swift, "swift", to_tr("Swift"), to_tr("It can attack in the turn in which it arrives."), 20, 64,
     0},
    {Keyword::shield, "shield", to_tr("Shield"), to_tr("The first damage that it takes does nothing."), 60,
     17, 0},
    {Keyword::thorns, "thorns", to_tr("Thorns"), to_tr("It strikes back with 2 more damage."), 10, 0, 5},
    {Keyword::ranged, "ranged", to_tr("Ranged"), to_tr("When it attacks, nobody strikes back."), 20, 9, 14},
    {Keyword::drain, "drain", to_tr("Drain"),
     to_tr("When it attacks, your hero gains as much life as the damage."), 0, 17, 7},
};

constexpr TriggerRow trigger_rows[] = {
    {Trigger::cast, "cast", "", "", 100, 0},
    {Trigger::arrives, "arrives", to_tr("Arrives"), to_tr("It happens when you play this monster."), 100, 0},
    {Trigger::arrives_to_kin, "arrives to kin", to_tr("With {}"),
     to_tr("It happens when you play this monster, if you already have another {} monster."), 68, 1, true},
    {Trigger::falls, "falls", to_tr("Falls"), to_tr("It happens when this monster is defeated."), 42, 1},
    {Trigger::attacks, "attacks", to_tr("Attacks"), to_tr("It happens after each attack of this monster."),
     20, 7},
    {Trigger::hurt, "hurt", to_tr("Hurt"), to_tr("It happens whenever this monster takes damage and lives."),
     5, 8},
    {Trigger::turn_ends, "turn ends", to_tr("Turn ends"), to_tr("It happens as each of your turns ends."),
     113, 7},
    {Trigger::kin_joins, "kin joins", to_tr("{} joins"),
     to_tr("It happens whenever another {} monster joins your side."), 41, 9, true},
    {Trigger::friend_joins, "friend joins", to_tr("Friend joins"),
     to_tr("It happens whenever another monster joins your side."), 55, 12},
    {Trigger::friend_falls, "friend falls", to_tr("Friend falls"),
     to_tr("It happens whenever another monster of yours is defeated."), 15, 19},
    {Trigger::spell_cast, "spell cast", to_tr("Your spell"),
     to_tr("It happens after each spell that you cast. A hero's power is no spell."), 44, 7},
    {Trigger::sacrifice, "sacrifice", to_tr("Sacrifice"),
     to_tr("It happens whenever you sacrifice life for a star."), 35, 12},
    {Trigger::fight_begins, "fight begins", to_tr("At the start"),
     to_tr("It happens once, as the fight begins."), 100, 0},
};

constexpr TargetRow target_rows[] = {
    {Target::chosen, "chosen", to_tr("any target"),
     to_tr("Aim at any monster or hero. Taunt does not stop spells."), Side::either, Body::any, 145},
    {Target::chosen_monster, "chosen monster", to_tr("a monster"),
     to_tr("Aim at any monster. Taunt does not stop spells."), Side::either, Body::monsters, 100},
    {Target::itself, "itself", to_tr("itself"), "", Side::own, Body::monsters, 79},
    {Target::newcomer, "newcomer", to_tr("the newcomer"),
     to_tr("The newcomer is the monster that has just joined."), Side::own, Body::monsters, 69},
    {Target::own_hero, "own hero", to_tr("your hero"), "", Side::own, Body::hero, 100},
    {Target::weakest_friend, "weakest friend", to_tr("your weakest friend"),
     to_tr("That is your monster with the least life, but never the card itself."), Side::own, Body::monsters,
     100},
    {Target::friends, "friends", to_tr("all friends"),
     to_tr("Friends are the monsters on your side, but never the card itself."), Side::own, Body::monsters,
     228},
    {Target::kin, "kin", to_tr("all {} friends"),
     to_tr("Those are the {} monsters on your side, but never the card itself."), Side::own, Body::monsters,
     146, true},
    {Target::rival_hero, "rival hero", to_tr("the rival hero"), "", Side::rival, Body::hero, 100},
    {Target::weakest_enemy, "weakest enemy", to_tr("the weakest enemy"),
     to_tr("That is the rival's monster with the least life."), Side::rival, Body::monsters, 101},
    {Target::strongest_enemy, "strongest enemy", to_tr("the strongest enemy"),
     to_tr("That is the rival's monster with the most attack."), Side::rival, Body::monsters, 114},
    {Target::enemies, "enemies", to_tr("all enemies"), to_tr("Enemies are the rival's monsters."),
     Side::rival, Body::monsters, 276},
    {Target::all_monsters, "all monsters", to_tr("all other monsters"),
     to_tr("Your own monsters are not spared."), Side::either, Body::monsters, 195},
};

bool is_known(auto number, const auto& rows) {
  return static_cast<std::size_t>(number) < std::size(rows);
}

bool is_known(const Ability& ability) {
  return is_known(ability.when, trigger_rows) && is_known(ability.target, target_rows) &&
         std::ranges::count(ability_effects(), ability.effect, &EffectRow::effect) > 0;
}

auto unknown_part() {
  return fail(ErrorCode::too_new,
              "This card does something that this version does not know. Update Mythtrail.");
}

bool suits(Trigger when, Bearer bearer) {
  if (bearer == Bearer::spell) return when == Trigger::cast;
  if (bearer == Bearer::monster) return when != Trigger::cast && when != Trigger::fight_begins;
  return when >= Trigger::turn_ends;
}

// Whether the ability's bearer and trigger give the target a meaning.
bool has_meaning(const Ability& ability, Bearer bearer) {
  switch (ability.target) {
    case Target::chosen:
    case Target::chosen_monster:
      return bearer == Bearer::spell;
    case Target::itself:
      return bearer == Bearer::monster && ability.when != Trigger::falls && ability.when != Trigger::arrives;
    case Target::newcomer:
      return ability.when == Trigger::kin_joins || ability.when == Trigger::friend_joins;
    default:
      return true;
  }
}

// Nothing aids the rival or harms its owner, unless it hits everyone or the player aims it so.
bool effect_suits_target(const Ability& ability) {
  const TargetRow& target = row_of(ability.target);
  const bool helps = effects::helps(effects::spell_of(ability));
  if (target.side == (helps ? Side::rival : Side::own)) return false;
  if (ability.target == Target::all_monsters && helps) return false;
  switch (effects::reach_of(ability.effect)) {
    case effects::Reach::monsters:
      return target.body == Body::monsters;
    case effects::Reach::heroes:
      return target.body == Body::hero;
    default:
      return true;
  }
}

Result<void> check_shape(const Design& design) {
  if (design.is_monster && design.life < 1)
    return fail(ErrorCode::invalid,
                "A monster has an attack of at least 0 and a life of at least 1. Raise it.");
  if (design.is_monster && design.abilities.size() > max_monster_abilities)
    return fail(ErrorCode::invalid, "A monster has at most one ability. Keep one.");
  if (design.keywords.size() > max_keywords)
    return fail(ErrorCode::invalid, "A monster has at most {} keywords. Take one away.", max_keywords);
  if (design.is_monster) return {};
  if (design.attack > 0 || design.life > 0 || !design.keywords.empty())
    return fail(ErrorCode::invalid, "A spell has no attack, life or keywords. Take them away.");
  if (design.abilities.empty())
    return fail(ErrorCode::invalid, "This spell does nothing. Give it an effect.");
  if (design.abilities.full() && design.abilities[0].effect == design.abilities[1].effect &&
      design.abilities[0].target == design.abilities[1].target)
    return fail(ErrorCode::invalid, "This spell does the same thing twice. Make one effect of the two.");
  return {};
}

}  // namespace

std::span<const TribeRow> tribes() {
  return tribe_rows;
}
std::span<const KeywordRow> keywords() {
  return keyword_rows;
}
std::span<const TriggerRow> triggers() {
  return trigger_rows;
}
std::span<const TargetRow> targets() {
  return target_rows;
}

std::span<const EffectRow> ability_effects() {
  static const std::vector<EffectRow> rows = [] {
    std::vector<EffectRow> all;
    effects::All::for_each([&](auto rule) {
      all.push_back({rule.effect, rule.key, rule.name, {std::begin(rule.amounts), std::end(rule.amounts)}});
    });
    return all;
  }();
  return rows;
}

const TribeRow& row_of(Tribe tribe) {
  return tribe_rows[static_cast<int>(tribe)];
}
const KeywordRow& row_of(Keyword keyword) {
  return keyword_rows[static_cast<int>(keyword)];
}
const TriggerRow& row_of(Trigger trigger) {
  return trigger_rows[static_cast<int>(trigger)];
}
const TargetRow& row_of(Target target) {
  return target_rows[static_cast<int>(target)];
}
const EffectRow& row_of(Effect effect) {
  return *std::ranges::find(ability_effects(), effect, &EffectRow::effect);
}

Result<void> check(const Ability& ability, Bearer bearer, Tribe tribe) {
  if (!is_known(ability)) return unknown_part();
  const TriggerRow& trigger = row_of(ability.when);
  const TargetRow& target = row_of(ability.target);
  const EffectRow& effect = row_of(ability.effect);
  if (!suits(ability.when, bearer))
    return fail(ErrorCode::invalid, "\"{}\" is no moment at which this can act. Choose another.",
                trigger.key);
  if (std::ranges::count(effect.amounts, ability.amount) == 0) {
    return fail(ErrorCode::invalid, "\"{}\" cannot be {}. Write one of: {}.", effect.key, ability.amount,
                fmt::join(effect.amounts, ", "));
  }
  if ((trigger.needs_tribe || target.needs_tribe) && tribe == Tribe::none)
    return fail(ErrorCode::invalid, "Only a card of a tribe has kin. Give it a tribe.");
  if (!has_meaning(ability, bearer) || !effect_suits_target(ability)) {
    return fail(ErrorCode::invalid, "\"{}\" cannot have the target \"{}\" here. Choose another.", effect.key,
                target.key);
  }
  return {};
}

Result<void> check(const Design& design) {
  if (!is_known(design.tribe, tribe_rows) || design.keywords.bits >> std::size(keyword_rows) != 0)
    return unknown_part();
  MT_TRY(check_shape(design));
  for (const Ability& ability : design.abilities)
    MT_TRY(check(ability, design.is_monster ? Bearer::monster : Bearer::spell, design.tribe));
  return {};
}

std::vector<Ability> abilities_for(Bearer bearer, Tribe tribe) {
  std::vector<Ability> all;
  for (const TriggerRow& trigger : trigger_rows) {
    if (!suits(trigger.trigger, bearer)) continue;
    for (const EffectRow& effect : ability_effects()) {
      for (const TargetRow& target : target_rows) {
        for (const int amount : effect.amounts) {
          const Ability ability{trigger.trigger, effect.effect, static_cast<std::uint8_t>(amount),
                                target.target};
          if (check(ability, bearer, tribe)) all.push_back(ability);
        }
      }
    }
  }
  return all;
}

}  // namespace mythtrail::cards
