// The words that the protocol shares with whoever drives it.
#pragma once

#include <chrono>
#include <functional>

#include "sync/crypto/codes.h"
#include "sync/ids.h"

namespace mythtrail::sync {

class Database;

// The protocol reads no clock. It is told the time, and uses it for patience alone.
using Instant = std::chrono::steady_clock::time_point;

enum class Side : std::uint8_t { dialer, listener };

// Where a caller is, as far as the transport can tell.
enum class Origin : std::uint8_t { internet, local_network };

// What a dialer is after.
struct Call {
  std::string
      address;        // As the player gave it, to find and keep a relay's key. Empty for a peer found nearby.
  bool live = false;  // Stay connected, and pass changes on as they come.
  std::optional<InviteCode> invite;
  bool add_as_relay = false;
  std::string token;
  std::optional<PlayerId> expected;  // Anybody else who answers does not learn who calls.
};

// Data that a peer would have this replica store.
struct Delivery {
  PlayerId from;
  bool from_known_relay = false;
  Origin origin = Origin::internet;
  ByteView token;  // What the peer showed.
  SpaceId space;
  std::optional<PlayerId> home_of;  // Unless the space is a group.
  bool space_is_new = false;
  bool is_membership = false;  // Such as a removal, which ought to get through a full quota.
  std::size_t bytes = 0;
  bool is_blob = false;  // Which ought to leave room for changes.
};

// Decides whether to store a delivery, inside the transaction that would. Its error is told to the peer word
// for word, and the rest of the exchange goes on.
using Gate = std::function<Result<>(Database&, const Delivery&)>;

// How fast one connection's frames are dealt with. 0 sets no limit.
struct Pace {
  std::uint64_t bytes_per_second = 0;
  std::uint64_t frames_per_second = 0;
};

// What a relay asks of its visitors.
struct HouseRules {
  Gate gate;
  Pace pace;
};

}  // namespace mythtrail::sync
