// Who in a group could play its quests with no connection.
#pragma once

#include "game/device/groups/waiting.h"

namespace mythtrail::device {

struct RosterEntry {
  Member member;
  // The quests whose current version, with its map and pictures, is not known to have reached them.
  int quests_lacking = 0;
  bool deleted_the_group = false;  // And no device of theirs has been heard of in it since.
};

struct RosterState {
  int quests = 0;
  std::vector<RosterEntry> entries;  // Every member but the leaders, by name.
  std::vector<WaitingPlayer> waiting;

  // Nobody is ready while there is nothing to play.
  [[nodiscard]] bool is_ready(const RosterEntry& entry) const {
    return quests > 0 && entry.quests_lacking == 0;
  }
  [[nodiscard]] int ready() const;
};

// A member's device writes a receipt into the group once it holds all of a quest. Like any change, that
// reaches the leaders directly, through a classmate, a relay or a bundle. Deleting the group voids it.
class Roster {
 public:
  explicit Roster(Device& device) : device_(device) {}

  Result<RosterState> of(const GroupId& group);

  // Writes the receipts that are due. It is due after a sync.
  Result<> acknowledge();

  static sync::View view();

 private:
  Device& device_;
};

}  // namespace mythtrail::device
