#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "game/device/quests.h"
#include "game/device/wanderers.h"

namespace mythtrail::screens {

// Until the player says where they are, they stand in Greenwich Park.
inline constexpr geo::Point first_position{51.4769, 0.0005};

// What is on the map, and the one thing to do next.
class MapModel {
 public:
  enum class Next : std::uint8_t {
    choose_quest,
    walk,        // To the goal.
    enter_code,  // The quest does not let a position by hand count.
    search,      // For the hidden target of the goal.
    open,
  };

  explicit MapModel(device::Device& device) : device_(device) {}

  Result<> refresh(std::chrono::sys_days today);

  [[nodiscard]] const device::Profile& profile() const { return profile_; }
  [[nodiscard]] std::int64_t money() const { return money_; }
  [[nodiscard]] const geo::Fix& player() const { return player_; }
  // The run that the map follows.
  [[nodiscard]] const std::optional<device::RunState>& run() const { return run_; }
  // The quests that are yet to be started. Empty while there is a run.
  [[nodiscard]] const std::vector<device::QuestListing>& offers() const { return offers_; }
  // Nearest first.
  [[nodiscard]] const std::vector<device::Encounter>& enemies() const { return enemies_; }
  // Whether the tutorial's first steps are still to point the way.
  [[nodiscard]] bool first_steps() const { return first_steps_; }

  // The open station that the player has just walked up to, else the one they aim at, else one that they can
  // open, else the nearest. Null without a run.
  [[nodiscard]] const device::StationState* goal() const;
  [[nodiscard]] Next next() const;
  void aim_at(std::string station);
  // Any quest of a group does, since its author can release a team that is stuck.
  [[nodiscard]] bool takes_codes() const { return takes_codes_; }

  // These store their step, and leave it to refresh() to show it.
  Result<> move_to(geo::Point place);
  Result<device::RunState> open_goal();
  Result<device::Quests::Entered> enter_code(std::string_view typed);
  // Walks there by hand first, if need be.
  Result<device::SavedFight> challenge(const device::Encounter& enemy, std::uint64_t seed);

 private:
  device::Device& device_;
  device::Profile profile_;
  std::int64_t money_ = 0;
  geo::Fix player_;
  std::optional<device::RunState> run_;
  std::vector<device::QuestListing> offers_;
  std::vector<device::Encounter> enemies_;
  std::string aim_;
  bool walked_since_aiming_ = false;
  bool takes_codes_ = false;
  bool first_steps_ = false;
};

// Starts a quest, anew if it was finished, or goes on with it. The map follows it from now on.
Result<> follow_quest(device::Device& device, const device::QuestRef& ref);

Result<bool> first_steps_are_due(device::Device& device);
Result<> set_first_steps(device::Device& device, bool on);

// "quest-" and its id or, where another of `all` has the same id, its key.
std::string target_id(const std::vector<device::QuestListing>& all, const device::QuestListing& listing);

// As in "40 m" or "1.2 km".
std::string spell_distance(double metres);

}  // namespace mythtrail::screens
