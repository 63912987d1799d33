#pragma once

#include <optional>
#include <vector>

#include "game/rules/cards/grammar.h"

namespace mythtrail::screens {

// What one of a design's abilities can become. Each answer is the whole design, and passes cards::check().
class AbilityChoices {
 public:
  // `place` is that of one of its abilities, or the first free one.
  AbilityChoices(const cards::Design& design, int place);

  // Null if the place is free.
  [[nodiscard]] const cards::Ability* ability() const {
    return place_ < design_.abilities.size() ? &design_.abilities[place_] : nullptr;
  }

  // These keep as much of the ability as they can. Empty if the grammar has no such ability.
  [[nodiscard]] std::optional<cards::Design> with(cards::Effect effect) const;
  [[nodiscard]] std::optional<cards::Design> with(cards::Trigger when) const;
  [[nodiscard]] std::optional<cards::Design> with_next_amount(int step) const;
  // This one changes nothing else.
  [[nodiscard]] std::optional<cards::Design> with(cards::Target target) const;
  // Empty for a spell's only effect.
  [[nodiscard]] std::optional<cards::Design> without() const;

 private:
  [[nodiscard]] cards::Design holding(const cards::Ability& ability) const;
  [[nodiscard]] std::optional<cards::Design> exactly(const cards::Ability& wanted) const;
  [[nodiscard]] std::optional<cards::Design> nearest(const cards::Ability& wanted, bool same_trigger) const;

  cards::Design design_;
  int place_;
  std::vector<cards::Ability> allowed_;
};

}  // namespace mythtrail::screens
