// A teacher and a pupil who have written a change of every kind that the game has.
#pragma once

#include "game/device/device.h"

namespace mythtrail::fuzz {

struct School {
  School();

  device::Device teacher;
  device::Device pupil;
  device::GroupId group;
};

}  // namespace mythtrail::fuzz
