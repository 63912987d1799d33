#pragma once

#include "game/rules/cards/deck.h"
#include "game/rules/quest/quest.h"

namespace mythtrail::quest {

// What the enemy plays. Unless the quest names a hero, a built-in deck brings its own.
[[nodiscard]] cards::Deck enemy_deck(const Fight& fight);

}  // namespace mythtrail::quest
