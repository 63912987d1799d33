// The devices of one seed, and everything that can happen to them.
#pragma once

#include "tests/sim/world/entropy.h"
#include "tests/sim/world/network.h"

namespace mythtrail::sim {

class School {
 public:
  // Three or four players, perhaps relays, and a group that some of them have joined.
  explicit School(World& world);

  // Does a few dozen things by chance. Each seed leaves some kinds out, and makes a few others pile up.
  void spend_a_day();
  // Ends partitions, lies and disk trouble, and lets the network come to rest.
  void calm_down();

  std::deque<Device>& devices() { return devices_; }
  Network& network() { return network_; }

  // Some owner admits or rejects someone. False if nobody is waiting.
  bool decide_about_waiting(bool admits);

  void join(Device& newcomer, Device& member, const sync::SpaceId& group, const sync::InviteCode& code,
            bool live = false);

 private:
  struct Bundle {
    Bytes bytes;
    Holdings holdings;
  };
  struct Invite {
    sync::SpaceId group;
    sync::InviteCode code;
  };

  Device& add_device(const sync::PlayerId& player);
  Device& add_player(const std::string& name, sync::Role role);
  // Half of the time, the one to which something happened last.
  Device& any_device() { return world_.rng.one_in(2) ? *spotlight_ : any_of(world_.rng, devices_); }
  Device& any_player();
  Device& any_but(const Device& device);
  // A device and a group that it holds, for which `fits` is true.
  std::optional<std::pair<Device*, sync::Group>> any_holder(bool (*fits)(const Device&, const sync::Group&));
  void collect_invites();
  const Invite& any_invite();
  void let_packets_flow(int most_steps);
  // Throws unless the outcome is success, a refusal that `may_refuse`, or the disk's fault.
  template <typename T>
  bool succeeded(Device& device, const Result<T>& outcome, bool may_refuse = false);

  // What players do, in play.cpp.
  void write() { write_on(any_player()); }
  void write_on(Device& device);
  void write_once(Device& device);
  void meet() { meet_someone(any_device()); }
  // Returns whom.
  Device& meet_someone(Device& device);
  void write_while_meeting();
  void chat_in_a_ring();
  void join_by_code();
  void found_group();
  void found_on(Device& owner);
  void delete_group();
  void export_bundle() { export_bundle_from(any_player()); }
  void export_bundle_from(Device& device);
  void import_bundle();

  // What they decide, in decisions.cpp.
  void remove_member();
  void remove_members_at_once();
  void join_behind_a_removal();
  void change_leaders();
  void change_leaders_at_once();
  void judge_waiting_work();
  void close_group();
  void withdraw_blob();
  void remove(Device& owner, const sync::SpaceId& group, const sync::PlayerId& member);
  sync::PlayerId any_but_the_owner(const sync::Group& group);
  Device& device_of(const sync::PlayerId& player);
  void let_work_spread_unevenly(Device& player, Device& owner);
  void let_someone_hear_all_owners();
  // As succeeded(), and then it inspects the device and counts `what`.
  template <typename T>
  bool decided(Device& device, const Result<T>& outcome, std::string_view what = {});

  // What befalls them, in mishaps.cpp.
  void cut_connection() { network_.cut_one(); }
  void hang_up() { network_.hang_up_one(); }
  void spoil_packet();
  void delay_connection();
  void stall();
  void partition();
  void crash();
  void fill_disk();
  void exceed_quota();
  void start_lying();
  void back_up();
  void restore_backup();
  void clone_disk();
  void recover_from_code();
  void put_on_disk(Device& device, const Backup& backup);

  World& world_;
  std::deque<Device> devices_;
  Device* spotlight_ = nullptr;
  Network network_;
  std::vector<Invite> invites_;
  std::vector<Bundle> bundles_;
  std::vector<Backup> backups_;
  int groups_founded_ = 0;
  bool has_latecomer_ = false;
};

template <typename T>
bool School::succeeded(Device& device, const Result<T>& outcome, bool may_refuse) {
  if (outcome) return true;
  const Error& error = outcome.error();
  world_.story.tell("  it fails: {}", device.has_stopped() ? "the disk has stopped" : error.message);
  if (error.code == ErrorCode::disk_full) world_.story.count("calls that met a full disk");
  const bool is_refusal = error.code == ErrorCode::refused || error.code == ErrorCode::not_found;
  if (device.excuses(error) || (is_refusal && may_refuse)) return false;
  throw Violation("excuse", "a call failed on {}: {}", device.name(), error.message);
}

}  // namespace mythtrail::sim
