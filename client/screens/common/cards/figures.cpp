#include "client/screens/common/cards/figures.h"

#include "base/words.h"
#include "client/paint/cards/print.h"
#include "game/rules/cards/wording.h"

namespace mythtrail::screens {

std::string spoken_figures(const cards::Card& card, cards::Rules rules) {
  const fight::Face face = paint::printed_face(card, rules);
  std::string figures = tr_n("{} star", "{} stars", face.stars);
  if (face.is_monster) figures += ", " + tr("attack {}, life {}", face.attack, face.life);
  if (face.tribe != cards::Tribe::none) figures += ", " + cards::name_of(face.tribe);
  const std::string words = cards::rules_text(card, rules);
  return words.empty() ? figures : figures + ", " + words;
}

}  // namespace mythtrail::screens
