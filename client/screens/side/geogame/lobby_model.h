#pragma once

#include "client/screens/common/map/map_model.h"
#include "client/screens/side/geogame/outing.h"
#include "client/screens/side/geogame/screens.h"

namespace mythtrail::screens {

// The terms of the next geogame, and everyone whom it could be played against. At a station, the quest's
// author has set the terms.
class GeoLobbyModel {
 public:
  struct Computer {
    geogame::Skill skill;
    device::Profile profile;
    std::string note;
  };
  struct Friend {
    device::GroupId group;
    std::string group_name;
    device::PlayerId id;
    device::Profile profile;
  };

  GeoLobbyModel(device::Device& device, const geogame::Ruleset& game, std::optional<Goal> goal);
  Result<> refresh(const device::PositionState& receiver);

  [[nodiscard]] const std::optional<Goal>& goal() const { return goal_; }
  [[nodiscard]] const geogame::Setup& setup() const { return setup_; }
  [[nodiscard]] std::vector<Computer> computers() const;
  // Those with whom there is no match or offer yet, each once.
  [[nodiscard]] const std::vector<Friend>& friends() const { return friends_; }
  [[nodiscard]] const std::vector<device::GeoMatch>& matches() const { return matches_; }
  // The second player on this device.
  [[nodiscard]] static device::Profile guest();

  // Unless the player chooses, whenever a receiver knows where they are.
  [[nodiscard]] bool on_foot() const { return needs_feet_ || (has_fix_ && wants_to_walk_); }
  Result<> set_on_foot(bool on);
  void set_sums(bool on) { setup_.sums = on; }

  // Empty once the spots were placed one by one.
  [[nodiscard]] std::optional<int> gap() const { return gap_; }
  void lay_out(int gap_metres);
  void lay_out(const SpotPlan& plan);
  [[nodiscard]] SpotPlan plan() const;

  Result<Outing> against(const Computer& computer, std::uint64_t seed);
  Result<Outing> sharing_device(std::uint64_t seed);
  Result<> invite(const Friend& other, std::uint64_t seed);
  // Accepts, starts or takes up a match on two devices.
  Result<Outing> join(const device::GeoMatch& match, device::WallTime now);
  // Whether it is played on this very field.
  [[nodiscard]] bool is_here(const device::GeoMatch& match) const;
  // Counts a win towards the station's goal, if there is one.
  Result<> win() { return goal_ ? goal_->win() : Result<>(); }

 private:
  void set_field(const geogame::Layout& layout, int sync_seconds, int minutes);
  // By hand, the shortest walk takes about `stroll` of real time.
  [[nodiscard]] Result<geogame::Setup> setup_for(bool walking, geogame::Millis stroll,
                                                 std::uint64_t seed) const;
  [[nodiscard]] geo::Point origin() const { return origin_.value_or(position_); }

  device::Device& device_;
  std::optional<Goal> goal_;
  geogame::Setup setup_;
  std::optional<int> gap_;
  std::optional<geo::Point> origin_;  // Without one, the field is laid out from the player.
  geo::Point position_;
  device::Profile me_;
  std::vector<Friend> friends_;
  std::vector<device::GeoMatch> matches_;
  bool needs_feet_ = false;  // The quest counts no position that is given by hand.
  bool receiver_chosen_ = false;
  bool has_fix_ = false;
  bool wants_to_walk_ = true;
};

}  // namespace mythtrail::screens
