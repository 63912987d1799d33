// Making membership records, and reading what they seal.
#pragma once

#include "sync/space/keyring.h"

namespace mythtrail::sync {

RecordPtr issue_founding(const Identity& owner, const Charter& charter);

// Refused for a replaced code, or a group that is closed or full.
Result<RecordPtr> issue_join(const Roster& roster, const Identity& player, const SigningKey& invite);

// Starts an epoch for all members but the one removed.
RecordPtr issue_removal(const Roster& roster, const Identity& owner, const Removal& removal);

// Starts one epoch in place of several. Two of the owner's devices that see the same epochs and members make
// the very same record, or they would go on merging each other's merges.
RecordPtr issue_merge(const Roster& roster, const Identity& owner);

RecordPtr issue_closing(const Roster& roster, const Identity& owner);

// It follows from the epoch's key and the owner's secret, so it is stored nowhere.
InviteCode invite_code(const Identity& owner, const Key& epoch);

std::optional<Charter> read_charter(const Roster& roster, const Keyring& keys);

}  // namespace mythtrail::sync
