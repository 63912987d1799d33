// What befalls the devices, and how their users recover.

#include "tests/sim/world/school.h"

namespace mythtrail::sim {
namespace {

constexpr std::size_t most_devices = 6;

}  // namespace

void School::spoil_packet() {
  meet();
  let_packets_flow(12);
  network_.spoil_a_packet();
}

void School::delay_connection() {
  meet();
  let_packets_flow(14);
  network_.delay_latest();
}

void School::stall() {
  network_.stall(
      std::chrono::seconds(world_.rng.one_in(2) ? world_.rng.between(1, 8) : world_.rng.between(9, 70)));
}

void School::partition() {
  std::string cut_off;
  for (Device& device : devices_) {
    device.is_cut_off = world_.rng.one_in(3);
    if (device.is_cut_off) cut_off += " " + device.name();
  }
  world_.story.tell("a partition cuts off{}", cut_off.empty() ? " nobody" : cut_off);
  world_.story.count("partitions");
}

void School::crash() {
  Rng& rng = world_.rng;
  Device& device = any_device();
  if (rng.one_in(3)) {
    device.doom(static_cast<Stop>(rng.below(3)), 0);
    network_.unplug(device);
    device.restart();
    return network_.review(device);
  }
  spotlight_ = &device;
  device.doom(rng.one_in(3) ? Stop::kill : Stop::power_cut, rng.between(0, 60));
}

void School::fill_disk() {
  Device& device = any_device();
  world_.story.tell("{}'s disk is almost full", device.name());
  spotlight_ = &device;
  device.fill_disk();
}

void School::exceed_quota() {
  for (Device& device : devices_) {
    if (!device.holdings().is_relay) continue;
    device.is_over_quota = !device.is_over_quota;
    world_.story.tell("{} is {} its quota", device.name(), device.is_over_quota ? "over" : "within");
  }
}

void School::start_lying() {
  Device& device = any_device();
  spotlight_ = &device;
  device.lies = true;
  world_.story.tell("{} turns into a liar", device.name());
  write_on(device);
  meet_someone(device);
}

void School::back_up() {
  Device& device = any_device();
  backups_.push_back(device.back_up());
  world_.story.tell("{} is backed up", device.name());
  write_on(device);
}

void School::restore_backup() {
  if (backups_.empty()) return back_up();
  const Backup& backup = any_of(world_.rng, backups_);
  world_.story.count("restored backups");
  put_on_disk(*std::ranges::find(devices_, backup.of, &Device::name), backup);
}

void School::clone_disk() {
  if (devices_.size() >= most_devices) return;
  Device& original = any_player();
  const Backup image = original.back_up();
  write_on(original);
  put_on_disk(add_device(image.holdings.player), image);
}

void School::put_on_disk(Device& device, const Backup& backup) {
  world_.story.tell("{} gets a copy of {}'s disk, with {}", device.name(), backup.of,
                    world_.ledger.list(backup.holdings.stored));
  if (device.name() != backup.of) {
    world_.story.count("cloned disks");
    world_.ledger.spread |= backup.holdings.stored;
  }
  network_.unplug(device);
  device.restore(backup);
  spotlight_ = &device;
  network_.review(device);
  if (world_.rng.one_in(2)) write_on(device);
}

// On a further device, or on one whose disk is gone.
void School::recover_from_code() {
  Device& old = any_player();
  const sync::RecoveryCode code = old.replica().recovery_code();
  Device& device =
      devices_.size() < most_devices && world_.rng.one_in(2) ? add_device(old.holdings().player) : old;
  world_.story.tell("{} starts with an empty disk and the recovery code", device.name());
  world_.story.count("recoveries from the code");
  network_.unplug(device);
  device.install(code, sync::Role::device);
  spotlight_ = &device;
  network_.review(device);
}

}  // namespace mythtrail::sim
