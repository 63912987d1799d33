// Work that does not count until the group's owner lets it.
#pragma once

#include "game/device/groups/groups.h"

namespace mythtrail::device {

// Somebody who joined with a code that was replaced meanwhile, or who wrote more than the owner had seen when
// removing them.
struct WaitingPlayer {
  PlayerId id;
  Profile profile;
  bool removed = false;
  std::uint64_t changes = 0;
  int runs = 0;  // Of which something waits.
  int finished_runs = 0;

  // "1 finished run, 12 changes"
  [[nodiscard]] std::string amount() const;
  bool operator==(const WaitingPlayer&) const = default;
};

class Waiting {
 public:
  explicit Waiting(Device& device) : device_(device) {}

  // By name. Empty unless this player leads the group, since anyone with an old code can choose such a name.
  Result<std::vector<WaitingPlayer>> list(const GroupId& group);
  // For the owner. By id or unambiguous name, among those who wait or else those who were rejected.
  Result<WaitingPlayer> find(const GroupId& group, std::string_view typed);

  // These two are for the owner, and work in a closed group too.
  // The player becomes a member. A removed one's work counts, and they stay out.
  Result<> admit(const GroupId& group, const PlayerId& player) {
    return device_.replica().admit(group, player);
  }
  // Their work is no longer shown or carried. It counts after all if they are admitted, or join with the
  // current code.
  Result<> reject(const GroupId& group, const PlayerId& player) {
    return device_.replica().reject(group, player);
  }

 private:
  Device& device_;
};

// A sentence that names `players`, who are at least one, with the amounts.
std::string who_is_waiting(std::string_view group, const std::vector<WaitingPlayer>& players);

}  // namespace mythtrail::device
