#include "tests/sim/world/secrecy.h"

#include "proto/sync/log.pb.h"
#include "sync/space/confidential.h"

namespace mythtrail::sim {
namespace {

using sync::Identity;
using sync::PlayerId;

sync::Roster roster_of_all(const Ledger& ledger, const sync::SpaceId& group) {
  std::vector<sync::RecordPtr> records;
  for (const Item* item : ledger.each(ledger.in(group)&ledger.records())) records.push_back(item->record);
  return sync::Roster::restore(records);
}

// Those that have been on a disk.
std::vector<const Item*> notes_in(const Ledger& ledger, const sync::SpaceId& group) {
  std::vector<const Item*> notes = ledger.each(ledger.in(group)&ledger.of(Type::note));
  std::erase_if(notes, [](const Item* note) { return note->sealed.empty(); });
  return notes;
}

// One for each way in which a note has named its key, and one for each epoch.
std::set<sync::Key> keys_within_reach(const Ledger& ledger, const sync::Roster& roster,
                                      const Identity& player) {
  std::set<Bytes> namings;
  for (const Item* item : ledger.each(ledger.in(roster.founding().group)))
    namings.insert(item->record ? item->record->id.copy() : item->epochs);
  const auto keyring = sync::Keyring::of_group(roster, player);
  std::set<sync::Key> keys;
  for (const Bytes& epochs : namings) {
    if (const auto key = keyring.sealing(epochs)) keys.insert(*key);
  }
  return keys;
}

void attack_after_removal(World& world, const sync::Roster& roster, const Identity& player) {
  const Ledger& ledger = world.ledger;
  const sync::SpaceId& group = roster.founding().group;
  const Items removals = removals_in_force(ledger, ledger.in(group), player.id());
  if (removals.none()) return;
  const auto keys = keys_within_reach(ledger, roster, player);
  for (const Item* note : notes_in(ledger, group)) {
    if ((note->known & removals).none() || note->was_written_waiting) continue;
    world.story.count("attempts to read after a removal");
    Bytes plain;
    const auto opens = [&](const sync::Key& key) {
      return unseal(key, note->sealed, note->log.view(), plain);
    };
    if (std::ranges::none_of(keys, opens)) continue;
    throw Violation("secrecy", "{} opens n{} in spite of {}", ledger.name_of(player.id().view()),
                    note->number, ledger.list(note->known & removals));
  }
}

// Whether `known` has a dismissal that came after every appointment of the player, or there was none.
bool is_shut_out_by(const Ledger& ledger, const Items& known, const sync::SpaceId& group,
                    const PlayerId& player) {
  const Items decisions = ledger.in(group)&ledger.of(Type::leaders);
  Items appointments;
  for (const Item* item : ledger.each(decisions))
    appointments.set(item->number, std::ranges::count(item->record->leaders->appointed, player) > 0);
  return appointments.none() || std::ranges::any_of(ledger.each(decisions & known), [&](const Item* item) {
           return std::ranges::count(item->record->leaders->dismissed, player, &sync::Work::player) > 0 &&
                  includes(item->known, appointments);
         });
}

void attack_confidences(World& world, const sync::Roster& roster, const sync::Keyring& owners_keys,
                        const Identity& player) {
  const Ledger& ledger = world.ledger;
  const sync::SpaceId& group = roster.founding().group;
  const sync::ConfidentialKeys keys(roster, owners_keys, player);
  for (const Item* note : notes_in(ledger, group)) {
    if (!note->is_confidential || note->author == player.id() || note->reader == player.id() ||
        !is_shut_out_by(ledger, note->known, group, player.id())) {
      continue;
    }
    world.story.count(keys.seeds().empty() ? "attempts to read a confidence as a pupil"
                                           : "attempts to read a confidence after a dismissal");
    Bytes plain;
    sync::pb::Change change;
    MT_CHECK(unseal(*owners_keys.sealing(note->epochs), note->sealed, note->log.view(), plain) &&
             change.ParseFromString(plain));
    if (change.payload().empty() && !keys.open(note->author, change.confidential())) continue;
    throw Violation("secrecy", "{} opens the confidential n{}", ledger.name_of(player.id().view()),
                    note->number);
  }
}

}  // namespace

void check_secrecy(World& world, School& school) {
  std::map<PlayerId, Identity> players;
  for (Device& device : school.devices())
    players.try_emplace(device.holdings().player, device.replica().recovery_code());
  for (const Item* epoch : world.ledger.each(world.ledger.of(Type::epoch))) {
    if (!epoch->record->founds_group()) continue;
    const sync::Roster roster = roster_of_all(world.ledger, epoch->space);
    const auto owners_keys = sync::Keyring::of_group(roster, players.at(roster.owner()));
    for (const auto& [id, player] : players) {
      if (id == roster.owner()) continue;
      attack_after_removal(world, roster, player);
      attack_confidences(world, roster, owners_keys, player);
    }
  }
}

}  // namespace mythtrail::sim
