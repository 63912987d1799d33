#include "client/paint/cards/spell_look.h"

#include <algorithm>

#include "base/words.h"
#include "game/rules/effects/table.h"

namespace mythtrail::paint {
namespace {

constexpr SpellLook spell_look_table[] = {
    {"damage", Icon::damage, to_tr("Damage"), to_tr("Damage"),
     [] { return tr("Takes life from a monster or a hero."); }},
    {"poison", Icon::poison, to_tr("Poison"), to_tr("Poison"),
     [] {
       return tr("Hurts as the victim's turn begins. On a victim, the number is the damage still to come.");
     },
     "6"},
    {"heal", Icon::heal, to_tr("Heal"), to_tr("Heal"),
     [] { return tr("Gives life. A hero stops at {}, but a monster can keep growing.", fight::hero_life); }},
    {"draw", Icon::draw, to_tr("Draw cards"), to_tr("Draw"),
     [] { return tr("More cards from your pile. A hand holds {}.", fight::max_hand); }},
    {"raise_attack", Icon::strengthen, to_tr("Raise attack"), to_tr("Strengthen"),
     [] { return tr("More attack, until the monster is cleansed."); }},
    {"lower_attack", Icon::weaken, to_tr("Lower attack"), to_tr("Weaken"),
     [] { return tr("Less attack, until the monster is cleansed."); }},
    {"cleanse", Icon::cleanse, to_tr("Cleanse"), to_tr("Cleanse"),
     [] { return tr("Washes off sleep, confusion, poison and changes of attack."); }},
};

constexpr bool has_one_look(const cards::SpellPrice& spell) {
  return std::ranges::count(spell_look_table, spell.key, &SpellLook::key) == 1;
}
static_assert(std::ranges::all_of(effects::all_spells, has_one_look), "Give the new spell a row here.");

}  // namespace

std::span<const SpellLook> spell_looks() {
  return spell_look_table;
}

}  // namespace mythtrail::paint
