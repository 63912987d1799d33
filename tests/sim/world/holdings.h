// What one replica holds, in the ledger's terms.
#pragma once

#include <set>

#include "sync/replica.h"
#include "tests/sim/world/roll.h"

namespace mythtrail::sim {

inline constexpr sync::Kind note_kind{1};

// The application: one row for each note.
sync::View notes_view();

struct Holdings {
  sync::PlayerId player;
  bool is_relay = false;

  Items stored;   // Of blobs, the complete ones.
  Items begun;    // Blobs, however much of them has come.
  Items counted;  // Notes and blobs.
  Items shown;    // Notes in the view.
  Items shown_as_leaders;
  Items departures;  // Of groups that are deleted here.

  std::map<sync::SpaceId, sync::Group> groups;
  std::set<sync::SpaceId> deleted;
  Players relays;

  // By the model, and not by the engine.
  std::map<sync::SpaceId, Roll> rolls;
  Items passed_on;
};

// Membership records that are new go into the ledger, as made by this replica when it held `before`. Anything
// else that the ledger lacks is a Violation.
Holdings read_holdings(sync::Replica& replica, const Holdings& before, Ledger& ledger);

}  // namespace mythtrail::sim
