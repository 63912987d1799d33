#include "sync/crypto/identity.h"

#include <sodium.h>

namespace mythtrail::sync {

Identity::Identity(const RecoveryCode& code)
    : code_(code),
      root_(recast<Key>(hash_for("player", {code.view()}))),
      key_(derive(root_, "signing key")),
      home_(home_of(key_.id())) {}

SpaceId home_of(const PlayerId& player) {
  return recast<SpaceId>(hash_for("home", {player.view()}));
}

SigningKey invite_key(const InviteCode& code) {
  // The code has 80 random bits, so a cost that an old tablet does not notice is enough.
  constexpr std::string_view salt = "mythtrail invite";
  constexpr unsigned passes = 1;
  constexpr std::size_t memory_bytes = 4 << 20;
  static_assert(salt.size() == crypto_pwhash_SALTBYTES);

  start_sodium();
  Key seed;
  MT_CHECK(crypto_pwhash(seed.bytes.data(), Key::size, code.view().data(), InviteCode::size, raw(salt),
                         passes, memory_bytes, crypto_pwhash_ALG_ARGON2ID13) == 0);
  return SigningKey(seed);
}

}  // namespace mythtrail::sync
