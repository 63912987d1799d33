#include "sync/crypto/primitives.h"

#include <sodium.h>

#include "base/result.h"

namespace mythtrail::sync {
namespace {

constexpr std::size_t nonce_bytes = crypto_aead_xchacha20poly1305_ietf_NPUBBYTES;
constexpr std::array<unsigned char, nonce_bytes> zero_nonce{};
static_assert(seal_once_overhead == crypto_aead_xchacha20poly1305_ietf_ABYTES);
static_assert(seal_overhead == nonce_bytes + seal_once_overhead);
static_assert(crypto_box_NONCEBYTES == nonce_bytes);

Hash blake2b(ByteView key, ByteView prefix, std::initializer_list<ByteView> parts) {
  crypto_generichash_state state;
  crypto_generichash_init(&state, raw(key), key.size(), Hash::size);
  crypto_generichash_update(&state, raw(prefix), prefix.size());
  for (const ByteView part : parts) crypto_generichash_update(&state, raw(part), part.size());
  Hash result;
  crypto_generichash_final(&state, result.bytes.data(), Hash::size);
  return result;
}

Bytes domain(std::string_view purpose) {
  return "mythtrail/1/" + Bytes(purpose) + '\0';
}

void encrypt(const Key& key, const unsigned char* nonce, ByteView plain, ByteView context,
             unsigned char* out) {
  crypto_aead_xchacha20poly1305_ietf_encrypt(out, nullptr, raw(plain), plain.size(), raw(context),
                                             context.size(), nullptr, nonce, key.bytes.data());
}

bool decrypt(const Key& key, const unsigned char* nonce, ByteView cipher, ByteView context, Bytes& plain) {
  if (cipher.size() < seal_once_overhead) return false;
  plain.resize(cipher.size() - seal_once_overhead);
  return crypto_aead_xchacha20poly1305_ietf_decrypt(writable(plain), nullptr, nullptr, raw(cipher),
                                                    cipher.size(), raw(context), context.size(), nonce,
                                                    key.bytes.data()) == 0;
}

std::optional<Key> agreed_key(const Key& secret, const BoxPublicKey& other) {
  Key key;
  if (crypto_box_beforenm(key.bytes.data(), other.bytes.data(), secret.bytes.data()) != 0)
    return std::nullopt;
  return key;
}

}  // namespace

void start_sodium() {
  static const bool started = sodium_init() >= 0;
  MT_CHECK(started);
}

void fill_random(std::span<std::uint8_t> bytes) {
  start_sodium();
  randombytes_buf(bytes.data(), bytes.size());
}

Number big_endian(std::uint64_t value) {
  Number number;
  for (auto byte = number.bytes.rbegin(); byte != number.bytes.rend(); ++byte, value >>= 8)
    *byte = value & 0xff;
  return number;
}

std::uint64_t from_big_endian(const Number& number) {
  std::uint64_t value = 0;
  for (const std::uint8_t byte : number.bytes) value = value << 8 | byte;
  return value;
}

Hash hash(std::initializer_list<ByteView> parts) {
  return blake2b({}, {}, parts);
}

Hash hash_for(std::string_view purpose, std::initializer_list<ByteView> parts) {
  return blake2b({}, domain(purpose), parts);
}

Key derive(const Key& key, std::string_view purpose, std::initializer_list<ByteView> parts) {
  return recast<Key>(blake2b(key.view(), domain(purpose), parts));
}

std::uint64_t short_hash(const Key& key, ByteView data) {
  Number result;
  crypto_shorthash(result.bytes.data(), raw(data), data.size(), key.bytes.data());
  return from_big_endian(result);
}

Bytes seal(const Key& key, ByteView plain, ByteView context) {
  Bytes sealed(plain.size() + seal_overhead, '\0');
  fill_random({writable(sealed), nonce_bytes});
  encrypt(key, raw(sealed), plain, context, writable(sealed) + nonce_bytes);
  return sealed;
}

bool unseal(const Key& key, ByteView sealed, ByteView context, Bytes& plain) {
  return sealed.size() >= nonce_bytes &&
         decrypt(key, raw(sealed), sealed.substr(nonce_bytes), context, plain);
}

Bytes seal_once(const Key& key, ByteView plain) {
  Bytes sealed(plain.size() + seal_once_overhead, '\0');
  encrypt(key, zero_nonce.data(), plain, {}, writable(sealed));
  return sealed;
}

std::optional<Bytes> unseal_once(const Key& key, ByteView sealed) {
  Bytes plain;
  if (!decrypt(key, zero_nonce.data(), sealed, {}, plain)) return std::nullopt;
  return plain;
}

SigningKey::SigningKey(const Key& seed) {
  start_sodium();
  crypto_sign_seed_keypair(id_.bytes.data(), secret_.data(), seed.bytes.data());
}

Bytes SigningKey::sign(const Hash& statement) const {
  Bytes signature(crypto_sign_BYTES, '\0');
  crypto_sign_detached(writable(signature), nullptr, statement.bytes.data(), Hash::size, secret_.data());
  return signature;
}

Key SigningKey::box_secret() const {
  Key secret;
  crypto_sign_ed25519_sk_to_curve25519(secret.bytes.data(), secret_.data());
  return secret;
}

std::optional<Key> SigningKey::agree_with(const BoxPublicKey& other) const {
  return agreed_key(box_secret(), other);
}

std::optional<Key> SigningKey::unbox(const BoxPublicKey& from, ByteView box) const {
  const Key secret = box_secret();
  Key key;
  if (box.size() != Key::size + crypto_box_MACBYTES ||
      crypto_box_open_easy(key.bytes.data(), raw(box), box.size(), zero_nonce.data(), from.bytes.data(),
                           secret.bytes.data()) != 0) {
    return std::nullopt;
  }
  return key;
}

bool signed_by(const PlayerId& signer, const Hash& statement, ByteView signature) {
  return signature.size() == crypto_sign_BYTES &&
         crypto_sign_verify_detached(raw(signature), statement.bytes.data(), Hash::size,
                                     signer.bytes.data()) == 0;
}

std::optional<BoxPublicKey> box_key_of(const PlayerId& player) {
  BoxPublicKey key;
  if (crypto_sign_ed25519_pk_to_curve25519(key.bytes.data(), player.bytes.data()) != 0) return std::nullopt;
  return key;
}

Boxer::Boxer(const Key& seed) {
  crypto_box_seed_keypair(public_key_.bytes.data(), secret_.bytes.data(), seed.bytes.data());
}

Bytes Boxer::box(const PlayerId& recipient, const Key& key) const {
  const auto to = box_key_of(recipient);
  Bytes box(Key::size + crypto_box_MACBYTES, '\0');
  MT_CHECK(to && crypto_box_easy(writable(box), key.bytes.data(), Key::size, zero_nonce.data(),
                                 to->bytes.data(), secret_.bytes.data()) == 0);
  return box;
}

std::optional<Key> Boxer::agree_with(const BoxPublicKey& other) const {
  return agreed_key(secret_, other);
}

}  // namespace mythtrail::sync
