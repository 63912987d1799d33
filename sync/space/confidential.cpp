#include "sync/space/confidential.h"

#include "proto/sync/membership.pb.h"
#include "sync/limits.h"

namespace mythtrail::sync {
namespace {

using PayloadNonce = FixedBytes<struct PayloadNonceTag, 16>;

// The length of an answer would tell a classmate much of it.
Bytes padded(ByteView payload) {
  constexpr std::size_t block = 128;
  Bytes packed;
  pack(packed, payload);
  packed.resize((packed.size() + block - 1) / block * block);
  return packed;
}

Key reader_key(const Key& with_reader, ByteView nonce) {
  return derive(with_reader, "confidential reader", {nonce});
}

}  // namespace

ConfidentialKeys::ConfidentialKeys(const Roster& roster, const Keyring& keys, const Identity& player)
    : player_(player.key()) {
  const std::vector<RecordPtr>& records = roster.leadership().records();
  if (player.id() != roster.owner()) {
    // From the latest, whose secrets mostly spare opening the others.
    for (auto next = records.rbegin(); next != records.rend(); ++next) take_grant(roster, **next);
    return;
  }
  if (const auto first = keys.of_epoch(roster.founding().id)) add_seed(seed_of_boxer(player, *first));
  for (const RecordPtr& record : records) add_seed(seed_of_leaders(player, record->leaders->salt));
}

void ConfidentialKeys::add_seed(const Key& seed) {
  seeds_.emplace(Boxer(seed).public_key(), seed);
}

void ConfidentialKeys::take_grant(const Roster& roster, const Record& record) {
  const Leaders& leaders = *record.leaders;
  const auto grant = leaders.grants.find(player_.id());
  if (grant == leaders.grants.end() || seeds_.contains(leaders.public_key)) return;
  const auto seed = player_.unbox(leaders.public_key, grant->second);
  const auto bytes = seed ? unseal_once(key_of_leader_secrets(*seed), leaders.secrets) : std::nullopt;
  pb::LeaderSecrets secrets;
  if (!bytes || !secrets.ParseFromString(*bytes)) return;

  add_seed(*seed);
  for (const Bytes& earlier : secrets.earlier_seeds()) {
    if (const auto key = Key::from(earlier)) add_seed(*key);
  }
  if (record.parents == roster.current_epochs()) invite_ = InviteCode::from(secrets.invite_code());
}

std::optional<Key> ConfidentialKeys::agreed_with_leaders(const PlayerId& author,
                                                         const BoxPublicKey& leaders) const {
  const auto seed = seeds_.find(leaders);
  if (author != player_.id() && seed == seeds_.end()) return std::nullopt;
  const auto [agreed, is_new] = with_leaders_.try_emplace({author, leaders});
  if (!is_new) return agreed->second;
  if (author == player_.id()) {
    agreed->second = player_.agree_with(leaders);
  } else if (const auto authors = box_key_of(author)) {
    agreed->second = Boxer(seed->second).agree_with(*authors);
  }
  return agreed->second;
}

std::optional<Key> ConfidentialKeys::agreed_with_player(const PlayerId& other) const {
  const auto [agreed, is_new] = with_players_.try_emplace(other);
  if (const auto others = is_new ? box_key_of(other) : std::nullopt)
    agreed->second = player_.agree_with(*others);
  return agreed->second;
}

std::optional<Key> ConfidentialKeys::payload_key(const PlayerId& author,
                                                 const pb::Confidential& message) const {
  ByteView leaders = message.leaders_keys();
  if (leaders.size() > limits::concurrent_epochs * BoxPublicKey::size) return std::nullopt;
  std::optional<Key> key;
  for (; leaders.size() >= BoxPublicKey::size; leaders.remove_prefix(BoxPublicKey::size)) {
    const auto agreed =
        agreed_with_leaders(author, *BoxPublicKey::from(leaders.substr(0, BoxPublicKey::size)));
    if (!agreed) return std::nullopt;
    key = derive(*agreed, "confidential", {key ? key->view() : ByteView(message.nonce())});
  }
  return key;
}

bool ConfidentialKeys::seal(ByteView leaders, const std::optional<PlayerId>& reader, ByteView payload,
                            pb::Confidential& message) const {
  message.set_leaders_keys(Bytes(leaders));
  message.set_nonce(random<PayloadNonce>().copy());
  const auto key = payload_key(player_.id(), message);
  if (!key) return false;
  message.set_sealed(seal_once(*key, padded(payload)));
  if (!reader) return true;

  const auto with_reader = agreed_with_player(*reader);
  if (!with_reader) return false;
  message.set_reader(reader->copy());
  message.set_key_for_reader(seal_once(reader_key(*with_reader, message.nonce()), key->view()));
  return true;
}

std::optional<Key> ConfidentialKeys::key_of(const PlayerId& author, const pb::Confidential& message) const {
  if (const auto key = payload_key(author, message)) return key;
  const auto agreed = message.reader() == player_.id().view() ? agreed_with_player(author) : std::nullopt;
  const auto key =
      agreed ? unseal_once(reader_key(*agreed, message.nonce()), message.key_for_reader()) : std::nullopt;
  return key ? Key::from(*key) : std::nullopt;
}

std::optional<Bytes> ConfidentialKeys::open(const PlayerId& author, const pb::Confidential& message) const {
  const auto key = key_of(author, message);
  const auto plain = key ? unseal_once(*key, message.sealed()) : std::nullopt;
  if (!plain) return std::nullopt;
  ByteView packed = *plain;
  const auto payload = take_packed(packed);
  return payload ? std::optional<Bytes>(*payload) : std::nullopt;
}

Key seed_of_leaders(const Identity& owner, const Hash& salt) {
  return owner.secret("leaders", {salt.view()});
}

Key key_of_leader_secrets(const Key& seed) {
  return derive(seed, "leader secrets");
}

}  // namespace mythtrail::sync
