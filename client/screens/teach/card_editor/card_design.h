// A card while it is being made. It always may exist: a change that would break a rule is refused.
#pragma once

#include <optional>
#include <vector>

#include "game/rules/cards/price.h"

namespace mythtrail::screens {

class CardDesign {
 public:
  // A card that breaks a rule starts as the plainest monster, or with a stand-in name.
  explicit CardDesign(const cards::Card& card);

  [[nodiscard]] const cards::Card& card() const { return card_; }

  // An empty name gets a stand-in.
  Result<> set_texts(std::string_view name, std::string_view story);
  Result<> set_picture(std::string_view picture);
  Result<> set_kind(const std::variant<cards::Monster, cards::Spell>& kind);

  // What the card last was as each, so that trying the other kind loses nothing.
  [[nodiscard]] const cards::Monster& monster() const { return monster_; }
  [[nodiscard]] const cards::Spell& spell() const { return spell_; }
  // The spells of the same effect as spell(), the cheapest first.
  [[nodiscard]] std::vector<cards::SpellPrice> strengths() const;

  struct Cost {
    std::string what;
    int stars = 0;
  };
  // They add up to the price.
  [[nodiscard]] std::vector<Cost> costs() const;

 private:
  Result<> become(cards::Card card);

  cards::Card card_;
  cards::Monster monster_{.attack = 1};
  cards::Spell spell_ = cards::spell_prices().front().spell;
};

}  // namespace mythtrail::screens
