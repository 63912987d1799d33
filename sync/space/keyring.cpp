#include "sync/space/keyring.h"

namespace mythtrail::sync {

Keyring Keyring::of_home(const Identity& player) {
  Keyring ring;
  ring.keys_[ring.first_] = player.secret("home key");
  return ring;
}

Keyring Keyring::of_group(const Roster& roster, const Identity& player) {
  Keyring ring;
  ring.first_ = roster.founding().id;
  // Backwards, each epoch is met after all that can hold its key.
  for (auto next = roster.records().rbegin(); next != roster.records().rend(); ++next) {
    const Record& record = **next;
    if (record.join && record.author == player.id()) {
      const RecordId& joined = record.parents.front();
      Bytes key;
      if (unseal(key_of_join(player), *record.join, joined.view(), key) && key.size() == Key::size) {
        ring.keys_.try_emplace(joined, *Key::from(key));
      }
    }
    if (record.admission && record.admission->grant && record.admission->work.player == player.id()) {
      const Record& entered = roster.record(record.parents.front());
      if (const auto key = player.key().unbox(entered.epoch->box_key, *record.admission->grant))
        ring.keys_.try_emplace(entered.id, *key);
    }
    if (!record.epoch) continue;

    auto key = ring.of_epoch(record.id);
    if (const auto grant = record.epoch->grants.find(player.id());
        !key && grant != record.epoch->grants.end()) {
      key = player.key().unbox(record.epoch->box_key, grant->second);
    }
    if (!key) continue;
    ring.keys_[record.id] = *key;

    const auto older = unseal_once(key_of_parent_keys(*key), record.epoch->parent_keys);
    if (!older || older->size() != record.parents.size() * Key::size) continue;
    for (std::size_t i = 0; i < record.parents.size(); ++i) {
      ring.keys_.try_emplace(record.parents[i],
                             *Key::from(ByteView(*older).substr(i * Key::size, Key::size)));
    }
  }
  return ring;
}

std::optional<Key> Keyring::of_epoch(const RecordId& epoch) const {
  const auto found = keys_.find(epoch);
  if (found == keys_.end()) return std::nullopt;
  return found->second;
}

std::optional<Key> Keyring::sealing(ByteView epochs) const {
  if (epochs.empty()) epochs = first_.view();
  Bytes keys;
  for (; epochs.size() >= RecordId::size; epochs.remove_prefix(RecordId::size)) {
    const auto key = of_epoch(*RecordId::from(epochs.substr(0, RecordId::size)));
    if (!key) return std::nullopt;
    keys += key->view();
  }
  return recast<Key>(hash_for("sealing key", {keys}));
}

Bytes epochs_to_write(const Roster& roster) {
  Bytes epochs;
  for (const RecordId& epoch : roster.current_epochs()) {
    if (epoch != roster.founding().id) epochs += epoch.view();
  }
  return epochs;
}

Bytes latest_epoch_held(const Roster& roster, const Keyring& keys) {
  const auto latest =
      std::find_if(roster.records().rbegin(), roster.records().rend(),
                   [&](const RecordPtr& record) { return keys.of_epoch(record->id).has_value(); });
  return latest == roster.records().rend() || (*latest)->founds_group() ? Bytes() : (*latest)->id.copy();
}

Key seed_of_boxer(const Identity& owner, const Key& epoch) {
  return owner.secret("boxer", {epoch.view()});
}

Key key_of_parent_keys(const Key& epoch) {
  return derive(epoch, "parent keys");
}

Key key_of_charter(const Key& epoch) {
  return derive(epoch, "charter");
}

Key key_of_join(const Identity& player) {
  return player.secret("join");
}

}  // namespace mythtrail::sync
