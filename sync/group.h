// What an application sees of a group.
#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <vector>

#include "sync/crypto/codes.h"
#include "sync/ids.h"

namespace mythtrail::sync {

// The owner shares that right with the other leaders.
enum class Publishers : std::uint8_t { owner, everyone };

// Fixed by a group's first change, and readable by its members only.
struct Charter {
  std::string name;
  Publishers publishers = Publishers::owner;
};

// Where a player stands with a group. The numbers are stored.
enum class Standing : std::uint8_t {
  stranger = 0,
  member = 1,
  removed = 2,
  // They joined with a code that the owner replaced without having seen the join. They can go on writing,
  // and their work waits until the owner admits them or they join with the new code.
  needs_new_code = 3,
};

// What is here of a non-member's work, and does not count until the owner admits it.
struct WaitingWork {
  PlayerId player;
  bool removed = false;  // Otherwise they need the new code.
  std::uint64_t changes = 0;
  std::uint64_t bytes = 0;  // With their blobs.

  bool operator==(const WaitingWork&) const = default;
};

struct Group {
  SpaceId id;
  Charter charter;
  PlayerId owner;
  std::vector<PlayerId> members;         // Sorted, the owner among them.
  std::vector<PlayerId> leaders;         // The same.
  Standing standing = Standing::member;  // Of this device's player.
  bool closed = false;
  std::optional<InviteCode> invite;  // The current code, on leaders' devices only.
  std::uint64_t changes = 0;         // How many count.
  std::uint64_t unsent = 0;          // Changes and decisions made here that no peer has confirmed.
  Hash digest;                       // Equal on two devices exactly when they count the same changes.

  std::vector<WaitingWork> waiting;  // By player.
  std::vector<PlayerId> rejected;    // Sorted.
  // How many times a device of each player is known to have deleted the group.
  std::map<PlayerId, std::uint32_t> departures;
  // By author, the changes that neither a leader's other device nor a relay is known to have. What other
  // leaders wrote is not among them, and the owner's devices keep no such count.
  std::map<PlayerId, std::uint64_t> at_risk;

  [[nodiscard]] bool is_member(const PlayerId& player) const {
    return std::ranges::binary_search(members, player);
  }
  [[nodiscard]] bool is_leader(const PlayerId& player) const {
    return std::ranges::binary_search(leaders, player);
  }
};

}  // namespace mythtrail::sync
