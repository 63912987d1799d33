// The keys of one space that a player can get at.
#pragma once

#include "sync/crypto/identity.h"
#include "sync/space/roster.h"

namespace mythtrail::sync {

class Keyring {
 public:
  // No keys: a space that is only carried.
  Keyring() = default;

  static Keyring of_home(const Identity& player);
  // What the player was granted or joined, and all that those wrap.
  static Keyring of_group(const Roster& roster, const Identity& player);

  [[nodiscard]] std::size_t size() const { return keys_.size(); }
  [[nodiscard]] std::optional<Key> of_epoch(const RecordId& epoch) const;

  // The key that seals what names `epochs`. For several it is made of all their keys, so that whoever was
  // removed by any one of them lacks it.
  [[nodiscard]] std::optional<Key> sealing(ByteView epochs) const;

 private:
  RecordId first_;
  std::map<RecordId, Key> keys_;
};

// What new changes in the group name as their epochs.
Bytes epochs_to_write(const Roster& roster);

// The same for a player who lacks the current keys.
Bytes latest_epoch_held(const Roster& roster, const Keyring& keys);

// Keys with one job each. The first three follow from an epoch's key.
Key seed_of_boxer(const Identity& owner, const Key& epoch);
Key key_of_parent_keys(const Key& epoch);
Key key_of_charter(const Key& epoch);
Key key_of_join(const Identity& player);

}  // namespace mythtrail::sync
