// The pictures and signs that stand for quests and their stations.
#pragma once

#include <string>

#include "client/screens/common/look.h"
#include "game/rules/quest/quest.h"

namespace mythtrail::screens {

// Its own picture, or one that suits it.
std::string picture_of(const quest::Quest& quest);
std::string picture_of(const Features& features, const quest::Station& station);

// What tells the kinds of station apart, and a bonus from the rest.
struct Sign {
  Symbol symbol;
  paint::Color color;
};
Sign sign_of(const Features& features, const quest::Station& station);

// One to three stars in a row, on a pill of `area`.
void difficulty_stars(ui::Frame& frame, Rect area, quest::Difficulty difficulty);

}  // namespace mythtrail::screens
