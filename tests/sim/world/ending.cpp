#include "tests/sim/world/ending.h"

namespace mythtrail::sim {
namespace {

using sync::Standing;

void meet_alone(World& world, School& school, Device& dialer, Device& listener) {
  school.network().connect(dialer, listener, {.add_as_relay = listener.holdings().is_relay});
  school.network().come_to_rest();
  for (const auto& [from, to] : {std::pair(&dialer, &listener), std::pair(&listener, &dialer)}) {
    for (const auto& [id, group] : from->holdings().groups) {
      if (!to->holdings().groups.contains(id) ||
          !has_both(from->holdings().rolls.at(id), from->holdings(), to->holdings())) {
        continue;
      }
      if (group.unsent > 0)
        throw Violation("unsent", "{} has met {} in peace, but reports unsent work", from->name(),
                        to->name());
      if (!group.at_risk.empty() && (to->holdings().is_relay || group.is_leader(to->holdings().player)))
        throw Violation("risk", "{} has met {} in peace, but reports work at risk", from->name(), to->name());
    }
    const Items lacking = owed(world.ledger, from->holdings(), to->holdings());
    if (lacking.none()) continue;
    throw Violation("done", "{} has met {} in peace, but lacks {}", to->name(), from->name(),
                    world.ledger.list(lacking));
  }
}

void meet_until_still(World& world, School& school) {
  std::vector<std::pair<Device*, Device*>> pairs;
  for (Device& one : school.devices()) {
    for (Device& other : school.devices()) {
      if (&one != &other && (!one.holdings().is_relay || other.holdings().is_relay))
        pairs.emplace_back(&one, &other);
    }
  }
  // Two devices meet while they differ in what one of them is owed, or in a group that both hold.
  std::map<std::pair<Device*, Device*>, Items> differences_tried;
  for (bool met = true; std::exchange(met, false);) {
    world.rng.shuffle(pairs);
    for (const auto& [dialer, listener] : pairs) {
      const Holdings& one = dialer->holdings();
      const Holdings& other = listener->holdings();
      const auto difference = [&] { return (one.stored ^ other.stored) & world.ledger.records(); };
      Items& tried = differences_tried[std::minmax(dialer, listener)];
      const bool must_add = other.is_relay && !one.relays.contains(other.player);
      if (!must_add && owed(world.ledger, one, other).none() && owed(world.ledger, other, one).none() &&
          (difference().none() || difference() == tried)) {
        continue;
      }
      meet_alone(world, school, *dialer, *listener);
      tried = difference();
      met = true;
    }
  }
}

// Returns whether there was anyone to let in.
bool hand_out_new_code(School& school) {
  for (Device& leader : school.devices()) {
    for (Device& asker : school.devices()) {
      for (const auto& [id, group] : std::map(leader.holdings().groups)) {
        const auto& held = asker.holdings().groups;
        if (!group.invite || group.closed || !held.contains(id) ||
            held.at(id).standing != Standing::needs_new_code) {
          continue;
        }
        school.join(asker, leader, id, *group.invite);
        school.network().come_to_rest();
        if (held.at(id).standing == Standing::member) return true;
        throw Violation("converge", "the new code does not let {} in", asker.name());
      }
    }
  }
  return false;
}

// How many notes follow one that already had a successor.
std::size_t forks_in(const Ledger& ledger) {
  std::set<std::pair<sync::LogName, Bytes>> parents;
  std::size_t forks = 0;
  for (const Item* note : ledger.each(ledger.of(Type::note) & ledger.acknowledged)) {
    forks += parents.emplace(note->log, Items(note->lineage).reset(note->number).to_string()).second ? 0 : 1;
  }
  return forks;
}

// The devices of one group's members, after healing.
class Circle {
 public:
  Circle(World& world, School& school, const sync::SpaceId& group) : ledger_(world.ledger), group_(group) {
    for (Device& device : school.devices()) {
      const Holdings& holdings = device.holdings();
      if (holdings.groups.contains(group) && view_of(device).standing == Standing::member) {
        devices_.push_back(&device);
        surviving_ |= holdings.stored & ledger_.in(group);
        has_owner_ = has_owner_ || view_of(device).owner == holdings.player;
      }
    }
    for (const Item* note : ledger_.each(surviving_ & ledger_.of(Type::note)))
      confidential_.set(note->number, note->is_confidential);
  }

  void check() const {
    for (Device* device : devices_) {
      check_agreement(*device, *devices_.front());
      check_presence(*device);
    }
  }

