// Who came first.
#pragma once

#include "game/device/results/report.h"

namespace mythtrail::results {

// Fills in the ranking and the rows' ranks: from the rows if the quest is supervised, and else from
// `release`. A removed team is in neither.
void rank_teams(const Release& release, const std::vector<Team>& teams, QuestReport& quest);

}  // namespace mythtrail::results
