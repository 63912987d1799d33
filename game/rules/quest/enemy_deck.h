#pragma once

#include "game/rules/cards/deck.h"
#include "game/rules/quest/quest.h"

namespace mythtrail::quest {

// What the enemy plays. Unless the quest names a hero, a built-in deck brings its own, also as 0.1.0 stored
// it.
[[nodiscard]] cards::Deck enemy_deck(const Fight& fight);

}  // namespace mythtrail::quest
