#include "client/screens/common/cards/legend.h"

#include <fmt/format.h>

#include "base/words.h"
#include "client/paint/cards/print.h"
#include "game/rules/cards/wording.h"

namespace mythtrail::screens {
namespace {

paint::Text defined(const std::string& term, const std::string& meaning) {
  return paint::Text(term).bold() + (meaning.empty() ? "" : " " + meaning);
}

CardNote price_note(const paint::Print& print) {
  const int stars = print.face.stars;
  return {paint::Icon::stars, tr_n("Costs {} star.", "Costs {} stars.", stars), std::to_string(stars)};
}

CardNote life_note(const fight::Face& face) {
  return {paint::Icon::life, tr("Starts with {} life.", face.life), std::to_string(face.life)};
}

std::vector<CardNote> classic_legend(const cards::Card& card, const paint::Print& print) {
  const std::string explanation = cards::explanation(card, cards::Rules::classic);
  if (!print.face.is_monster) return {price_note(print), {print.deeds.at(0).icon, explanation}};
  return {price_note(print),
          {paint::Icon::attack, explanation, std::to_string(print.face.attack)},
          life_note(print.face)};
}

std::vector<CardNote> ability_notes(const cards::Design& design) {
  std::vector<CardNote> notes;
  for (const cards::Ability& ability : design.abilities) {
    notes.push_back({paint::icon_of(ability), defined(cards::rules_text(ability, design.tribe),
                                                      cards::explanation(ability, design.tribe))});
  }
  if (!cards::has_one_target(design)) return notes;
  // The target is named and explained once.
  const cards::Effect second = design.abilities[1].effect;
  notes[0].text = defined(fmt::to_string(fmt::join(cards::ability_sentences(design), " ")),
                          cards::explanation(design.abilities[0], design.tribe));
  notes[1].text = defined(cards::name_of(second) + ".", cards::meaning_of(second));
  return notes;
}

// What sets the card apart comes first, since a phone shows only a few lines at once.
std::vector<CardNote> standard_legend(const cards::Card& card, const paint::Print& print) {
  const fight::Face& face = print.face;
  std::vector<CardNote> notes;
  for (const cards::Keyword keyword : face.keywords)
    notes.push_back(
        {paint::icon_of(keyword), defined(cards::name_of(keyword) + ".", cards::meaning_of(keyword))});
  for (CardNote& note : ability_notes(face)) notes.push_back(std::move(note));
  if (face.tribe != cards::Tribe::none) {
    notes.push_back({paint::icon_of(face.tribe),
                     defined(cards::name_of(face.tribe) + ".", cards::meaning_of(face.tribe))});
  }
  if (print.is_power) notes.push_back({paint::Icon::power, tr("A hero's power works once in each turn.")});
  if (card != cards::ant_card()) notes.push_back(price_note(print));
  if (face.is_monster) {
    notes.push_back({paint::Icon::attack,
                     tr("It deals {} damage when it attacks, and when it strikes back.", face.attack),
                     std::to_string(face.attack)});
    notes.push_back(life_note(face));
  }
  if (print.rarity != cards::Rarity::common) {
    notes.push_back({paint::icon_of(print.rarity),
                     print.rarity == cards::Rarity::rare ? tr("A rare card.") : tr("An epic card.")});
  }
  return notes;
}

}  // namespace

std::vector<CardNote> legend_of(const cards::Card& card, cards::Rules rules) {
  const paint::Print print = paint::print_of(card, rules);
  return rules == cards::Rules::standard ? standard_legend(card, print) : classic_legend(card, print);
}

}  // namespace mythtrail::screens