  // Returns how many changes are waiting.
  std::size_t check_accounts(const std::deque<Device>& all) const {
    Items waiting;
    for (const Device* member : devices_) {
      const Holdings& holdings = member->holdings();
      const Roll& roll = holdings.rolls.at(group_);
      Items held;
      for (const Device& device : all) {
        if (!roll.rejected.contains(device.holdings().player)) held |= device.holdings().passed_on;
      }
      Items listed;
      for (const sync::WaitingWork& work : view_of(*member).waiting) listed |= ledger_.by(work.player);
      const Items uncounted =
          held & ledger_.in(group_)&ledger_.of(Type::note) & ~ledger_.by(roll.rejected) & ~holdings.counted;
      if (const Items missing = uncounted & ~(listed & holdings.stored); missing.any()) {
        throw Violation("accounted", "{} neither counts nor lists {}", member->name(), ledger_.list(missing));
      }
      waiting |= uncounted;
    }
    return waiting.count();
  }

 private:
  [[nodiscard]] const sync::Group& view_of(const Device& device) const {
    return device.holdings().groups.at(group_);
  }

  // Until an owner's device has merged concurrent epochs, not every member has every key.
  [[nodiscard]] bool has_one_key() const {
    const Items epochs = surviving_ & ledger_.of(Type::epoch);
    return std::ranges::any_of(ledger_.each(epochs),
                               [&](const Item* epoch) { return epoch->lineage == epochs; });
  }

  void check_agreement(const Device& one, const Device& other) const {
    const sync::Group& ours = view_of(one);
    const sync::Group& theirs = view_of(other);
    const Items views_differ =
        (one.holdings().shown ^ other.holdings().shown) & ledger_.in(group_) & ~confidential_;
    if (ours.digest != theirs.digest || ours.members != theirs.members || ours.closed != theirs.closed ||
        (views_differ.any() && has_one_key())) {
      throw Violation("converge", "{} and {} disagree about {}", one.name(), other.name(),
                      ledger_.name_of(group_.view()));
    }
    if (ours.owner == one.holdings().player && !has_one_key()) {
      throw Violation("converge", "{} has not merged the epochs", one.name());
    }
  }

  // All work of members, and all that the owner vouches for, unless the simulator has destroyed its last
  // copy.
  void check_presence(Device& device) const {
    const Holdings& holdings = device.holdings();
    const Roll& roll = holdings.rolls.at(group_);
    const Items due = ledger_.by(roll.members) | ledger_.with_lineage(roll.vouched & surviving_);
    const Items keys = ledger_.in(group_) & (ledger_.of(Type::epoch) | ledger_.of(Type::leaders));
    // Only an owner's device gives all leaders all keys.
    const bool reads_confidences = has_owner_ && roll.leaders.contains(holdings.player);
    const bool keys_are_merged = has_one_key();
    for (const Item* item : ledger_.each(due & surviving_ & ~ledger_.records())) {
      const bool has_key = keys_are_merged && includes(surviving_, item->known & keys) &&
                           (reads_confidences || !confidential_[item->number]);
      if (!holdings.counted[item->number] || (has_key && !can_read(device, *item))) {
        throw Violation("converge", "{} does not have {}", device.name(),
                        ledger_.list(Items().set(item->number)));
      }
    }
  }

  static bool can_read(Device& device, const Item& item) {
    if (item.type == Type::note) return device.holdings().shown[item.number];
    return device.replica().read_blob(item.space, *sync::BlobId::from(item.id)).map(checksum_of) ==
           item.checksum;
  }

  const Ledger& ledger_;
  sync::SpaceId group_;
  std::vector<Device*> devices_;
  Items surviving_;
  Items confidential_;
  bool has_owner_ = false;
};

std::set<sync::SpaceId> groups_in(School& school) {
  std::set<sync::SpaceId> groups;
  for (Device& device : school.devices()) {
    for (const auto& [id, group] : device.holdings().groups) groups.insert(id);
  }
  return groups;
}

}  // namespace

void heal(World& world, School& school) {
  school.calm_down();
  school.network().hang_up_all();
  meet_until_still(world, school);
}

void check_all_is_accounted_for(World& world, School& school) {
  for (const sync::SpaceId& id : groups_in(school))
    world.story.count("changes that ended up waiting",
                      Circle(world, school, id).check_accounts(school.devices()));
}

void let_everyone_in(World& world, School& school) {
  const bool prefers_codes = world.rng.one_in(2);
  while ((prefers_codes && hand_out_new_code(school)) || school.decide_about_waiting(true))
    meet_until_still(world, school);
}

void check_convergence(World& world, School& school) {
  for (Device& device : school.devices()) {
    const auto verdict = device.replica().verify();
    if (!verdict) throw Violation("verify", "{}: {}", device.name(), verdict.error().message);
  }
  world.story.count("forks", forks_in(world.ledger));
  for (const sync::SpaceId& id : groups_in(school)) Circle(world, school, id).check();
}

}  // namespace mythtrail::sim
