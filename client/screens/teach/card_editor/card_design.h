// A card while it is being made. It always may exist: a change that would break a rule is refused.
#pragma once

#include <vector>

#include "game/rules/cards/standard.h"

namespace mythtrail::screens {

class CardDesign {
 public:
  // A card that breaks a rule starts as the plainest monster, or with a stand-in name. One that was made for
  // the classic rules keeps its numbers and its special for as long as its design is the one it came with.
  explicit CardDesign(const cards::Card& card);

  [[nodiscard]] const cards::Card& card() const { return card_; }
  [[nodiscard]] cards::Design design() const { return cards::design_of(card_); }

  // An empty name gets a stand-in.
  Result<> set_texts(std::string_view name, std::string_view story);
  Result<> set_picture(std::string_view picture);
  Result<> set_design(const cards::Design& design);

  // What the card last was as each, so that trying the other kind loses nothing.
  [[nodiscard]] const cards::Design& as_monster() const { return monster_; }
  [[nodiscard]] const cards::Design& as_spell() const { return spell_; }

  struct Cost {
    std::string what;
    cards::Points points = 0;
  };
  // The parts of the price that the card has.
  [[nodiscard]] std::vector<Cost> costs() const;
  // That could be added before it costs another star.
  [[nodiscard]] cards::Points points_to_spare() const;

  // Its price and all that it does under the classic rules, in a line.
  [[nodiscard]] std::string as_classic() const;

 private:
  Result<> become(cards::Card card);

  cards::Card card_;
  cards::Card opened_;
  cards::Design monster_{.is_monster = true, .attack = 1, .life = 1};
  cards::Design spell_{
      .abilities = {{cards::Trigger::cast, cards::Effect::damage, 2, cards::Target::chosen}}};
};

}  // namespace mythtrail::screens
