// How sync stands, in words that a screen can show as they are.
#pragma once

#include <string>
#include <vector>

#include "game/device/device.h"
#include "sync/progress.h"

namespace mythtrail::device {

enum class SyncMood : std::uint8_t {
  off,        // The player has asked for no connection.
  searching,  // Listening or dialling, and nobody has answered yet.
  syncing,
  up_to_date,  // With everyone who is connected now, which says nothing of the others.
  waiting,     // For a group's owner to let the player in.
  trouble,
};

// A device that is connected now.
struct Peer {
  PlayerId id;
  Profile profile;  // As in a group that the two share. A relay is named by its address.
  bool relay = false;
  bool up_to_date = false;
  std::vector<GroupId> groups;  // Those that the two share.

  bool operator==(const Peer&) const = default;
};

struct SyncState {
  SyncMood mood = SyncMood::off;
  std::string headline;  // A few words: "Up to date with Ana and Ben".
  std::string advice;    // Why not and what to try, in whole sentences, or empty.
  std::vector<Peer> peers;
  std::vector<PlayerId> online;  // Sorted: the players connected to this device, or to one of its relays.
  std::uint64_t changes_to_come = 0;
  std::optional<sync::Transfer> transfer;  // The largest that is under way.
  // A group that is being joined, once its members, answers and current quest are here. The rest follows.
  std::optional<GroupId> ready_to_play;
  std::uint64_t unsent = 0;  // Changes in groups that no other device has yet.

  bool nearby = false;                 // The switch.
  std::vector<std::string> addresses;  // What others can type to reach this device, while it listens.

  bool operator==(const SyncState&) const = default;
};

// What the network adapter knows of one connection, or of the last try at an address that it keeps dialling.
struct Link {
  std::string address;
  sync::Progress progress;
};

struct NetworkFacts {
  bool nearby = false;
  bool searched_long = false;  // Nearby has been on for long enough to have found anyone who is there.
  std::vector<std::string> addresses;
  std::vector<Link> links;
  std::vector<PlayerId> online;
  std::optional<Error> fault;  // Why the adapter cannot do what was asked, such as opening its socket.
};

Result<SyncState> describe_sync(Device& device, const NetworkFacts& facts);

// "12.5 of 30.0 MB", and "About 40 seconds left", which is empty while that is unknown.
[[nodiscard]] std::string amount_in_words(const sync::Transfer& transfer);
[[nodiscard]] std::string time_left_in_words(const sync::Transfer& transfer);

}  // namespace mythtrail::device
