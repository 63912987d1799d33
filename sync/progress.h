// How an exchange with one peer stands.
#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "base/result.h"
#include "sync/ids.h"

namespace mythtrail::sync {

enum class Phase : std::uint8_t {
  connecting,
  syncing,
  up_to_date,  // Both sides have stored all that the other offered, but for what `problems` names.
  ended,
};

// What is being fetched, for showing. See TransferMeter.
struct Transfer {
  std::uint64_t bytes_done = 0;
  std::uint64_t bytes = 0;
  std::optional<std::chrono::seconds> time_left;  // Once there is a pace to go by.

  bool operator==(const Transfer&) const = default;
};

// Changes and files from the peer, in bytes. The size of changes that are to come is an estimate.
struct Fetched {
  std::uint64_t stored = 0;
  std::uint64_t to_come = 0;
  // The essentials are the groups' logs, the player's own home, and the blobs of each group's latest claim.
  std::uint64_t essentials_to_come = 0;
  bool is_past_essentials = false;  // Something else has come.

  // Whether the application can begin, though the rest is still coming.
  [[nodiscard]] bool has_essentials() const { return is_past_essentials && essentials_to_come == 0; }

  Fetched& operator+=(const Fetched& other) {
    stored += other.stored;
    to_come += other.to_come;
    essentials_to_come += other.essentials_to_come;
    is_past_essentials = is_past_essentials || other.is_past_essentials;
    return *this;
  }
};

struct Progress {
  Phase phase = Phase::connecting;
  std::optional<PlayerId> peer;  // Once it has proved who it is.
  bool peer_is_relay = false;
  std::vector<SpaceId> groups;    // Those that the two share.
  std::optional<SpaceId> joined;  // The group of the invite code, once the player is in it.

  std::uint64_t changes_sent = 0;
  std::uint64_t changes_received = 0;  // New ones only.
  std::uint64_t changes_to_come = 0;   // Announced by the peer, and not yet stored.
  std::uint64_t blob_bytes_to_come = 0;
  std::uint64_t bytes_sent = 0;  // Encrypted packets, without the transport's headers.
  std::uint64_t bytes_received = 0;
  Fetched fetched;
  std::optional<Transfer> transfer;  // A one-off sync fills it in while something is to come.

  // Why a space is not being synced, while the others are: a removal, a quota.
  std::vector<Error> problems;
  // What is no failure, but worth telling: a relay does not take up some other group, or waiting work is
  // full.
  std::vector<Error> notes;
  // Why it ended, unless that was in good order.
  std::optional<Error> failure;

  // Each side has all that the other offered.
  [[nodiscard]] bool is_complete() const {
    return (phase == Phase::up_to_date || phase == Phase::ended) && !failure && problems.empty();
  }
};

}  // namespace mythtrail::sync
