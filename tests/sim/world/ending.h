// How a seed ends: all trouble stops, and the devices must agree.
#pragma once

#include "tests/sim/world/school.h"

namespace mythtrail::sim {

// Devices meet in pairs until no meeting changes anything.
void heal(World& world, School& school);

// Every change that some device still holds now counts on the owner's devices, or is listed there as waiting.
// The same goes for every other member's. Excused is only what the owner has rejected, or what is left with
// rejected players alone.
void check_all_is_accounted_for(World& world, School& school);

// Whoever waits is admitted or gets the new code, and the devices meet again.
void let_everyone_in(World& world, School& school);

void check_convergence(World& world, School& school);

}  // namespace mythtrail::sim
