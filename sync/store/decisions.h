// What the owner and the leaders decide about a group. Replica says what each means.
#pragma once

#include "sync/store/space.h"

namespace mythtrail::sync {

class Store;

Result<SpacePtr> remove_from_group(Store& store, const SpaceId& group, const PlayerId& member);
Result<> close_group_for_good(Store& store, const SpaceId& group);
Result<> appoint_in_group(Store& store, const SpaceId& group, const PlayerId& member);
Result<> dismiss_in_group(Store& store, const SpaceId& group, const PlayerId& member);
Result<> admit_to_group(Store& store, const SpaceId& group, const PlayerId& player);
Result<> reject_from_group(Store& store, const SpaceId& group, const PlayerId& player);
Result<> withdraw_from_group(Store& store, const SpaceId& group, std::span<const BlobId> blobs);
Result<> claim_in_group(Store& store, const SpaceId& group, std::span<const BlobId> blobs);

// On the owner's device, `roster` with the records that follow from it and take no decision: one epoch in
// place of several, the dismissal of removed leaders, and a key that fits the leaders. `before` is what is
// stored, or null.
Roster with_records_due(Store& store, const SpacePtr& before, Roster roster);

}  // namespace mythtrail::sync
