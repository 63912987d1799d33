#include "tests/sim/world/school.h"

namespace mythtrail::sim {

School::School(World& world) : world_(world), network_(world) {
  Rng& rng = world.rng;
  constexpr std::array players{"ana", "ben", "cem", "dee"};
  for (int i = 0, count = rng.one_in(4) ? 4 : 3; i < count; ++i)
    add_player(players.at(i), sync::Role::device);
  Device& owner = devices_.front();
  spotlight_ = &owner;
  found_on(owner);
  for (Device& device : devices_) {
    if (&device != &owner && !rng.one_in(4))
      join(device, owner, invites_.front().group, invites_.front().code);
    network_.come_to_rest();
    write_on(device);
  }
  if (rng.one_in(3)) change_leaders();
  if (rng.one_in(2)) put_on_disk(add_device(owner.holdings().player), owner.back_up());
  if (rng.one_in(3)) {
    add_player("relay", sync::Role::relay);
    if (rng.one_in(4)) add_player("far-relay", sync::Role::relay);
  }
}

Device& School::add_player(const std::string& name, sync::Role role) {
  Device& device = devices_.emplace_back(world_, name);
  device.install(sync::new_recovery_code(), role);
  world_.ledger.name(device.holdings().player.view(), name);
  world_.ledger.name(device.replica().home().view(), name + "'s home");
  return device;
}

Device& School::add_device(const sync::PlayerId& player) {
  const auto others =
      std::ranges::count(devices_, player, [](const Device& device) { return device.holdings().player; });
  return devices_.emplace_back(world_, fmt::format("{}{}", world_.ledger.name_of(player.view()), others + 1));
}

Device& School::any_player() {
  Device& device = any_device();
  return device.holdings().is_relay ? any_player() : device;
}

Device& School::any_but(const Device& device) {
  Device& other = any_device();
  return &other == &device ? any_but(device) : other;
}

std::optional<std::pair<Device*, sync::Group>> School::any_holder(bool (*fits)(const Device&,
                                                                               const sync::Group&)) {
  std::vector<std::pair<Device*, sync::Group>> holders;
  for (Device& device : devices_) {
    for (const auto& [id, group] : device.holdings().groups) {
      if (fits(device, group)) holders.emplace_back(&device, group);
    }
  }
  if (holders.empty()) return std::nullopt;
  return any_of(world_.rng, holders);
}

void School::spend_a_day() {
  struct Event {
    void (School::*happen)();
    int weight;
    bool is_optional = true;
  };
  constexpr std::array<Event, 32> events{{
      {&School::write, 11, false},
      {&School::meet, 11, false},
      {&School::join_by_code, 8, false},
      {&School::found_group, 1},
      {&School::remove_member, 3},
      {&School::remove_members_at_once, 2},
      {&School::join_behind_a_removal, 3},
      {&School::judge_waiting_work, 4},
      {&School::change_leaders, 3},
      {&School::change_leaders_at_once, 2},
      {&School::withdraw_blob, 3},
      {&School::close_group, 1},
      {&School::delete_group, 2},
      {&School::export_bundle, 3},
      {&School::import_bundle, 2},
      {&School::cut_connection, 3},
      {&School::hang_up, 2},
      {&School::spoil_packet, 4},
      {&School::delay_connection, 4},
      {&School::write_while_meeting, 4},
      {&School::chat_in_a_ring, 2},
      {&School::stall, 2},
      {&School::partition, 2},
      {&School::crash, 5},
      {&School::fill_disk, 3},
      {&School::exceed_quota, 2},
      {&School::start_lying, 3},
      {&School::back_up, 3},
      {&School::restore_backup, 3},
      {&School::clone_disk, 2},
      {&School::recover_from_code, 2},
      {&School::calm_down, 2},
  }};
  Rng& rng = world_.rng;
  std::vector<const Event*> lottery;
  for (const Event& event : events) {
    if (event.is_optional && rng.one_in(3)) continue;
    const int emphasis = event.is_optional && rng.one_in(6) ? 5 : 1;
    lottery.insert(lottery.end(), emphasis * event.weight, &event);
  }
  // On a slow network, many things happen during one exchange.
  const int network_speed = rng.between(4, 30);
  for (int left = rng.one_in(20) ? 150 : rng.between(15, 50); left > 0; --left) {
    (this->*any_of(rng, lottery)->happen)();
    let_packets_flow(network_speed);
  }
}

void School::let_packets_flow(int most_steps) {
  for (int steps = world_.rng.between(0, most_steps); steps > 0; --steps) {
    Device* const device = network_.step();
    if (device == nullptr) return;
    // What is done just after a new key has come is done in a state that seldom lasts.
    if (!std::exchange(device->has_new_key, false) || device->holdings().is_relay) continue;
    if (world_.rng.one_in(2)) write_once(*device);
    if (world_.rng.one_in(4)) export_bundle_from(*device);
  }
}

void School::calm_down() {
  world_.story.tell("all trouble ends");
  for (Device& device : devices_) {
    device.repair();
    device.lies = device.is_over_quota = device.is_cut_off = false;
  }
  network_.come_to_rest();
}

}  // namespace mythtrail::sim
