// The player's expeditions: one of their own, and one for each trail of a group. Each is stored after every
// step, and stays on the device on which it began.
#pragma once

#include <set>

#include "game/device/expeditions/trails.h"

namespace mythtrail::device {

// Empty for a trail of the player's own.
using TrailChoice = std::optional<GroupTrail>;

struct SavedExpedition {
  TrailChoice trail;
  // A later try at a group's trail. It has hints, pays nothing, and its score is kept nowhere.
  bool practice = false;
  expedition::Run run;
};

struct StepTaken {
  fight::Events events;
  int money = 0;  // Already paid.
};

// From all of the player's devices.
struct Trophies {
  int best_points = 0;
  std::set<std::string, std::less<>> bosses;  // The ids of those beaten,
  std::set<std::string, std::less<>> heroes;  // and of those who have won all fights.
};

class Expeditions {
 public:
  explicit Expeditions(Device& device) : device_(device) {}

  // Takes the place of one that is over, and is refused while one is under way on that trail. A first try at
  // a group's trail makes no use of `seed`.
  Result<SavedExpedition> begin(const TrailChoice& trail, std::string_view hero, std::uint64_t seed);
  // The latest on that trail, over or not. One that another version began cannot go on, and is left out.
  Result<std::optional<SavedExpedition>> resume(const TrailChoice& trail);

  // Stores the step together with all that it earns and tells a group. It is refused if the stored expedition
  // has moved on from `saved`, so a second window takes nothing back. On an error `saved` is as it was.
  Result<StepTaken> take(SavedExpedition& saved, const expedition::Step& step);

  Result<Trophies> trophies();

  static LocalTable table();

 private:
  [[nodiscard]] GroupTrail key_of(const TrailChoice& trail) const;
  // Returns the money.
  Result<int> count_fight(const SavedExpedition& saved);

  Device& device_;
};

}  // namespace mythtrail::device
