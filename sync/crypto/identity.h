// The keys that follow from codes.
#pragma once

#include "sync/crypto/codes.h"
#include "sync/crypto/primitives.h"

namespace mythtrail::sync {

// All that makes a device a certain player.
class Identity {
 public:
  explicit Identity(const RecoveryCode& code);

  [[nodiscard]] const RecoveryCode& code() const { return code_; }
  [[nodiscard]] const SigningKey& key() const { return key_; }
  [[nodiscard]] const PlayerId& id() const { return key_.id(); }
  [[nodiscard]] const SpaceId& home() const { return home_; }

  // A key that only this player's devices can compute.
  [[nodiscard]] Key secret(std::string_view purpose, std::initializer_list<ByteView> parts = {}) const {
    return derive(root_, purpose, parts);
  }

 private:
  RecoveryCode code_;
  Key root_;
  SigningKey key_;
  SpaceId home_;
};

SpaceId home_of(const PlayerId& player);

// Takes some milliseconds, on purpose.
SigningKey invite_key(const InviteCode& code);

}  // namespace mythtrail::sync
