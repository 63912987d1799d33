#include "client/screens/teach/card_editor/card_design.h"

#include "base/text.h"
#include "base/words.h"
#include "game/rules/cards/price.h"
#include "game/rules/cards/wording.h"

namespace mythtrail::screens {

CardDesign::CardDesign(const cards::Card& card) {
  card_ = {.id = card.id.empty() ? "card" : card.id, .name = tr("New card"), .kind = cards::Monster{1, 1}};
  std::ignore = become({.id = card_.id, .name = card_.name, .kind = card.kind, .design = card.design});
  std::ignore = set_texts(card.name, card.story);
  std::ignore = set_picture(card.picture);
  opened_ = card_;
}

Result<> CardDesign::set_texts(std::string_view name, std::string_view story) {
  cards::Card changed = card_;
  changed.name = trimmed(name).empty() ? tr("New card") : std::string(trimmed(name));
  changed.story = trimmed(story);
  return become(std::move(changed));
}

Result<> CardDesign::set_picture(std::string_view picture) {
  cards::Card changed = card_;
  changed.picture = picture;
  return become(std::move(changed));
}

Result<> CardDesign::set_design(const cards::Design& design) {
  cards::Card changed = card_;
  changed.kind = opened_.kind;
  changed.design = opened_.design;
  if (cards::design_of(changed) != design) {
    MT_TRY(cards::price(design));
    cards::set_design(changed, design);
  }
  return become(std::move(changed));
}

std::vector<CardDesign::Cost> CardDesign::costs() const {
  const cards::Appraisal parts = cards::appraise(design());
  std::vector<Cost> costs{{tr("Attack and life"), parts.body},
                          {tr("Keywords"), parts.keywords},
                          {tr("What it does"), parts.abilities}};
  std::erase_if(costs, [](const Cost& cost) { return cost.points == 0; });
  return costs;
}

cards::Points CardDesign::points_to_spare() const {
  const cards::Points total = cards::appraise(design()).total();
  const auto stars_with = [&](cards::Points more) {
    return cards::stars_for(total + more, cards::Origin::home_made);
  };
  cards::Points spare = 0;
  while (stars_with(spare + 1) == stars_with(0)) ++spare;
  return spare;
}

std::string CardDesign::as_classic() const {
  std::string figures = tr_n("{} star", "{} stars", cards::stars(card_, cards::Rules::classic));
  if (const cards::Monster* monster = card_.monster())
    figures += ", " + tr("attack {}, life {}", monster->attack, monster->life);
  return std::string(trimmed(
      tr("Under the classic rules: {}. {}", figures, cards::rules_text(card_, cards::Rules::classic))));
}

Result<> CardDesign::become(cards::Card card) {
  MT_TRY(cards::check(card));
  card_ = std::move(card);
  (design().is_monster ? monster_ : spell_) = design();
  return {};
}

}  // namespace mythtrail::screens
