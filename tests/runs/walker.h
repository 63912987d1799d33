// Players with real replicas, who play the clock quest by hand.
#pragma once

#include <sstream>

#include "game/device/cards/statistics.h"
#include "game/device/groups/groups.h"
#include "game/device/quests/quests.h"
#include "game/device/quests/workshop.h"
#include "sync/bundle.h"
#include "tests/quest/quests.h"
#include "tests/support/scratch.h"

namespace mythtrail::test {

using Ids = std::vector<std::string>;

inline Ids ids_of(const std::vector<device::StationState>& stations) {
  Ids ids;
  for (const device::StationState& state : stations) ids.push_back(state.station->id);
  return ids;
}

// To the clock quest's riddle.
inline const std::vector<quest::Answer> right_answers = {
    {"1560"}, {"Tin", "Iron"}, {"28,9"}, {"The Hours", "minutes"}, {"second", "minute", "hour"}};

struct Walker {
  explicit Walker(const std::string& name) : device(must(device::Device::create(file(), {name}))) {}
  // Another device of the same player.
  explicit Walker(const sync::RecoveryCode& code) : device(must(device::Device::recover(file(), code))) {}

  [[nodiscard]] std::filesystem::path file() const { return folder / "replica.db"; }
  device::Quests quests() { return device::Quests(device); }
  device::Workshop workshop() { return device::Workshop(device); }
  device::Statistics statistics() { return must(device::statistics(device)); }
  device::RunState state() { return must(quests().state(ref)); }
  std::vector<device::RunResult> results() { return must(workshop().results(ref.space)); }

  device::Published publish(const device::GroupId& group, std::string_view text) {
    device::Published published = must(workshop().publish(group, quest_from(text), tower_picture));
    ref = published.ref;
    return published;
  }

  Bytes bundle() {
    std::ostringstream out;
    must(sync::export_bundle(device.replica(), out));
    return out.str();
  }
  void take(const Bytes& bundle, const std::optional<sync::InviteCode>& invite = {}) {
    std::istringstream in(bundle);
    must(sync::import_bundle(device.replica(), in, invite));
  }
  // Joins the group of `owner`'s quest.
  void join(Walker& owner) {
    ref = owner.ref;
    take(owner.bundle(), must(device::Groups(owner.device).get(ref.space)).invite);
  }
  void swap_with(Walker& other) {
    take(other.bundle());
    other.take(bundle());
  }

  void go_to(const quest::Place& place) { must(quests().move({std::get<geo::Point>(place)})); }
  device::RunState visit(std::string_view station) {
    go_to(state().quest->station(station)->at);
    return must(quests().visit(ref, station));
  }
  device::Answered answer(std::size_t question, const quest::Answer& given) {
    return must(quests().answer(ref, "riddle", question, given));
  }
  void find_the_well() {
    go_to(*quest::target_of(*visit("well").find("well")->station));
    must(quests().visit(ref, "well"));
  }
  // One side gives up at once.
  device::Occasion fight_until_over(bool win) {
    visit("thief");
    device::SavedFight saved = must(quests().start_fight(ref, "thief", 1));
    must(device::Fights(device).play(saved,
                                     fight::Move::give_up(win ? device::enemy_seat : device::player_seat)));
    return saved.occasion;
  }
  device::RunState fight(bool win) { return must(quests().finish_fight(fight_until_over(win))); }

  void reach_the_thief() {
    must(quests().start(ref));
    visit("gate");
    find_the_well();
  }

  Scratch folder;
  device::Device device;
  device::QuestRef ref;
};

}  // namespace mythtrail::test
