// The one door through which the window and the command line reach a player's data.
#pragma once

#include <filesystem>

#include "sync/replica.h"

namespace mythtrail::device {

using sync::PlayerId;
using GroupId = sync::SpaceId;

// What a player shows of themselves.
struct Profile {
  std::string name;
  std::string avatar;  // An id from the art pack, or empty.
  bool told_apart =
      false;  // Somebody else in the group has that nickname, so `name` ends in the start of the id.

  // `name` without such an ending.
  [[nodiscard]] std::string nickname() const { return told_apart ? name.substr(0, name.rfind(" (")) : name; }
  void tell_apart(const PlayerId& id);

  bool operator==(const Profile&) const = default;
};

// One player's replica, with the game's views. All else is done by services, which hold nothing but a
// reference to it and are made where they are needed: `Chat(device).say(group, "Hello")`. A service's call is
// one transaction, or part of the one that is open. A Device serves one thread, and starts none; any number
// of them may have the same file open.
class Device {
 public:
  // Makes a new player, who owns the starter cards. Refused if `file` already holds anything.
  static Result<Device> create(const std::filesystem::path& file, const Profile& profile);

  // Makes this device the player of `code`. Their name, decks and groups come with the first sync.
  static Result<Device> recover(const std::filesystem::path& file, const sync::RecoveryCode& code);

  static Result<Device> open(const std::filesystem::path& file);

  [[nodiscard]] const PlayerId& player() const { return replica_.player(); }
  [[nodiscard]] std::string recovery_code() const { return sync::spell(replica_.recovery_code()); }

  // Grows with every write, by any process. While it stays the same, so does all that a screen has read.
  Result<std::uint64_t> revision() { return replica_.revision(); }

  // Checks every hash, signature and view, and returns the number of changes.
  Result<std::uint64_t> verify() { return replica_.verify(); }

  // Whether this device has found that it and another were imaged from one, or that it was restored from a
  // backup. If two people use the two, one of them should become a new player.
  Result<bool> is_copy() { return replica_.is_copy(); }
  Result<> stay_the_same_player() { return replica_.forget_being_a_copy(); }

  // For the services and the network adapter. Front ends have no need of it.
  sync::Replica& replica() { return replica_; }

 private:
  explicit Device(sync::Replica replica) : replica_(std::move(replica)) {}
  static Result<Device> furnish(sync::Replica replica);

  sync::Replica replica_;
};

}  // namespace mythtrail::device
