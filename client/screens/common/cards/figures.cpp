#include "client/screens/common/cards/figures.h"

#include "base/words.h"
#include "game/rules/cards/wording.h"

namespace mythtrail::screens {

std::string spoken_figures(const cards::Card& card) {
  std::string figures = tr_n("{} star", "{} stars", cards::stars(card, cards::Rules::classic));
  if (const cards::Monster* monster = card.monster())
    figures += ", " + tr("attack {}, life {}", monster->attack, monster->life);
  const std::string rules = cards::rules_text(card, cards::Rules::classic);
  return rules.empty() ? figures : figures + ", " + rules;
}

}  // namespace mythtrail::screens
