// Whom the owner has appointed, as a function of the set of a group's Leaders records.
#pragma once

#include <set>

#include "sync/space/record.h"

namespace mythtrail::sync {

// Points of one player's logs, each standing for all that came before it.
using LogPoints = std::map<WriterId, std::set<Point>>;

// Of what the records say about one player, the one with the highest number holds, and of two with the same
// number a dismissal. So two of the owner's devices can each decide about other players, unknown to each
// other.
class Leadership {
 public:
  void add(const RecordPtr& record);

  // By number, then by id.
  [[nodiscard]] const std::vector<RecordPtr>& records() const { return records_; }
  // Those that no other replaces. There are several until one of the owner's devices has seen them all.
  [[nodiscard]] std::vector<RecordPtr> current() const;

  // Whether or not they are members.
  [[nodiscard]] const std::set<PlayerId>& appointed() const { return appointed_; }

  // How far dismissals say that each player wrote as a leader.
  [[nodiscard]] const std::map<PlayerId, LogPoints>& led_until() const { return led_until_; }

 private:
  enum class Decision : std::uint8_t { appointed, dismissed };
  void decide(const PlayerId& player, std::uint32_t number, Decision decision);

  std::vector<RecordPtr> records_;
  std::set<RecordId> replaced_;
  std::map<PlayerId, std::pair<std::uint32_t, Decision>> latest_;
  std::set<PlayerId> appointed_;
  std::map<PlayerId, LogPoints> led_until_;
};

}  // namespace mythtrail::sync
