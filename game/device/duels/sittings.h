// A sitting is a side game between two devices. It has the invitations, lines, signed moves and resuming of a
// duel, with the requests of duel_types.h. A game takes part through a row in duels/sitting_rules.cpp.
#pragma once

#include "game/device/duels/duel_types.h"
#include "game/rules/duel/turns/story.h"

namespace mythtrail::device {

inline constexpr std::size_t longest_remark = 200;  // Bytes.
inline constexpr std::size_t most_remarks = 50;

struct Remark {
  int number = 0;  // From 1.
  bool mine = false;
  std::string text;
};

// One of this player's sittings at one moment.
struct LiveSitting {
  DuelId id;
  PlayerId rival;
  Profile profile;  // The rival's.
  SittingTerms terms;
  turns::Party party = turns::Party::a;
  turns::Story story;  // Its moves only ever grow.

  bool connected = false;  // Otherwise it waits, and goes on by itself when the rival is back.
  bool may_move = false;
  bool over = false;
  std::string cut_short;  // Why, if it is over and was not played out: "Ben has left the game."
  std::string warning;    // As for a duel.

  // The two share an open group. Show a stranger's own pictures and words to nobody.
  bool acquainted = false;
  bool may_chat = false;        // And no owner of such a group has turned its chat off. Emotes always work.
  std::vector<Remark> remarks;  // The latest, oldest first. They are never stored.
  std::optional<BoardPoint> pointer;  // The rival's.
};

// Null once it is dismissed.
[[nodiscard]] inline std::shared_ptr<const LiveSitting> find_sitting(const DuelState& state,
                                                                     const DuelId& id) {
  const auto found = std::ranges::find(state.sittings, id, &LiveSitting::id);
  return found == state.sittings.end() ? nullptr : *found;
}

}  // namespace mythtrail::device
