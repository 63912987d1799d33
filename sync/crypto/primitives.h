// The cryptography that the engine is built from: libsodium, in the project's types.
#pragma once

#include <initializer_list>
#include <span>

#include "sync/ids.h"

namespace mythtrail::sync {

using Key = FixedBytes<struct KeyTag, 32>;
using BoxPublicKey = FixedBytes<struct BoxPublicKeyTag, 32>;

// libsodium must be started once. Whatever makes a key or a random value does that.
void start_sodium();

void fill_random(std::span<std::uint8_t> bytes);

template <typename Fixed>
Fixed random() {
  Fixed value;
  fill_random(value.bytes);
  return value;
}

// The same bytes, or the first of them, with another meaning.
template <typename To, typename From>
To recast(const From& value) {
  static_assert(To::size <= From::size);
  return *To::from(value.view().substr(0, To::size));
}

using Number = FixedBytes<struct NumberTag, 8>;
Number big_endian(std::uint64_t value);
std::uint64_t from_big_endian(const Number& number);

// BLAKE2b-256 of the parts, joined.
Hash hash(std::initializer_list<ByteView> parts);

// The hash of "mythtrail/1/", the purpose, a zero byte and the parts. No two uses share a purpose, and only
// the last part of one varies in length.
Hash hash_for(std::string_view purpose, std::initializer_list<ByteView> parts);

// The same, keyed.
Key derive(const Key& key, std::string_view purpose, std::initializer_list<ByteView> parts = {});

// SipHash-2-4 under the first 16 bytes of `key`.
std::uint64_t short_hash(const Key& key, ByteView data);

// XChaCha20-Poly1305 with a random nonce in front. `context` must be the same to open it.
inline constexpr std::size_t seal_overhead = 40;
Bytes seal(const Key& key, ByteView plain, ByteView context);
[[nodiscard]] bool unseal(const Key& key, ByteView sealed, ByteView context, Bytes& plain);

// The same with a nonce of zeros, left out, for a key that seals nothing else.
inline constexpr std::size_t seal_once_overhead = 16;
Bytes seal_once(const Key& key, ByteView plain);
std::optional<Bytes> unseal_once(const Key& key, ByteView sealed);

// An Ed25519 key pair. It can also open what a Boxer made for it.
class SigningKey {
 public:
  explicit SigningKey(const Key& seed);

  [[nodiscard]] const PlayerId& id() const { return id_; }
  [[nodiscard]] Bytes sign(const Hash& statement) const;
  [[nodiscard]] std::optional<Key> unbox(const BoxPublicKey& from, ByteView box) const;
  // A key that only this pair and that of `other` can compute. Empty for a key that nobody can own.
  [[nodiscard]] std::optional<Key> agree_with(const BoxPublicKey& other) const;

 private:
  [[nodiscard]] Key box_secret() const;

  PlayerId id_;
  std::array<std::uint8_t, 64> secret_{};
};

[[nodiscard]] bool signed_by(const PlayerId& signer, const Hash& statement, ByteView signature);

// The X25519 form of a player's key. Some keys that can sign have none, and cannot receive boxes.
[[nodiscard]] std::optional<BoxPublicKey> box_key_of(const PlayerId& player);

// Hands one key to several players. A seed serves for one key only.
class Boxer {
 public:
  explicit Boxer(const Key& seed);

  [[nodiscard]] const BoxPublicKey& public_key() const { return public_key_; }
  // `recipient` can receive boxes.
  [[nodiscard]] Bytes box(const PlayerId& recipient, const Key& key) const;
  [[nodiscard]] std::optional<Key> agree_with(const BoxPublicKey& other) const;

 private:
  BoxPublicKey public_key_;
  Key secret_;
};

// libsodium's view of our strings.
inline const unsigned char* raw(ByteView bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}
inline unsigned char* writable(Bytes& bytes) {
  return reinterpret_cast<unsigned char*>(bytes.data());
}

}  // namespace mythtrail::sync
