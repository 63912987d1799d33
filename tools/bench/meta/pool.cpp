#include "tools/bench/meta/pool.h"

#include <algorithm>

#include "game/rules/cards/standard.h"
#include "game/rules/cards/wording.h"

namespace mythtrail::bench::meta {
namespace {

using cards::Design;

const auto& any_of(const auto& items, Rng& rng) {
  return items[rng.below(std::size(items))];
}

cards::Ability any_ability(const Design& design, Rng& rng) {
  static const auto for_monsters = cards::abilities_for(cards::Bearer::monster, cards::Tribe::wild);
  static const auto for_spells = cards::abilities_for(cards::Bearer::spell, cards::Tribe::wild);
  return any_of(design.is_monster ? for_monsters : for_spells, rng);
}

void change_an_ability(Design& design, Rng& rng) {
  const cards::Ability other = any_ability(design, rng);
  const int most = design.is_monster ? cards::max_monster_abilities : cards::max_spell_abilities;
  if (design.abilities.empty() || (design.abilities.size() < most && rng.one_in(3)))
    return design.abilities.push_back(other);
  cards::Ability& ability = design.abilities[static_cast<int>(rng.below(design.abilities.size()))];
  switch (rng.below(5)) {
    case 0:
      return design.abilities.pop_back();
    case 1:
      ability.when = other.when;
      return;
    case 2:
      ability.target = other.target;
      return;
    case 3:
      ability.amount = any_of(cards::row_of(ability.effect).amounts, rng);
      return;
    default:
      ability = other;
  }
}

// What comes out may be no legal design.
void change_a_part(Design& design, Rng& rng) {
  switch (rng.below(design.is_monster ? 6 : 3)) {
    case 0:
      design.tribe = any_of(cards::tribes(), rng).tribe;
      return;
    case 1:
    case 2:
      return change_an_ability(design, rng);
    case 3:
      design.keywords.bits ^= 1 << rng.below(cards::keywords().size());
      return;
    default:
      design.attack = std::max(0, design.attack + rng.between(-2, 2));
      design.life = std::max(1, design.life + rng.between(-2, 2));
  }
}

PoolCard at_the_edge_of_its_price(Design design, Rng& rng) {
  const Result<int> stars = cards::price(design);
  for (int tries = 0; design.is_monster && tries < 6; ++tries) {
    Design stronger = design;
    ++(rng.one_in(2) ? stronger.attack : stronger.life);
    if (cards::price(stronger).value_or(0) == *stars) design = stronger;
  }
  cards::Card card{"home-made"};
  cards::set_design(card, design);
  const std::string body = design.is_monster ? fmt::format("{}/{} ", design.attack, design.life) : "";
  card.name = fmt::format("{} stars, {}: {}{}", *stars, cards::name_of(design.tribe), body,
                          cards::rules_text(card, cards::Rules::standard));
  return {card, fight::face_of(design, *stars), true};
}

}  // namespace

Pool Pool::of(cards::Rules rules) {
  Pool pool{rules};
  for (const cards::Card& card : cards::built_in_cards()) {
    if (rules == cards::Rules::standard || cards::allowed_in_duels(card))
      pool.cards.push_back({card, fight::face_of(card, rules)});
  }
  return pool;
}

int Lineup::copies_of(int card) const {
  return static_cast<int>(std::ranges::count(cards, card));
}

Lineup lineup_of(const cards::Deck& deck, const Pool& pool) {
  Lineup lineup{static_cast<int>(cards::find_hero(deck.hero) - cards::heroes().data())};
  for (const cards::Card& card : deck.cards)
    lineup.cards.push_back(
        static_cast<int>(std::ranges::find(pool.cards, card, &PoolCard::card) - pool.cards.begin()));
  return lineup;
}

cards::Deck deck_of(const Lineup& lineup, const Pool& pool) {
  cards::Deck deck{.hero = cards::heroes()[lineup.hero].id};
  for (const int card : lineup.cards) deck.cards.push_back(pool.cards[card].card);
  std::ranges::sort(deck.cards);
  return deck;
}

PoolCard invented_card(Rng& rng) {
  for (;;) {
    Design design{.is_monster = !rng.one_in(4)};
    if (design.is_monster) {
      design.attack = rng.below(6);
      design.life = rng.between(1, 6);
    }
    for (int parts = 0; parts < 4; ++parts) change_a_part(design, rng);
    if (cards::price(design)) return at_the_edge_of_its_price(design, rng);
  }
}

PoolCard varied_card(const Design& parent, Rng& rng) {
  for (;;) {
    Design design = parent;
    change_a_part(design, rng);
    if (design != parent && cards::price(design)) return at_the_edge_of_its_price(design, rng);
  }
}

}  // namespace mythtrail::bench::meta
