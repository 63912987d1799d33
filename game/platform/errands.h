// Exchanges with other devices that have an end. Each blocks until then; Network runs them for the window.
#pragma once

#include <filesystem>
#include <functional>
#include <variant>

#include "game/device/waiting.h"
#include "sync/progress.h"

namespace mythtrail::platform {

// The ways to another device.
struct ByAddress {
  std::string address;  // host:port, of a member or a relay.
};
struct ByNearby {};
struct ByBundle {
  std::filesystem::path file;
};
using Route = std::variant<ByAddress, ByNearby, ByBundle>;

// Syncs, after joining the group of `invite` if that is given, as it was typed.
struct Sync {
  Route route;
  std::optional<std::string> invite;
};
struct ExportBundle {
  std::filesystem::path file;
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
  std::optional<device::Group> joined;
  std::string summary;                         // One sentence for the player.
  std::vector<device::WaitingPlayer> waiting;  // In the groups that the player leads.
  std::vector<std::string> notices;  // Further sentences: who is waiting, and the notes of `progress`.
};

// Called about ten times a second while a connection is open. Returning false gives up; what was stored
// stays.
using Watcher = std::function<bool(const sync::Progress&)>;

Result<Report> run_errand(device::Device& device, const Errand& errand, const Watcher& watcher = {});

}  // namespace mythtrail::platform
