// What of a group another device, of a leader, is known to have. A bundle of work leaves that out.
//
// It is learnt from what such a device has sent, confirmed or signed, and never from writing a bundle, which
// may get lost. Unlike for what is at risk, a relay does not count: the leader may have no way to it.
#pragma once

#include "sync/store/pieces.h"

namespace mythtrail::sync {

class LeadersCopies {
 public:
  // As it is stored now. `group` outlives it.
  LeadersCopies(Store& store, const Space& group);

  // A leader has what they made. That says nothing of another device if they are this replica's player.
  [[nodiscard]] bool has_all_by(const PlayerId& author) const;
  [[nodiscard]] bool has(const Record& record) const;
  [[nodiscard]] bool has(const PlayerId& author, const BlobId& blob) const;
  // Each stands for all that comes before it in the log.
  [[nodiscard]] std::span<const Point> points_in(const LogName& log) const;

 private:
  const Space& group_;
  PlayerId player_;
  std::map<Bytes, std::vector<Point>, std::less<>> by_name_;
};

// Another device, of the player `holder`, has this, which is here too. They do nothing unless that player
// leads its group. A point has to be an anchor there.
void note_copy(Store& store, const PlayerId& holder, const LogId& log, const Point& point);
void note_copy(Store& store, const PlayerId& holder, const BlobId& blob);
void note_copy(Store& store, const PlayerId& holder, const Record& record);

// A leader's device has all that was passed on here at the revision `as_of`, but for the logs and blobs named
// in `left_out`. What is noted already is not written again.
void note_copy_of_all(Store& store, const SpaceId& group, Revision as_of, const std::set<Bytes>& left_out);

void forget_copies(Store& store, const Space& group);

}  // namespace mythtrail::sync
