// What `mythtrail-bench sync` moves: a class whose members have each written chat messages of 100 bytes.
#pragma once

#include "game/posix/disk/home.h"

namespace mythtrail::bench {

struct Workload {
  std::uint64_t changes = 0;
  std::uint64_t writers = 0;
  std::uint64_t per_transaction = 0;
};

// A new random payload.
Bytes chat_payload();

// Makes the player of `source` the first writer, and the owner of a group that holds everyone's changes and
// homes. The others' transactions come to it one by one and in turns, as over open connections.
Result<sync::InviteCode> seed_class(const posix::Home& source, const Workload& workload);

// The seconds of CPU time that no receiver can avoid: hashing, verifying, opening, the view's inserts, and
// committing it all to `file`.
Result<double> time_bare_receiver(const std::filesystem::path& file, const Workload& workload);

}  // namespace mythtrail::bench
