// The devices of `mythtrail-bench class`. Each call is for a process of its own.
#pragma once

#include <chrono>
#include <functional>

#include "game/posix/disk/home.h"
#include "sync/net/address.h"

namespace mythtrail::bench {

// A quest with a picture of seeded noise at each station.
struct ClassQuest {
  std::uint64_t files = 0;
  std::uint64_t bytes_each = 0;
};

using ClassClock = std::chrono::steady_clock;

struct ClassDevice {
  ClassClock::time_point done_at;
  double cpu_seconds = 0;
  double peak_mebibytes = 0;
};

// Makes the teacher, who founds a group and publishes the quest there.
Result<sync::InviteCode> found_class(const posix::Home& teacher, const ClassQuest& quest);

// Does what `serve --nearby` does. It calls `tell` once it listens, and again when its roster shows `pupils`
// as ready. It returns only with an error.
Result<ClassDevice> serve_class(const posix::Home& teacher, std::uint64_t pupils,
                                const std::function<void(const ClassDevice&)>& tell);

// Does what `group join` does, from `start` on. Without an address it looks nearby.
Result<ClassDevice> join_class(const posix::Home& pupil, const sync::InviteCode& invite,
                               const std::optional<sync::Address>& teacher, ClassClock::time_point start);

// Fails unless the pupil can read every file of the quest, byte for byte.
Result<bool> check_quest(const posix::Home& pupil, const ClassQuest& quest);

}  // namespace mythtrail::bench
