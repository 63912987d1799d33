// Making membership records, and reading what they seal.
#pragma once

#include "sync/space/confidential.h"

namespace mythtrail::sync {

RecordPtr issue_founding(const Identity& owner, const Charter& charter);

// Refused for a replaced code, or a group that is closed or full.
Result<RecordPtr> issue_join(const Roster& roster, const Identity& player, const SigningKey& invite);

// Starts an epoch for all members but the one removed.
RecordPtr issue_removal(const Roster& roster, const Identity& owner, const Work& removal);

// Starts one epoch in place of several. Two of the owner's devices that see the same epochs and members make
// the very same record, or they would go on merging each other's merges.
RecordPtr issue_merge(const Roster& roster, const Identity& owner);

RecordPtr issue_closing(const Roster& roster, const Identity& owner);

// The next four need a roster with one current epoch.

// Gives a new key to those who lead after these decisions. Nothing in it is random, so with no decisions two
// of the owner's devices make the very same record.
RecordPtr issue_leaders(const Roster& roster, const Identity& owner, const std::optional<PlayerId>& appointed,
                        std::span<const Work> dismissed);
// Whether several such records are current, or the one no longer fits the leaders or the invite code.
[[nodiscard]] bool leaders_need_new_key(const Roster& roster);

// A removed player's `work` counts. Any other player becomes a member.
RecordPtr issue_admission(const Roster& roster, const Identity& owner, const Work& work);
RecordPtr issue_rejection(const Roster& roster, const Identity& owner, const PlayerId& player);

RecordPtr issue_departure(const Roster& roster, const Identity& player);
RecordPtr issue_withdrawal(const Roster& roster, const Identity& player, std::span<const BlobId> blobs);
RecordPtr issue_claim(const Roster& roster, const Identity& player, std::span<const BlobId> blobs);

// It follows from the epoch's key and the owner's secret, so it is stored nowhere.
InviteCode invite_code(const Identity& owner, const Key& epoch);

std::optional<Charter> read_charter(const Roster& roster, const Keyring& keys);

}  // namespace mythtrail::sync
