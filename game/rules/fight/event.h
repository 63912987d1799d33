#pragma once

#include <cstdint>
#include <vector>

#include "game/rules/fight/state.h"

namespace mythtrail::fight {

// One thing that happened, for animation and the log. A move gives several, cause before effect.
struct Event {
  enum class Kind : std::uint8_t {
    // These happen to a player: `place` is the hero.
    turn_began,  // `amount` is the stars.
    drew,        // `card`, which the rival must not be shown.
    hand_full,   // A draw was skipped.
    reshuffled,  // The discards became the pile; `amount` is how many.
    tired,       // The pile is empty, under the standard rules. Damage follows.
    sacrificed,  // `amount` of life, for one star.
    cast,        // `card`, which may be power_id, at `target`.
    gave_up,
    won,
    drawn,  // The turns ran out.

    // These happen to the fighter at `place`. For a monster, `card` is its card.
    summoned,
    // Its ability acts now, though the monster may have fallen since. A hero's is the perk numbered `amount`.
    triggered,
    attacked,      // At `target`, which is the monster itself if it fumbled.
    struck_back,   // At `target`, its attacker. Comes before the damage to either.
    used_special,  // Likewise. It has paid one use and one life.
    fumbled,       // Confusion turned its action on itself. Comes before attacked or used_special.
    damaged,       // By `amount`.
    poison_hurt,   // By `amount`.
    healed,        // By `amount`, which may be 0.
    poisoned,      // With `amount` in all.
    fell_asleep,
    woke,
    confused,
    came_to,         // Its confusion wore off.
    attack_changed,  // By `amount`, which may be negative or 0.
    cleansed,
    shielded,
    shield_broke,  // In place of damage.
    died,
  };

  Kind kind{};
  Place place{};
  Place target{};
  CardId card{};  // Of the deck of place.seat.
  int amount = 0;
  State after;  // The fight just after it, which a screen can show before the next event plays.
};

using Events = std::vector<Event>;

}  // namespace mythtrail::fight
