// A group's study of fixed against generated levels in Space Math.
#pragma once

#include "game/device/device.h"
#include "game/side/space_math/study.h"

namespace mythtrail::device {

struct Study {
  bool begun = false;
  bool running = false;
  std::vector<space_math::Participant> participants;  // By name.
  int newcomers = 0;                                  // Members with no arm yet.
};

// The player's part in a study.
struct Enrolment {
  GroupId group;
  std::string group_name;
  space_math::Levels arm{};
  int attempts = 0;
  bool surveyed = false;

  [[nodiscard]] bool survey_due() const { return !surveyed && attempts >= space_math::levels_before_survey; }
};

class Studies {
 public:
  explicit Studies(Device& device) : device_(device) {}

  // ---- For the group's leaders, who take no part

  // Gives an arm to each member who has none, and starts the study or lets it go on. Nobody changes arms.
  Result<> split(const GroupId& group, std::uint64_t seed);
  // Devices that hear of it record nothing more.
  Result<> end(const GroupId& group);
  Result<Study> read(const GroupId& group);

  // ---- For its members

  // In the first of the player's open groups whose running study gave them an arm.
  Result<std::optional<Enrolment>> enrolment();
  // Does nothing if the player is no longer so enrolled: a study may end in the middle of a level.
  Result<> record(const Enrolment& enrolled, const space_math::Attempt& attempt);
  // Refused unless the survey is due and complete.
  Result<> answer(const GroupId& group, const space_math::Survey& survey);

  static sync::View view();

 private:
  Device& device_;
};

}  // namespace mythtrail::device
