// Payloads for the eyes of their author and the group's leaders, and the keys that open them.
#pragma once

#include "sync/space/keyring.h"

namespace mythtrail::sync {

namespace pb {
class Confidential;
}

// The key of a payload is agreed between its author and a leaders' key pair, so either side can compute it
// and nothing has to be boxed for each leader. While several pairs are current it takes all of them, so that
// whoever was dismissed by any one lacks it. Not thread-safe, since it remembers what it has agreed.
class ConfidentialKeys {
 public:
  // The owner derives every leaders' key. Anyone else has those that were granted to them, and all before.
  ConfidentialKeys(const Roster& roster, const Keyring& keys, const Identity& player);

  // Empty unless the player is or was a leader.
  [[nodiscard]] const std::map<BoxPublicKey, Key>& seeds() const { return seeds_; }
  // The current code, if the owner has passed it on to this player.
  [[nodiscard]] const std::optional<InviteCode>& invite() const { return invite_; }

  // `leaders` are public keys, joined. False if one of them, or `reader`, is a key that nobody can own.
  [[nodiscard]] bool seal(ByteView leaders, const std::optional<PlayerId>& reader, ByteView payload,
                          pb::Confidential& message) const;
  [[nodiscard]] std::optional<Bytes> open(const PlayerId& author, const pb::Confidential& message) const;

 private:
  void add_seed(const Key& seed);
  void take_grant(const Roster& roster, const Record& record);
  [[nodiscard]] std::optional<Key> agreed_with_leaders(const PlayerId& author,
                                                       const BoxPublicKey& leaders) const;
  [[nodiscard]] std::optional<Key> agreed_with_player(const PlayerId& other) const;
  [[nodiscard]] std::optional<Key> payload_key(const PlayerId& author, const pb::Confidential& message) const;
  [[nodiscard]] std::optional<Key> key_of(const PlayerId& author, const pb::Confidential& message) const;

  SigningKey player_;
  std::map<BoxPublicKey, Key> seeds_;
  std::optional<InviteCode> invite_;
  mutable std::map<std::pair<PlayerId, BoxPublicKey>, std::optional<Key>> with_leaders_;
  mutable std::map<PlayerId, std::optional<Key>> with_players_;
};

// The seed of a Leaders record's key pair, and the key of its secrets.
Key seed_of_leaders(const Identity& owner, const Hash& salt);
Key key_of_leader_secrets(const Key& seed);

}  // namespace mythtrail::sync
