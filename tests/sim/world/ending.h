// How a seed ends: with an attack on the secrets, and then with the demand that all agree.
#pragma once

#include "tests/sim/world/school.h"

namespace mythtrail::sim {

// Hands each removed member every record that was ever made, and lets them try all keys that they can get on
// all that was written by a device that knew of the removal.
void check_secrecy(World& world, School& school);

// Devices meet in pairs until no meeting changes anything. Whoever is asked for the new code gets it.
void heal(World& world, School& school);

void check_convergence(World& world, School& school);

}  // namespace mythtrail::sim
