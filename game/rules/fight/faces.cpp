#include "game/rules/fight/faces.h"

#include <algorithm>

#include "game/rules/cards/price.h"

namespace mythtrail::fight {

Face face_of(const cards::Card& card) {
  Face face;
  face.stars = cards::stars(card);
  if (const cards::Monster* monster = card.monster()) {
    face.is_monster = true;
    face.attack = monster->attack;
    face.life = monster->life;
    face.taunt = monster->taunt;
    face.special = monster->special;
    face.uses = monster->uses;
  } else if (const cards::Spell* spell = card.spell()) {
    face.effect = spell->effect;
    face.amount = spell->amount;
    face.turns = spell->turns;
  }
  return face;
}

DeckFaces faces_of(const std::vector<cards::Card>& deck) {
  MT_CHECK(deck.size() <= cards::max_deck_size);
  DeckFaces result;
  std::transform(deck.begin(), deck.end(), result.faces.begin(), face_of);
  return result;
}

}  // namespace mythtrail::fight
