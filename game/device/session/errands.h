// Exchanges with other devices that have an end.
#pragma once

#include <variant>

#include "game/device/groups/waiting.h"
#include "game/ports/files.h"
#include "sync/progress.h"

namespace mythtrail::device {

// The ways to another device.
struct ByAddress {
  std::string address;  // host:port, of a member or a relay.
};
struct ByNearby {};
struct ByBundle {
  ports::Path file;
};
using Route = std::variant<ByAddress, ByNearby, ByBundle>;

// Syncs, after joining the group of `invite` if that is given, as it was typed.
struct Sync {
  Route route;
  std::optional<std::string> invite;
};
// By default, everything.
struct BundleChoice {
  std::optional<GroupId> group;  // That one alone.
  bool only_work = false;        // Without what a leader's device is known to have, homes and quests' files.

  bool operator==(const BundleChoice&) const = default;
};
struct ExportBundle {
  ports::Path file;
  BundleChoice choice;
};
// Pins the relay's key and leaves the player's spaces there.
struct AddRelay {
  std::string address;
  std::string token;  // For a relay that asks for one.
};
using Errand = std::variant<Sync, ExportBundle, AddRelay>;

struct Report {
  // Look at its `problems`: those spaces were not synced. A bundle fills in only the changes.
  sync::Progress progress;
  std::optional<Group> joined;
  std::string summary;                 // One sentence for the player.
  std::vector<WaitingPlayer> waiting;  // In the groups that the player leads.
  std::vector<std::string> notices;    // Further sentences: who is waiting, and the notes of `progress`.
};

}  // namespace mythtrail::device
