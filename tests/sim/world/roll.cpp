#include "tests/sim/world/roll.h"

namespace mythtrail::sim {
namespace {

using sync::PlayerId;
using sync::Standing;

// Those of `records` that none of them replaces.
Items current_among(const Ledger& ledger, const Items& records) {
  Items current = records;
  for (const Item* record : ledger.each(records)) current &= ~record->replaces;
  return current;
}

// How often the records say that the player came in, was let in or was put out.
std::size_t entries_of(const Ledger& ledger, const Items& records, const PlayerId& player) {
  return std::ranges::count_if(ledger.each(records), [&](const Item* record) {
    return record->removes == player ||
           (record->type != Type::epoch && record->type != Type::leaders && record->granted.contains(player));
  });
}

void settle_standings(const Ledger& ledger, Roll& roll) {
  const Items current = current_among(ledger, roll.records & ledger.of(Type::epoch));
  for (const Item* record : ledger.each(roll.records & ~ledger.of(Type::leaders))) {
    if (record->removes) roll.standings.try_emplace(*record->removes, Standing::needs_new_code);
    for (const PlayerId& player : record->granted) {
      if ((record->lineage & current).any()) roll.standings[player] = Standing::member;
      if (record->type != Type::epoch) roll.standings.try_emplace(player, Standing::needs_new_code);
    }
  }
  for (auto& [player, standing] : roll.standings) {
    if (removals_in_force(ledger, roll.records, player).any()) standing = Standing::removed;
    if (standing == Standing::member) roll.members.insert(player);
  }
  for (const Item* rejection : ledger.each(roll.records & ledger.of(Type::rejection))) {
    const PlayerId& player = rejection->record->rejection->player;
    if (roll.members.contains(player) || !roll.standings.contains(player) ||
        entries_of(ledger, roll.records, player) >
            entries_of(ledger, rejection->known & ledger.in(roll.group), player)) {
      continue;
    }
    roll.rejected.insert(player);
    roll.standings[player] = Standing::removed;
  }
}

void settle_leaders(const Ledger& ledger, Roll& roll) {
  const Items records = roll.records & ledger.of(Type::leaders);
  std::map<PlayerId, std::uint32_t> last_appointment;
  std::map<PlayerId, std::uint32_t> last_dismissal;
  for (const Item* item : ledger.each(records)) {
    const sync::Leaders& decided = *item->record->leaders;
    for (const PlayerId& player : decided.appointed)
      last_appointment[player] = std::max(last_appointment[player], decided.number);
    for (const sync::Work& work : decided.dismissed)
      last_dismissal[work.player] = std::max(last_dismissal[work.player], decided.number);
    roll.led |= item->names;
  }
  roll.leaders.insert(roll.owner);
  for (const auto& [player, number] : last_appointment) {
    if (number <= last_dismissal[player]) continue;
    roll.appointed.insert(player);
    if (roll.members.contains(player)) roll.leaders.insert(player);
  }
  roll.leaders_keys = current_among(ledger, records);
}

// The blobs of `player` among `known`, and those of their notes that no other follows.
Items last_work_of(const Ledger& ledger, const Item& record, const PlayerId& player) {
  const Items work = record.known & ledger.in(record.space) & ledger.by(player) & ~ledger.records();
  Items last = work;
  for (const Item* item : ledger.each(work)) last &= ~Items(item->lineage).reset(item->number);
  return last;
}

void describe_epoch(const Ledger& ledger, const Roll& before, Item& item) {
  item.granted = before.members;
  item.granted.insert(item.author);
  item.replaces = Items(item.lineage).reset(item.number);
  for (const sync::Work& removal : item.record->epoch->removals) {
    item.removes = removal.player;
    item.granted.erase(removal.player);
    item.names = last_work_of(ledger, item, removal.player);
  }
}

void describe_leaders(const Ledger& ledger, const Roll& before, Item& item) {
  const sync::Leaders& decided = *item.record->leaders;
  item.granted = before.leaders;
  item.granted.insert(decided.appointed.begin(), decided.appointed.end());
  item.replaces = before.leaders_keys;
  for (const sync::Work& work : decided.dismissed) {
    item.granted.erase(work.player);
    item.names |= before.standing(work.player) == Standing::removed ? before.vouched & ledger.by(work.player)
                                                                    : last_work_of(ledger, item, work.player);
  }
}

void describe_admission(const Ledger& ledger, const Roll& before, Item& item) {
  const PlayerId& player = item.record->admission->work.player;
  if (before.standing(player) == Standing::removed) {
    item.names = last_work_of(ledger, item, player);
  } else {
    item.granted = {player};
  }
}

// Two of the owner's devices that hold the same records, and choose the same leaders, make the same key.
Items with_twins(const Ledger& ledger, const sync::SpaceId& group, Items keys) {
  const Items records = ledger.in(group)&ledger.of(Type::leaders);
  const Items epochs = ledger.of(Type::epoch);
  for (const Item* held : ledger.each(keys & records)) {
    for (const Item* other : ledger.each(records & ~keys)) {
      if (held->granted == other->granted && (held->known & records) == (other->known & records) &&
          (held->lineage & epochs) == (other->lineage & epochs)) {
        keys.set(other->number);
      }
    }
  }
  return keys;
}

Type type_of(const sync::Record& record) {
  if (record.epoch) return Type::epoch;
  if (record.join) return Type::join;
  if (record.leaders) return Type::leaders;
  if (record.admission) return Type::admission;
  if (record.rejection) return Type::rejection;
  if (record.withdrawal) return Type::withdrawal;
  return record.departure ? Type::departure : Type::closing;
}

}  // namespace

Standing Roll::standing(const PlayerId& player) const {
  const auto found = standings.find(player);
  return found == standings.end() ? Standing::stranger : found->second;
}

Roll roll_of(const Ledger& ledger, const sync::SpaceId& group, const Items& known) {
  Roll roll{.group = group,
            .owner = ledger.find(group.view())->author,
            .records = known & ledger.in(group)&ledger.records()};
  settle_standings(ledger, roll);
  settle_leaders(ledger, roll);
  for (const Item* record : ledger.each(roll.records)) {
    if (record->type == Type::epoch || record->type == Type::admission) roll.vouched |= record->names;
    if (record->type != Type::withdrawal) continue;
    roll.withdrawn |=
        record->names & (roll.leaders.contains(record->author) ? ~Items() : ledger.by(record->author));
  }
  return roll;
}

Items removals_in_force(const Ledger& ledger, const Items& records, const PlayerId& player) {
  Items removals;
  for (const Item* epoch : ledger.each(records & ledger.of(Type::epoch))) {
    removals.set(epoch->number, epoch->removes == player);
  }
  for (const Item* join : ledger.each(records & ledger.of(Type::join) & ledger.by(player))) {
    removals &= ~join->lineage;
  }
  return removals;
}

Items opened_by(const Ledger& ledger, const Roll& roll, const PlayerId& player, const Items& notes) {
  // Each key wraps those before it.
  Items keys;
  bool has_led = player == roll.owner;
  for (const Item* record : ledger.each(roll.records)) {
    if (!record->granted.contains(player)) continue;
    if (record->type != Type::leaders) {
      keys |= record->lineage;
      continue;
    }
    has_led = true;
    keys.set(record->number);
    if (player != roll.owner) keys |= record->known & ledger.of(Type::leaders);
  }
  keys = with_twins(ledger, roll.group, keys);

  Items opened;
  for (const Item* note : ledger.each(notes)) {
    const bool is_party = !note->is_confidential || note->author == player || note->reader == player;
    opened.set(note->number, includes(keys, note->sealed_under) &&
                                 (is_party || (has_led && includes(keys, note->sealed_to))));
  }
  return opened;
}

Item& add_record(Ledger& ledger, const sync::RecordPtr& record, const Items& known) {
  Item& item = ledger.add(record->id.view(), {.type = type_of(*record),
                                              .space = record->group,
                                              .author = record->author,
                                              .known = known,
                                              .record = record});
  item.lineage.set(item.number);
  for (const sync::RecordId& parent : record->parents) item.lineage |= ledger.find(parent.view())->lineage;

  const Roll before = roll_of(ledger, record->group, known);
  if (record->epoch) describe_epoch(ledger, before, item);
  if (record->leaders) describe_leaders(ledger, before, item);
  if (record->admission) describe_admission(ledger, before, item);
  if (record->join) item.granted = {record->author};
  for (const sync::BlobId& blob : record->withdrawal.value_or(std::vector<sync::BlobId>()))
    item.names.set(ledger.find(blob.view())->number);
  return item;
}

}  // namespace mythtrail::sim
