#include "game/rules/expedition/relics.h"

#include <fmt/format.h>

#include "base/words.h"
#include "game/rules/fight/perks.h"

namespace mythtrail::expedition {

std::span<const Relic> relics() {
  using enum cards::Trigger;
  using enum cards::Effect;
  using enum cards::Target;
  static constexpr Relic all[] = {
      {to_tr("Fallen Star"), "comet", {.stars = 1}, -3},
      {to_tr("Treasure Map"), "map", {.cards = 2}, 4},
      {to_tr("Giant's Apple"), "apple", {}, 15},
      {to_tr("Picnic Basket"), "picnic", {.abilities = {{friend_joins, heal, 2, own_hero}}}},
      {to_tr("Dragon Pepper"), "pepper", {.abilities = {{turn_ends, damage, 2, rival_hero}}}, -5},
      {to_tr("Endless Teacup"), "tea", {.abilities = {{turn_ends, heal, 2, own_hero}}}},
      {to_tr("Marching Drum"), "drum", {.abilities = {{friend_joins, raise_attack, 1, newcomer}}}, -5},
      {to_tr("Troll Brick"), "bricks", {.abilities = {{friend_joins, heal, 1, newcomer}}}},
      {to_tr("Bottled Storm"), "lightning", {.abilities = {{spell_cast, damage, 2, enemies}}}},
      {to_tr("Angry Bee"), "bee", {.abilities = {{friend_falls, damage, 1, rival_hero}}}},
      {to_tr("Bat's Tooth"), "fangs", {.abilities = {{sacrifice, heal, 3, own_hero}}}},
      {to_tr("Sticky Snail"), "snail", {.abilities = {{turn_ends, lower_attack, 1, strongest_enemy}}}},
      {to_tr("Royal Honey"), "honey", {.abilities = {{turn_ends, heal, 2, weakest_friend}}}},
      {to_tr("Phoenix Feather"), "feather", {.abilities = {{friend_falls, grow, 1, weakest_friend}}}, -6},
  };
  return all;
}

std::string rules_line(const Relic& relic) {
  std::vector<std::string> texts;
  if (relic.perks != fight::Perks()) texts.push_back(fight::rules_line(relic.perks));
  if (relic.life > 0) texts.push_back(tr("You begin with {} more life.", relic.life));
  if (relic.life < 0) texts.push_back(tr("You begin with {} less life.", -relic.life));
  return fmt::format("{}", fmt::join(texts, " "));
}

}  // namespace mythtrail::expedition
