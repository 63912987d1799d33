#include "client/screens/teach/card_editor/ability_choices.h"

#include <algorithm>
#include <tuple>

namespace mythtrail::screens {

AbilityChoices::AbilityChoices(const cards::Design& design, int place)
    : design_(design),
      place_(place),
      allowed_(cards::abilities_for(design.is_monster ? cards::Bearer::monster : cards::Bearer::spell,
                                    design.tribe)) {
  MT_CHECK(place <= design.abilities.size());
  std::erase_if(allowed_, [&](const cards::Ability& each) { return !cards::check(holding(each)); });
}

std::optional<cards::Design> AbilityChoices::with(cards::Effect effect) const {
  cards::Ability wanted = ability() != nullptr ? *ability() : cards::Ability{.when = cards::Trigger::arrives};
  if (std::exchange(wanted.effect, effect) != effect) wanted.amount = 0;
  return nearest(wanted, false);
}

std::optional<cards::Design> AbilityChoices::with(cards::Trigger when) const {
  if (ability() == nullptr) return std::nullopt;
  cards::Ability wanted = *ability();
  wanted.when = when;
  return nearest(wanted, true);
}

std::optional<cards::Design> AbilityChoices::with(cards::Target target) const {
  if (ability() == nullptr) return std::nullopt;
  cards::Ability wanted = *ability();
  wanted.target = target;
  return exactly(wanted);
}

std::optional<cards::Design> AbilityChoices::with_next_amount(int step) const {
  if (ability() == nullptr) return std::nullopt;
  cards::Ability wanted = *ability();
  const std::vector<int>& amounts = cards::row_of(wanted.effect).amounts;
  const auto next = std::ranges::find(amounts, wanted.amount) - amounts.begin() + step;
  if (next < 0 || next >= std::ssize(amounts)) return std::nullopt;
  wanted.amount = amounts[next];
  // Multiplying an attack helps or harms by its amount, and so changes sides.
  return nearest(wanted, true);
}

std::optional<cards::Design> AbilityChoices::without() const {
  cards::Design rest = design_;
  rest.abilities = {};
  for (int place = 0; place < design_.abilities.size(); ++place) {
    if (place != place_) rest.abilities.push_back(design_.abilities[place]);
  }
  return cards::check(rest) ? std::optional(rest) : std::nullopt;
}

cards::Design AbilityChoices::holding(const cards::Ability& ability) const {
  cards::Design changed = design_;
  if (place_ == changed.abilities.size()) changed.abilities.push_back(ability);
  changed.abilities[place_] = ability;
  return changed;
}

std::optional<cards::Design> AbilityChoices::exactly(const cards::Ability& wanted) const {
  return std::ranges::count(allowed_, wanted) > 0 ? std::optional(holding(wanted)) : std::nullopt;
}

std::optional<cards::Design> AbilityChoices::nearest(const cards::Ability& wanted, bool same_trigger) const {
  const auto best = std::ranges::min_element(allowed_, {}, [&](const cards::Ability& each) {
    return std::tuple(each.effect != wanted.effect, each.when != wanted.when,
                      std::abs(each.amount - wanted.amount), each.target != wanted.target);
  });
  if (best == allowed_.end() || best->effect != wanted.effect || (same_trigger && best->when != wanted.when))
    return std::nullopt;
  return holding(*best);
}

}  // namespace mythtrail::screens
