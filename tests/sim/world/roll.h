// What a set of one group's records means, worked out from the ledger alone.
#pragma once

#include "tests/sim/world/ledger.h"

namespace mythtrail::sim {

struct Roll {
  sync::SpaceId group;
  sync::PlayerId owner;
  Items records;

  std::map<sync::PlayerId, sync::Standing> standings;
  Players members;
  Players rejected;   // No member is among them.
  Players appointed;  // Members or not.
  Players leaders;

  Items leaders_keys;  // The Leaders records that no other replaces.
  Items vouched;       // The last notes, and the blobs, that count of non-members.
  Items led;           // The last notes that dismissed leaders wrote as leaders.
  Items withdrawn;

  [[nodiscard]] sync::Standing standing(const sync::PlayerId& player) const;
  // Whether all of their work is passed on.
  [[nodiscard]] bool carries(const sync::PlayerId& player) const {
    return standings.contains(player) && !rejected.contains(player);
  }
};

// By those of `known` that are records of the group.
Roll roll_of(const Ledger& ledger, const sync::SpaceId& group, const Items& known);

// The removals of `player` among `records` after which they have not joined again.
Items removals_in_force(const Ledger& ledger, const Items& records, const sync::PlayerId& player);

// Those of `notes` to which `player` has the keys, given these records.
Items opened_by(const Ledger& ledger, const Roll& roll, const sync::PlayerId& player, const Items& notes);

// Adds a record to the ledger. Whom it names is read from it, but what it vouches for and who gets its key
// follow from `known`, which is what the device that made it held.
Item& add_record(Ledger& ledger, const sync::RecordPtr& record, const Items& known);

}  // namespace mythtrail::sim
