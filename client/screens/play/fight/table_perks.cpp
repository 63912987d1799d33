#include "client/screens/play/fight/table_perks.h"

#include <fmt/format.h>

#include "base/words.h"
#include "game/rules/cards/wording.h"

namespace mythtrail::screens {
namespace {

// What a card says of its trigger and its target is said to its owner, and would mislead the other player.
std::string explanation_for_rival(const cards::Ability& ability) {
  std::string whom;
  if (ability.target == cards::Target::strongest_enemy) whom = tr("The strongest has the most attack.");
  if (ability.target == cards::Target::weakest_enemy || ability.target == cards::Target::weakest_friend)
    whom = tr("The weakest has the least life.");
  const std::string effect = cards::meaning_of(ability.effect);
  return whom + (whom.empty() || effect.empty() ? "" : " ") + effect;
}

ShownPerk shown_perk(const fight::NamedPerk& named, fight::Seat owner, bool own) {
  std::vector<std::string> terms;
  for (const cards::Ability& ability : named.perks.abilities)
    terms.push_back(own ? cards::explanation(ability, cards::Tribe::none) : explanation_for_rival(ability));
  std::erase(terms, "");
  return {owner,
          named.name,
          paint::icon_of(named.perks),
          own ? fight::rules_line(named.perks) : fight::warning_line(named.perks),
          fmt::to_string(fmt::join(terms, " ")),
          named.perks};
}

}  // namespace

TablePerks::TablePerks(const Match& match) {
  for (const fight::Seat seat : {fight::Seat::a, fight::Seat::b}) {
    const fight::Perks& real = match.sight().view.faces[seat].perks;
    if (real == fight::Perks()) continue;
    const bool own = seat == match.sight().view.seat;
    std::vector<fight::NamedPerk> named = match.named_perks(seat);
    if (fight::combined(named).value_or(fight::Perks()) != real)
      named = {{own ? tr("Relic") : tr("Trick"), real}};
    for (const fight::NamedPerk& each : named) {
      if (each.perks != fight::Perks()) shown_[seat].push_back(shown_perk(each, seat, own));
    }
  }
}

std::vector<const ShownPerk*> TablePerks::acting_in(const fight::Event& event) const {
  std::vector<const ShownPerk*> acting;
  if (event.kind == fight::Event::Kind::triggered && event.place.is_hero()) {
    int ability = event.amount;
    for (const ShownPerk& each : shown_[event.place.seat]) {
      if (ability < each.perks.abilities.size()) return {&each};
      ability -= each.perks.abilities.size();
    }
  }
  if (event.kind != fight::Event::Kind::turn_began) return acting;
  for (const std::vector<ShownPerk>& side : shown_.both) {
    for (const ShownPerk& each : side) {
      if ((each.perks.stars > 0 && each.owner == event.place.seat) ||
          (each.perks.cards > 0 && event.after.turn == 1))
        acting.push_back(&each);
    }
  }
  return acting;
}

}  // namespace mythtrail::screens
