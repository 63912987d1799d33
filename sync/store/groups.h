// Groups in the store: their records, and what follows from those.
#pragma once

#include "sync/store/space.h"

namespace mythtrail::sync {

class Store;

// What is here of the group, grown by `records`. It stores nothing.
Result<Roster> roster_with(Store& store, const SpaceId& group, std::span<const RecordPtr> records);

// Stores the records of `roster`, which grew from the stored one or is of a new group. Then it brings the
// members, what counts, the blobs and the views in line. The owner's device adds the records that are due.
SpacePtr store_roster(Store& store, Roster roster);

// The same, and joins the group unless the player is a member already. It lifts an earlier deletion.
Result<SpacePtr> join_group(Store& store, const Roster& roster, const SigningKey& invite);

// Whether a group that is not here should be taken up, as on a device that was just recovered.
[[nodiscard]] bool belongs_here(Store& store, const Roster& roster);

[[nodiscard]] bool was_deleted(Store& store, const SpaceId& group);

// Those of which `player` is a member.
std::vector<SpaceId> groups_of(Store& store, const PlayerId& player);

// The group in which this is, or was, an epoch's invite key.
SpacePtr group_with_invite(Store& store, const PlayerId& invite_key);

Result<SpacePtr> found_group(Store& store, const Charter& charter);

// Erases a group and the homes that only it needed, and leaves a tombstone.
Result<> erase_group(Store& store, const SpaceId& group);

// The records with which this device tells the members of deleted groups that it has left.
std::vector<RecordPtr> departures_of(Store& store);

Group summary_of(Store& store, const Space& group);

}  // namespace mythtrail::sync
