#include "tests/sim/world/laws.h"

#include "tests/sim/world/story.h"

namespace mythtrail::sim {
namespace {

using sync::Group;
using sync::PlayerId;
using sync::Standing;

void forbid(const Ledger& ledger, const Items& items, std::string_view check, std::string_view what) {
  if (items.any()) throw Violation(check, "{} {}", what, ledger.list(items));
}

// One transaction can bring both a leader's withdrawal and then their dismissal.
Items ever_withdrawn(const Ledger& ledger, const Roll& roll) {
  Players ever_leaders{roll.owner};
  for (const Item* item : ledger.each(roll.records & ledger.of(Type::leaders)))
    ever_leaders.insert(item->granted.begin(), item->granted.end());
  Items blobs;
  for (const Item* item : ledger.each(roll.records & ledger.of(Type::withdrawal)))
    blobs |= item->names & (ever_leaders.contains(item->author) ? ~Items() : ledger.by(item->author));
  return blobs;
}

void check_nothing_is_lost(const Ledger& ledger, const Holdings& before, const Holdings& now,
                           const Conduct& conduct) {
  Items may_go;
  if (conduct.deleting) {
    may_go = ledger.in_homes() & ~ledger.by(now.player);
    for (const auto& [id, roll] : now.rolls) may_go &= ~ledger.by(roll.members);
    may_go |= ledger.in(*conduct.deleting);
  }
  for (const auto& [id, roll] : now.rolls) may_go |= ever_withdrawn(ledger, roll);
  const Items promised = before.stored | (conduct.written & ledger.acknowledged);
  forbid(ledger, promised & ~now.stored & ~may_go, "lost", "it no longer holds");
  forbid(ledger, now.stored & ledger.refused, "atomic", "a call that failed has left");
}

void check_homes(const Ledger& ledger, const Holdings& now) {
  const Items homes = now.stored & ledger.in_homes();
  const Items carried = ledger.in_homes() & ~ledger.by(now.player);
  forbid(ledger, homes & ~now.counted, "counting", "it does not count");
  forbid(ledger, homes & ~carried & ledger.of(Type::note) & ~now.shown, "view", "it does not show");
  forbid(ledger, now.shown & ~now.stored, "view", "it shows, but does not hold,");
  forbid(ledger, now.shown & (now.is_relay ? ~Items() : carried), "privacy", "a carrier reads");
  if (!now.is_relay) forbid(ledger, now.begun & carried, "privacy", "a classmate carries");
}

// The laws of one group on one replica: `group_` is what the engine says, and `roll_` what the model does.
class GroupLaws {
 public:
  GroupLaws(const Ledger& ledger, const Holdings& now, const sync::SpaceId& id)
      : ledger_(ledger),
        now_(now),
        group_(now.groups.at(id)),
        roll_(now.rolls.at(id)),
        work_(now.stored & ledger.in(id) & ~ledger.records()),
        notes_(work_ & ledger.of(Type::note)) {
    if (roll_.standing(now.player) == Standing::needs_new_code) own_waiting_ = work_ & ledger.by(now.player);
  }

  void check_right_to_hold(const Holdings& before, const Conduct& conduct) const {
    if (!now_.is_relay && !came_in(ledger_, ~Items(), roll_, now_.player))
      throw Violation("privacy", "a stranger holds the group");
    if (before.deleted.contains(group_.id) && !conduct.invited.contains(group_.id))
      throw Violation("deleted", "a deleted group has come back");
    forbid(ledger_, now_.begun & roll_.withdrawn, "withdrawn", "it still holds");
  }

  void check_membership() const {
    const Items anyones = ledger_.of(Type::join) | ledger_.of(Type::departure) | ledger_.of(Type::withdrawal);
    forbid(ledger_, roll_.records & ~anyones & ~ledger_.by(roll_.owner), "members",
           "someone other than the owner made");
    for (const PlayerId& member : group_.members) {
      if (!came_in(ledger_, ~Items(), roll_, member)) throw Violation("members", "a member has never joined");
    }
    std::map<PlayerId, std::uint32_t> departures;
    for (const Item* item : ledger_.each(roll_.records & ledger_.of(Type::departure)))
      ++departures[item->author];

    const auto demand = [](bool agrees, std::string_view what) {
      if (!agrees) throw Violation("members", "{} does not follow from the records", what);
    };
    demand(std::ranges::equal(group_.members, roll_.members), "who is a member");
    demand(std::ranges::equal(group_.leaders, roll_.leaders), "who leads");
    demand(group_.standing == roll_.standing(now_.player), "its own standing");
    demand(group_.closed == (roll_.records & ledger_.of(Type::closing)).any(), "whether the group is closed");
    demand(group_.departures == departures, "who has deleted the group");
    demand(!group_.invite || roll_.leaders.contains(now_.player), "its right to the invite code");
  }

