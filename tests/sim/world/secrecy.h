// An attack with the real keys: each player gets every record that was ever made, and every sealed change.
#pragma once

#include "tests/sim/world/school.h"

namespace mythtrail::sim {

// A removed member opens nothing by a member who knew of the removal. And even with the group's own seal
// taken off, a confidential note opens to no pupil, and to no leader whose dismissal its author knew of.
void check_secrecy(World& world, School& school);

}  // namespace mythtrail::sim
