#include "game/rules/fight/faces.h"

#include <algorithm>

#include "game/rules/cards/catalog.h"
#include "game/rules/cards/price.h"
#include "game/rules/cards/standard.h"
#include "game/rules/effects/table.h"

namespace mythtrail::fight {
namespace {

cards::Points lasting_worth_of(cards::Design design) {
  design.keywords = design.keywords - cards::Keywords::of({cards::Keyword::swift, cards::Keyword::shield});
  if (design.abilities[0].when <= cards::Trigger::arrives_to_kin) design.abilities = {};
  const cards::Appraisal appraisal = cards::appraise(design, cards::Origin::built_in);
  return appraisal.keywords + appraisal.abilities;
}

}  // namespace

Face face_of(const cards::Design& design, int stars) {
  Face face{design, static_cast<std::uint8_t>(stars)};
  face.lasting_worth = static_cast<std::int16_t>(lasting_worth_of(design));
  // Two effects share the one target that the player chooses.
  for (const cards::Ability& ability : design.abilities) {
    if (ability.target == cards::Target::chosen_monster) face.reach = Reach::monsters;
    if (ability.target == cards::Target::chosen && face.reach == Reach::caster) face.reach = Reach::anyone;
  }
  return face;
}

Face face_of(const cards::Card& card, cards::Rules rules) {
  if (rules == cards::Rules::standard) return face_of(cards::design_of(card), cards::stars(card, rules));
  Face face;
  face.stars = cards::stars(card, rules);
  if (const cards::Monster* monster = card.monster()) {
    face.is_monster = true;
    face.attack = monster->attack;
    face.life = monster->life;
    if (monster->taunt) face.keywords.insert(cards::Keyword::taunt);
    face.special = monster->special;
    face.uses = monster->uses;
  } else if (const cards::Spell* spell = card.spell()) {
    face.reach = effects::reach_of(spell->effect);
    face.effect = spell->effect;
    face.amount = spell->amount;
    face.turns = spell->turns;
  }
  return face;
}

DeckFaces faces_of(const cards::Deck& deck, cards::Rules rules) {
  MT_CHECK(deck.cards.size() <= cards::max_deck_size);
  DeckFaces result;
  std::ranges::transform(deck.cards, result.faces.begin(),
                         [&](const cards::Card& card) { return face_of(card, rules); });
  if (rules == cards::Rules::standard)
    result[power_id] = face_of(cards::design_of(cards::find_hero(deck.hero)->power), cards::power_stars);
  return result;
}

}  // namespace mythtrail::fight