  // The owner names last notes, and so vouches for an earlier one only once the last is here.
  void check_counting() const {
    const Items anyway = ledger_.by(roll_.members) | (own_waiting_ & ledger_.of(Type::blob));
    const Items must = anyway | ledger_.with_lineage(roll_.vouched & work_);
    const Items may = anyway | ledger_.with_lineage(roll_.vouched);
    forbid(ledger_, work_ & must & ~now_.counted, "counting", "it does not count");
    forbid(ledger_, work_ & ~may & now_.counted, "counting", "it counts");
    if ((notes_ & now_.counted).count() != group_.changes)
      throw Violation("counting", "it reports {} changes", group_.changes);
  }

  void check_waiting() const {
    std::vector<sync::WaitingWork> expected;
    for (const auto& [player, standing] : roll_.standings) {
      if (standing == Standing::member || !roll_.carries(player)) continue;
      const Items notes = notes_ & ledger_.by(player) & ~now_.counted;
      const Items blobs = now_.begun & ledger_.in(group_.id) & ledger_.by(player) & ~roll_.vouched;
      if (standing == Standing::needs_new_code || notes.any() || blobs.any())
        expected.push_back({player, standing == Standing::removed, notes.count()});
    }
    std::vector<sync::WaitingWork> listed = group_.waiting;
    for (sync::WaitingWork& work : listed) work.bytes = 0;
    if (listed != expected)
      throw Violation("waiting", "its list does not fit {}", ledger_.list(work_ & ~now_.counted));
  }

  void check_view() const {
    const Items shown = now_.shown & ledger_.in(group_.id);
    const Items due = notes_ & (now_.counted | own_waiting_);
    const Items opened = opened_by(ledger_, roll_, now_.player, due);
    forbid(ledger_, shown & ~due, "view", "it shows, but does not count,");
    forbid(ledger_, shown & ~opened, "confidential", "it shows, with no right to,");
    forbid(ledger_, opened & ~shown, "view", "it has the keys to, but does not show,");

    const Items anyway = ledger_.by(roll_.appointed) | ledger_.by(roll_.owner);
    const Items must = anyway | ledger_.with_lineage(roll_.led & notes_);
    const Items may = anyway | ledger_.with_lineage(roll_.led);
    forbid(ledger_, shown & must & ~now_.shown_as_leaders, "leaders", "it does not show as a leader's");
    forbid(ledger_, shown & ~may & now_.shown_as_leaders, "leaders", "it shows as a leader's");
  }

  void check_unsent(const Conduct& conduct) const {
    const Items only_here = conduct.written & notes_ & ~ledger_.spread;
    if (group_.unsent < only_here.count()) {
      throw Violation("unsent", "it reports {} unsent, but nobody else has had {}", group_.unsent,
                      ledger_.list(only_here));
    }
  }

  void check_risk(std::string_view device) const {
    if (now_.is_relay || now_.player == roll_.owner) return;
    Items safe;
    for (const auto& [name, holder] : ledger_.holders) {
      if (name != device && (holder.is_relay || roll_.leaders.contains(holder.player)))
        safe |= holder.has_had;
    }
    for (const auto& [author, standing] : roll_.standings) {
      if (author != now_.player && (roll_.leaders.contains(author) || !roll_.carries(author))) continue;
      const Items at_risk = notes_ & ledger_.by(author) & ~safe;
      const auto reported = group_.at_risk.find(author);
      if ((reported == group_.at_risk.end() ? 0 : reported->second) < at_risk.count())
        throw Violation("risk", "no leader or relay has had {}, some of which it calls safe",
                        ledger_.list(at_risk));
    }
  }

 private:
  const Ledger& ledger_;
  const Holdings& now_;
  const Group& group_;
  const Roll& roll_;
  Items work_;
  Items notes_;
  Items own_waiting_;  // A player who needs the new code has the use of this.
};

}  // namespace

void check_step(const Ledger& ledger, std::string_view device, const Holdings& before, const Holdings& now,
                const Conduct& conduct) {
  check_nothing_is_lost(ledger, before, now, conduct);
  check_homes(ledger, now);
  for (const auto& [id, group] : now.groups) {
    const GroupLaws laws(ledger, now, id);
    laws.check_right_to_hold(before, conduct);
    laws.check_membership();
    laws.check_counting();
    laws.check_waiting();
    laws.check_view();
    // A liar can claim to have stored anything.
    if (conduct.was_lied_to) continue;
    laws.check_unsent(conduct);
    laws.check_risk(device);
  }
}

}  // namespace mythtrail::sim
