#include "tests/sim/world/dues.h"

namespace mythtrail::sim {
namespace {

bool is_strange_relay(const Holdings& one, const Holdings& to) {
  return one.is_relay && !to.relays.contains(one.player);
}

// What two replicas share with no group in common: a player's home, or between relays all homes.
Items private_matters(const Ledger& ledger, const Holdings& from, const Holdings& to) {
  if (from.is_relay && to.is_relay) return ledger.in_homes();
  if (!from.is_relay && !to.is_relay && from.player != to.player) return {};
  return ledger.in_homes() & ledger.by(from.is_relay ? to.player : from.player);
}

// Whether `from` is no member, and leaves what it has with `to`.
bool hands_in(const Roll& roll, const Holdings& from, const Holdings& to) {
  return !from.is_relay && !roll.members.contains(from.player) && !roll.rejected.contains(from.player) &&
         (to.is_relay || to.player == from.player || roll.members.contains(to.player));
}

// The notes and blobs that are welcome where `roll` holds.
Items wanted_from(const Ledger& ledger, const Holdings& from, const Roll& roll) {
  const Items unwanted = ledger.by(roll.rejected) & ~ledger.with_lineage(roll.vouched & from.counted);
  return ledger.in(roll.group) & ~ledger.records() & ~roll.withdrawn & ~unwanted;
}

Items owed_of_group(const Ledger& ledger, const Holdings& from, const Holdings& to, const Roll& theirs) {
  const sync::SpaceId& id = theirs.group;
  if (!to.rolls.contains(id)) {
    const bool is_wanted =
        !to.deleted.contains(id) && (to.is_relay || came_in(ledger, from.stored, theirs, to.player));
    return is_wanted && has_both(theirs, from, to) ? theirs.records : Items();
  }
  const Roll& ours = to.rolls.at(id);
  if (!has_both(theirs, from, to) || !has_both(ours, from, to)) {
    // Whoever is out still hears what the owner did, but troubles a relay only while their work is at risk.
    const Items news = from.is_relay || to.is_relay ? Items() : theirs.records & ledger.by(theirs.owner);
    const bool has_cause = !to.is_relay || from.groups.at(id).at_risk.contains(from.player);
    return has_cause && hands_in(theirs, from, to) && hands_in(ours, from, to)
               ? news | wanted_from(ledger, from, ours)
               : news;
  }

  Items due = theirs.records | wanted_from(ledger, from, ours);
  for (const sync::PlayerId& member : theirs.members) {
    if (ours.members.contains(member) && came_in(ledger, from.stored & to.stored, ours, member)) {
      due |= ledger.in_homes() & ledger.by(member) & ledger.of(Type::note);
    }
  }
  return due;
}

}  // namespace

bool has_both(const Roll& roll, const Holdings& one, const Holdings& other) {
  return (one.is_relay || roll.members.contains(one.player)) &&
         (other.is_relay || roll.members.contains(other.player));
}

bool came_in(const Ledger& ledger, const Items& known, const Roll& roll, const sync::PlayerId& player) {
  return player == roll.owner ||
         (known & ledger.of(Type::join) & ledger.in(roll.group) & ledger.by(player)).any();
}

Items owed(const Ledger& ledger, const Holdings& from, const Holdings& to) {
  if (is_strange_relay(from, to) || is_strange_relay(to, from)) return {};
  Items due = private_matters(ledger, from, to);
  for (const auto& [id, roll] : from.rolls) due |= owed_of_group(ledger, from, to, roll);
  due &= from.passed_on;
  for (const auto& [id, roll] : to.rolls) {
    if (roll.members.contains(from.player) && came_in(ledger, to.stored, roll, from.player))
      due |= from.departures & ledger.in(id);
  }
  return due & ~to.stored;
}

Items may_send(const Ledger& ledger, const Holdings& from, const Holdings& to) {
  if (is_strange_relay(to, from)) return {};
  Items allowed = private_matters(ledger, from, to);
  for (const auto& [id, roll] : from.rolls) {
    if (has_both(roll, from, to)) allowed |= ledger.in(id) | (ledger.in_homes() & ledger.by(roll.members));
    if (hands_in(roll, from, to)) allowed |= ledger.in(id);
  }
  return allowed & from.passed_on;
}

}  // namespace mythtrail::sim
