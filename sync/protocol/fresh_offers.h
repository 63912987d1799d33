// What has just come to be in a replica, read once for all of its live connections.
#pragma once

#include "sync/protocol/bookmark.h"
#include "sync/protocol/offers.h"

namespace mythtrail::sync {

// The new changes that lead to a head, where they are so few that sending them is cheaper than being asked.
struct Push {
  pb::Run run;
  Point parent;
  bool keeps_key = false;  // The parent is a change, and sealed with the same key.
};

struct FreshOffer {
  SpacePtr space;
  Offer offer;
  // The rest is of a head.
  Revision revision = 0;  // Which stored it.
  bool is_own = false;    // By this device's player.
  std::optional<Push> push;
};

// In order of arrival, heads first.
std::vector<FreshOffer> fresh_offers_since(Store& store, const Bookmark& seen);

}  // namespace mythtrail::sync
