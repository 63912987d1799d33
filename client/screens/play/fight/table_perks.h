// The relics and tricks of both sides, as the table names and explains them.
#pragma once

#include <string>
#include <vector>

#include "client/paint/cards/icon.h"
#include "client/screens/play/fight/match.h"

namespace mythtrail::screens {

struct ShownPerk {
  fight::Seat owner{};
  std::string name;
  paint::Icon sign;
  std::string line;         // What it does, as the player sees it.
  std::string explanation;  // Of the terms in that line. It may be empty.
  fight::Perks perks;
};

class TablePerks {
 public:
  // Where the match's names do not add up to the perks in its fight, those are shown under a plain name.
  explicit TablePerks(const Match& match);

  [[nodiscard]] const std::vector<ShownPerk>& of(fight::Seat seat) const { return shown_[seat]; }
  // Those that `event` is the work of. More cards count for the first turn, and more stars for each.
  [[nodiscard]] std::vector<const ShownPerk*> acting_in(const fight::Event& event) const;

 private:
  fight::BySeat<std::vector<ShownPerk>> shown_;
};

}  // namespace mythtrail::screens
