#include "tests/sim/world/laws.h"

#include "tests/sim/world/story.h"

namespace mythtrail::sim {
namespace {

using sync::Group;
using sync::PlayerId;

void forbid(const Ledger& ledger, const Items& items, std::string_view check, std::string_view what) {
  if (items.any()) throw Violation(check, "{} {}", what, ledger.list(items));
}

// Whether the player came in by their own act, as far as `known` tells.
bool came_in(const Ledger& ledger, const Items& known, const Group& group, const PlayerId& player) {
  return player == group.owner ||
         (known & ledger.of(Type::join) & ledger.in(group.id) & ledger.by(player)).any();
}

bool is_strange_relay(const Holdings& one, const Holdings& to) {
  return one.is_relay && !to.relays.contains(one.player);
}

// What two replicas share with no group in common: a player's home, or between relays all homes.
Items private_matters(const Ledger& ledger, const Holdings& from, const Holdings& to) {
  if (from.is_relay && to.is_relay) return ledger.in_homes();
  if (!from.is_relay && !to.is_relay && from.player != to.player) return {};
  return ledger.in_homes() & ledger.by(from.is_relay ? to.player : from.player);
}

Items owed_of_group(const Ledger& ledger, const Holdings& from, const Holdings& to, const Group& theirs) {
  const Items all = ledger.in(theirs.id);
  const Items records = all & ledger.records();
  if (!to.groups.contains(theirs.id)) {
    const bool is_wanted =
        !to.deleted.contains(theirs.id) && (to.is_relay || came_in(ledger, from.stored, theirs, to.player));
    return is_wanted && has_both(theirs, from, to) ? records : Items();
  }
  const Group& ours = to.groups.at(theirs.id);
  if (!has_both(theirs, from, to) || !has_both(ours, from, to)) {
    // Whoever is out still hears what the owner did.
    return from.is_relay || to.is_relay ? Items() : records & ~ledger.of(Type::join);
  }

  Items due = (records & from.stored) == (records & to.stored) ? all : records;
  for (const PlayerId& member : theirs.members) {
    if (!is_member(ours, member)) continue;
    due |= all & ledger.by(member);
    if (came_in(ledger, from.stored & to.stored, ours, member)) {
      due |= ledger.in_homes() & ledger.by(member) & ledger.of(Type::note);
    }
  }
  return due;
}

void check_nothing_is_lost(const Ledger& ledger, const Holdings& before, const Holdings& now,
                           const Conduct& conduct) {
  Items may_go;
  if (conduct.deleting) {
    may_go = ledger.in_homes() & ~ledger.by(now.player);
    for (const auto& [id, group] : now.groups) {
      for (const PlayerId& member : group.members) may_go &= ~ledger.by(member);
    }
    may_go |= ledger.in(*conduct.deleting);
  }
  const Items promised = before.stored | (conduct.written & ledger.acknowledged);
  forbid(ledger, promised & ~now.stored & ~may_go, "lost", "it no longer holds");
  forbid(ledger, now.stored & ledger.refused, "atomic", "a call that failed has left");
}

void check_membership(const Ledger& ledger, const Holdings& now, const Group& group) {
  const Items records = now.stored & ledger.in(group.id) & ledger.records();
  forbid(ledger, records & ~ledger.of(Type::join) & ~ledger.by(group.owner), "members",
         "someone other than the owner made");
  for (const PlayerId& member : group.members) {
    if (!came_in(ledger, ~Items(), group, member)) throw Violation("members", "a member has never joined");
    forbid(ledger, removals_in_force(ledger, records, member), "members", "a player is a member in spite of");
  }
  if (group.closed != (records & ledger.of(Type::closing)).any()) {
    throw Violation("members", "whether the group is closed does not follow from its records");
  }
}

void check_counting(const Ledger& ledger, const Holdings& now, const Group& group) {
  const Items here = now.stored & ledger.in(group.id);
  const Items work = here & ~ledger.records();
  Items must;
  for (const PlayerId& member : group.members) must |= ledger.by(member);
  Items may = must;
  for (const Item* epoch : ledger.each(here & ledger.of(Type::epoch))) {
    const Items kept = kept_by(ledger, *epoch);
    may |= kept;
    // A removal names heads, so it vouches for a note only once the head after it is here.
    if (includes(here, kept & ledger.of(Type::note))) must |= kept;
  }
  forbid(ledger, work & must & ~now.counted, "counting", "it does not count");
  forbid(ledger, work & ~may & now.counted, "counting", "it counts");
  if ((work & now.counted & ledger.of(Type::note)).count() != group.changes) {
    throw Violation("counting", "it reports {} changes", group.changes);
  }
}

void check_admission(const Ledger& ledger, const Holdings& before, const Holdings& now,
                     const Conduct& conduct, const Group& group) {
  if (!now.is_relay && !came_in(ledger, ~Items(), group, now.player)) {
    throw Violation("privacy", "a stranger holds the group");
  }
  if (before.deleted.contains(group.id) && !conduct.invited.contains(group.id)) {
    throw Violation("deleted", "a deleted group has come back");
  }
}

void check_unsent(const Ledger& ledger, const Holdings& now, const Conduct& conduct, const Group& group) {
  const Items only_here =
      conduct.written & now.stored & ledger.in(group.id) & ledger.of(Type::note) & ~ledger.spread;
  if (group.unsent < only_here.count() && !conduct.was_lied_to) {
    throw Violation("unsent", "it reports {} unsent, but nobody else has had {}", group.unsent,
                    ledger.list(only_here));
  }
}

void check_homes(const Ledger& ledger, const Holdings& now) {
  const Items homes = now.stored & ledger.in_homes();
  const Items carried = ledger.in_homes() & ~ledger.by(now.player);
  forbid(ledger, homes & ~now.counted, "counting", "it does not count");
  forbid(ledger, homes & ~carried & ledger.of(Type::note) & ~now.shown, "view", "it does not show");
  forbid(ledger, now.shown & (now.is_relay ? ~Items() : carried), "privacy", "a carrier reads");
  if (!now.is_relay) forbid(ledger, now.begun & carried, "privacy", "a classmate carries");
}

}  // namespace

bool is_member(const Group& group, const PlayerId& player) {
  return std::ranges::binary_search(group.members, player);
}

bool has_both(const Group& group, const Holdings& one, const Holdings& other) {
  return (one.is_relay || is_member(group, one.player)) && (other.is_relay || is_member(group, other.player));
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

Items kept_by(const Ledger& ledger, const Item& removal) {
  if (!removal.removes) return {};
  return removal.known & ledger.in(removal.space) & ledger.by(*removal.removes) & ~ledger.records();
}

Items owed(const Ledger& ledger, const Holdings& from, const Holdings& to) {
  if (is_strange_relay(from, to) || is_strange_relay(to, from)) return {};
  Items due = private_matters(ledger, from, to);
  for (const auto& [id, group] : from.groups) due |= owed_of_group(ledger, from, to, group);
  return due & (from.counted | (from.stored & ledger.records())) & ~to.stored;
}

Items may_send(const Ledger& ledger, const Holdings& from, const Holdings& to) {
  if (is_strange_relay(to, from)) return {};
  Items allowed = private_matters(ledger, from, to);
  for (const auto& [id, group] : from.groups) {
    if (!has_both(group, from, to)) continue;
    allowed |= ledger.in(id);
    for (const PlayerId& member : group.members) allowed |= ledger.in_homes() & ledger.by(member);
  }
  return allowed & from.counted;
}

void check_step(const Ledger& ledger, const Holdings& before, const Holdings& now, const Conduct& conduct) {
  check_nothing_is_lost(ledger, before, now, conduct);
  forbid(ledger, now.shown & ~now.counted, "view", "it shows, but does not count,");
  check_homes(ledger, now);
  for (const auto& [id, group] : now.groups) {
    check_admission(ledger, before, now, conduct, group);
    check_membership(ledger, now, group);
    check_counting(ledger, now, group);
    check_unsent(ledger, now, conduct, group);
  }
}

}  // namespace mythtrail::sim
