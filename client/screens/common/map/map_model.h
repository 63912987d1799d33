#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "game/device/cards/wanderers.h"
#include "game/device/quests/quests.h"
#include "game/device/session/position_state.h"

namespace mythtrail::screens {

// Until the player says where they are, they stand in Greenwich Park.
inline constexpr geo::Point first_position{51.4769, 0.0005};

// What is on the map, and the one thing to do next.
class MapModel {
 public:
  enum class Next : std::uint8_t {
    choose_quest,
    walk,        // To the goal.
    enter_code,  // No position can count, or the player prefers codes.
    search,      // For the hidden target of the goal.
    open,
  };

  explicit MapModel(device::Device& device) : device_(device) {}

  // On a phone, it brings along a quest that plays anywhere and was left in another town.
  Result<> refresh(device::PositionState receiver = {});

  [[nodiscard]] const device::Profile& profile() const { return profile_; }
  [[nodiscard]] std::int64_t money() const { return money_; }
  [[nodiscard]] const geo::Fix& player() const { return player_; }
  // Where the player faces, if a receiver says so.
  [[nodiscard]] std::optional<double> heading() const {
    return receiver_.leads() ? receiver_.heading : std::nullopt;
  }
  // Whether taps move the player. They do not while a receiver does and the quest counts it, or while codes
  // stand in for positions.
  [[nodiscard]] bool walks_by_hand() const;
  // Whether the quest counts what moves the player.
  [[nodiscard]] bool counts_position() const;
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
  // A player who walks by hand goes there first.
  Result<device::SavedFight> challenge(const device::Encounter& enemy, std::uint64_t seed);

 private:
  device::Device& device_;
  device::Profile profile_;
  std::int64_t money_ = 0;
  geo::Fix player_;
  device::PositionState receiver_;
  std::optional<device::RunState> run_;
  std::vector<device::QuestListing> offers_;
  std::vector<device::Encounter> enemies_;
  std::string aim_;
  bool walked_since_aiming_ = false;
  bool takes_codes_ = false;
  bool first_steps_ = false;
};

// Starts a quest, anew if it was finished, or goes on with it. The map follows it from now on. While a
// receiver has yet to find the player, a quest that plays anywhere waits for that to be laid out.
Result<> follow_quest(device::Device& device, const device::QuestRef& ref,
                      const device::PositionState& receiver = {});
// The runs under way, first the one that the map follows.
Result<std::vector<device::RunState>> runs_to_follow(device::Device& device);
// Whether it plays anywhere, and was left too far away to walk to.
bool is_astray(const device::RunState& run);

Result<bool> first_steps_are_due(device::Device& device);
Result<> set_first_steps(device::Device& device, bool on);

// "quest-" and its id or, where another of `all` has the same id, its key.
std::string target_id(const std::vector<device::QuestListing>& all, const device::QuestListing& listing);

// As in "40 m" or "1.2 km".
std::string spell_distance(double metres);
// As in "40 m to the north".
std::string way_to(const device::StationState& station);

}  // namespace mythtrail::screens
