// What owners decide about their groups, and what players withdraw.

#include "tests/sim/world/school.h"

namespace mythtrail::sim {
namespace {

bool is_owner(const Device& device, const sync::Group& group) {
  return group.owner == device.holdings().player;
}

bool owns_and_has_members(const Device& device, const sync::Group& group) {
  return is_owner(device, group) && group.members.size() > 1;
}

}  // namespace

template <typename T>
bool School::decided(Device& device, const Result<T>& outcome, std::string_view what) {
  const bool done = succeeded(device, outcome);
  network_.review(device);
  if (done && !what.empty()) world_.story.count(what);
  return done;
}

Device& School::device_of(const sync::PlayerId& player) {
  return *std::ranges::find(devices_, player, [](const Device& device) { return device.holdings().player; });
}

// The owner then holds more of the player's log than the others do, and the player holds more still.
void School::let_work_spread_unevenly(Device& player, Device& owner) {
  write_on(player);
  network_.connect(player, owner, {});
  let_packets_flow(60);
  write_on(player);
  spotlight_ = &meet_someone(player);
  let_packets_flow(60);
}

// With two devices of the owner, decisions are often concurrent, and someone then hears of both at once.
void School::let_someone_hear_all_owners() {
  Device& listener = any_player();
  for (Device& device : devices_) {
    const auto owns = [&](const auto& entry) { return is_owner(device, entry.second); };
    if (&device != &listener && std::ranges::any_of(device.holdings().groups, owns))
      network_.connect(device, listener, {});
  }
  let_packets_flow(60);
}

sync::PlayerId School::any_but_the_owner(const sync::Group& group) {
  const sync::PlayerId& member = any_of(world_.rng, group.members);
  return member == group.owner ? any_but_the_owner(group) : member;
}

void School::remove(Device& owner, const sync::SpaceId& group, const sync::PlayerId& member) {
  const auto is_member = [&] { return owner.holdings().groups.at(group).is_member(member); };
  if (!is_member()) return;
  world_.story.tell("{} removes {} from {}", owner.name(), world_.ledger.name_of(member.view()),
                    world_.ledger.name_of(group.view()));
  if (decided(owner, owner.replica().remove_member(group, member)) && is_member())
    throw Violation("lost", "the removal has not taken effect on {}", owner.name());
}

void School::remove_member() {
  const auto chosen = any_holder(owns_and_has_members);
  if (!chosen) return;
  const auto& [owner, group] = *chosen;
  const sync::PlayerId member = any_but_the_owner(group);
  if (world_.rng.one_in(2)) let_work_spread_unevenly(device_of(member), *owner);
  remove(*owner, group.id, member);
  // The news overtakes an exchange that is under way.
  if (world_.rng.one_in(2)) delay_connection();
  if (spotlight_ != owner && world_.rng.one_in(2)) network_.connect(*owner, *spotlight_, {});
}

void School::remove_members_at_once() {
  remove_member();
  remove_member();
  let_someone_hear_all_owners();
}

// A further player joins through a classmate, by a code that the owner has just replaced.
void School::join_behind_a_removal() {
  const auto classmate = any_holder([](const Device& device, const sync::Group& group) {
    return !is_owner(device, group) && !group.closed;
  });
  if (!classmate || std::exchange(has_latecomer_, true)) return judge_waiting_work();
  const auto& [holder, group] = *classmate;
  collect_invites();
  const auto invite = std::find_if(invites_.rbegin(), invites_.rend(),
                                   [id = group.id](const Invite& each) { return each.group == id; });
  if (invite == invites_.rend()) return;
  Device& latecomer = add_player("eve", sync::Role::device);
  join(latecomer, *holder, invite->group, invite->code);
  if (const auto owner = any_holder(owns_and_has_members))
    remove(*owner->first, owner->second.id, any_but_the_owner(owner->second));
  let_packets_flow(60);
  write_on(latecomer);
  meet_someone(latecomer);
  spotlight_ = &latecomer;
}

void School::change_leaders() {
  const auto chosen = any_holder(owns_and_has_members);
  if (!chosen) return;
  auto [owner, group] = *chosen;
  std::vector<sync::PlayerId>& candidates =
      group.leaders.size() > 1 && world_.rng.one_in(2) ? group.leaders : group.members;
  std::erase(candidates, group.owner);
  const sync::PlayerId member = any_of(world_.rng, candidates);
  if (world_.rng.one_in(3)) let_work_spread_unevenly(device_of(member), *owner);
  group = owner->holdings().groups.at(group.id);
  if (!group.is_member(member)) return;

  const bool dismisses = group.is_leader(member);
  world_.story.tell("{} {} {} in {}", owner->name(), dismisses ? "dismisses" : "appoints",
                    world_.ledger.name_of(member.view()), group.charter.name);
  sync::Replica& replica = owner->replica();
  const bool done = dismisses ? decided(*owner, replica.dismiss_leader(group.id, member), "dismissals")
                              : decided(*owner, replica.appoint_leader(group.id, member), "appointments");
  if (done && owner->holdings().groups.at(group.id).is_leader(member) == dismisses)
    throw Violation("lost", "the decision has not taken effect on {}", owner->name());
  if (world_.rng.one_in(2)) meet_someone(*owner);
}

void School::change_leaders_at_once() {
  change_leaders();
  world_.rng.one_in(4) ? remove_member() : change_leaders();
  let_someone_hear_all_owners();
}

bool School::decide_about_waiting(bool admits) {
  const auto chosen = any_holder([](const Device& device, const sync::Group& group) {
    return is_owner(device, group) && !group.waiting.empty();
  });
  if (!chosen) return false;
  const auto& [owner, group] = *chosen;
  const sync::WaitingWork& work = any_of(world_.rng, group.waiting);
  world_.story.tell("{} {} {} in {}", owner->name(), admits ? "admits" : "rejects",
                    world_.ledger.name_of(work.player.view()), group.charter.name);
  sync::Replica& replica = owner->replica();
  const bool done =
      admits ? decided(*owner, replica.admit(group.id, work.player),
                       work.removed ? "admissions of removed members' work" : "admissions of players")
             : decided(*owner, replica.reject(group.id, work.player), "rejections");
  const auto& waiting = owner->holdings().groups.at(group.id).waiting;
  if (done && std::ranges::count(waiting, work.player, &sync::WaitingWork::player) > 0)
    throw Violation("lost", "the decision has not taken effect on {}", owner->name());
  return true;
}

void School::judge_waiting_work() {
  if (world_.rng.one_in(2)) let_someone_hear_all_owners();
  decide_about_waiting(world_.rng.one_in(2));
}

void School::close_group() {
  const auto chosen = any_holder(is_owner);
  if (!chosen) return;
  const auto& [owner, group] = *chosen;
  world_.story.tell("{} closes {}", owner->name(), group.charter.name);
  if (decided(*owner, owner->replica().close_group(group.id), "closings") &&
      !owner->holdings().groups.at(group.id).closed) {
    throw Violation("lost", "the group is still open");
  }
}

// Any blob of the group, whether or not it is here, and whether or not the player has the right.
void School::withdraw_blob() {
  const Ledger& ledger = world_.ledger;
  const auto chosen = any_holder([](const Device& device, const sync::Group& group) {
    return !device.holdings().is_relay && group.standing != sync::Standing::removed;
  });
  if (!chosen) return;
  const auto& [device, group] = *chosen;
  const Items blobs = ledger.of(Type::blob) & ledger.in(group.id) & ledger.acknowledged;
  const Items own = blobs & ledger.by(device->holdings().player);
  const std::vector<const Item*> choice = ledger.each(own.any() && world_.rng.one_in(2) ? own : blobs);
  if (choice.empty()) return;
  const Item& blob = *any_of(world_.rng, choice);
  const sync::BlobId id = *sync::BlobId::from(blob.id);
  world_.story.tell("{} withdraws blob{}", device->name(), blob.number);

  const auto withdraw = [&](sync::Transaction& transaction) {
    return transaction.withdraw_blobs(blob.space, {&id, 1});
  };
  const bool has_right = own[blob.number] || group.is_leader(device->holdings().player);
  if (decided(*device, device->replica().write(withdraw), has_right ? "withdrawals" : "") && has_right &&
      !device->holdings().rolls.at(group.id).withdrawn[blob.number]) {
    throw Violation("lost", "the withdrawal has not taken effect on {}", device->name());
  }
  spotlight_ = device;
}

}  // namespace mythtrail::sim
