#pragma once

#include "client/screens/common/cards/legend.h"
#include "client/screens/play/fight/fight_model.h"

namespace mythtrail::screens {

// For the large view: how a monster in play differs from its card, or how a hero and their power stand.
[[nodiscard]] std::vector<CardNote> notes_on(const FightModel& model, const Spot& spot);

}  // namespace mythtrail::screens
