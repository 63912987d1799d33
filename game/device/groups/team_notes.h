// A leader's private notes of who is in which team.
#pragma once

#include "game/device/device.h"

namespace mythtrail::device {

inline constexpr std::size_t longest_team_note = 1000;  // Bytes.

// They are real names, so they stay in the leader's home, where no other member can read them. Deleting the
// group takes with it what is needed to open them.
class TeamNotes {
 public:
  explicit TeamNotes(Device& device) : replica_(device.replica()) {}

  // One line. An empty one clears the note. It works in a closed group too.
  Result<> set(const GroupId& group, const PlayerId& team, std::string_view names);
  // Empty if there is none.
  Result<std::string> of(const GroupId& group, const PlayerId& team);

  static sync::View view();

 private:
  sync::Replica& replica_;
};

}  // namespace mythtrail::device
