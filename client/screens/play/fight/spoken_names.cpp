#include "client/screens/play/fight/spoken_names.h"

#include <fmt/format.h>

#include "base/words.h"
#include "client/screens/common/cards/figures.h"
#include "game/rules/cards/wording.h"

namespace mythtrail::screens {
namespace {

using Facts = std::vector<std::string>;

Facts facts_of_card(const FightModel& model, fight::CardId id) {
  const cards::Card* card = model.card_at(id);
  if (card == nullptr) return {tr("Hidden card")};
  Facts facts{cards::shown_name(*card), spoken_figures(*card, model.shown().rules)};
  if (id != fight::power_id) return facts;
  facts.insert(facts.begin(), tr("Power"));
  if (model.has_used_power(model.seat())) facts.push_back(tr("used"));
  return facts;
}

Facts facts_of_hero(const FightModel& model, fight::Place place) {
  const fight::State& state = model.shown();
  const bool own = place.seat == model.seat();
  Facts facts{own ? tr("You") : model.match().rival().name,
              tr("life {}", std::max<int>(0, state.at(place).life))};
  if (state.to_move == place.seat) facts.push_back(tr_n("{} star", "{} stars", state.stars));
  if (const cards::Card* power = own ? nullptr : model.card_at(place)) {
    facts.push_back(fmt::format("{}: {}", tr("Power"), cards::rules_text(*power, state.rules)));
    if (model.has_used_power(place.seat)) facts.push_back(tr("used"));
  }
  for (const ShownPerk& perk : model.perks().of(place.seat))
    facts.push_back(fmt::format("{}: {}", perk.name, perk.line));
  return facts;
}

Facts facts_of_monster(const FightModel& model, fight::Place place) {
  const fight::State& state = model.shown();
  const fight::Fighter& monster = state.at(place);
  const cards::Card& card = *model.card_at(place);
  const fight::Face face = fight::face_of(card, state.rules);
  const std::string name = cards::shown_name(card);
  Facts facts{place.seat == model.seat() ? tr("Your {}", name) : tr("Your rival's {}", name),
              tr("attack {}, life {}", monster.attack, std::max<int>(0, monster.life))};
  if (face.tribe != cards::Tribe::none) facts.push_back(cards::name_of(face.tribe));
  cards::Keywords keywords = face.keywords;
  if (state.is_asleep(place)) keywords.erase(cards::Keyword::taunt);
  state.has_shield(place) ? keywords.insert(cards::Keyword::shield) : keywords.erase(cards::Keyword::shield);
  for (const cards::Keyword keyword : keywords) facts.push_back(cards::name_of(keyword));
  for (const cards::Ability& ability : face.abilities)
    facts.push_back(cards::rules_text(ability, face.tribe));
  if (monster.uses > 0) facts.push_back(cards::name_of(monster.special));
  if (model.is_waiting(place)) facts.push_back(tr("waiting a turn"));
  if (const int answer = model.strike_back_from(place); answer > 0)
    facts.push_back(tr("strikes back with {}", answer));
  return facts;
}

Facts facts_of_fighter(const FightModel& model, fight::Place place) {
  const fight::State& state = model.shown();
  Facts facts = place.is_hero() ? facts_of_hero(model, place) : facts_of_monster(model, place);
  if (state.is_asleep(place)) facts.push_back(tr("asleep"));
  if (state.is_confused(place)) facts.push_back(tr("confused"));
  if (state.at(place).poison_left() > 0) facts.push_back(tr("poisoned"));
  return facts;
}

}  // namespace

std::string spoken_name(const FightModel& model, const Spot& spot) {
  Facts facts{tr("The board")};
  if (const auto* card = std::get_if<fight::CardId>(&spot)) facts = facts_of_card(model, *card);
  if (const auto* place = std::get_if<fight::Place>(&spot)) facts = facts_of_fighter(model, *place);
  if (model.is_target(spot) && !model.would_backfire(spot)) {
    facts.push_back(tr("can be aimed at"));
  } else if (!model.chosen() && model.is_usable(spot)) {
    facts.push_back(tr("ready"));
  }
  return fmt::to_string(fmt::join(facts, ", "));
}

}  // namespace mythtrail::screens
