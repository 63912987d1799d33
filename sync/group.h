// What an application sees of a group.
#pragma once

#include <optional>
#include <vector>

#include "sync/crypto/codes.h"
#include "sync/ids.h"

namespace mythtrail::sync {

enum class Publishers : std::uint8_t { owner, everyone };

// Fixed by a group's first change, and readable by its members only.
struct Charter {
  std::string name;
  Publishers publishers = Publishers::owner;
};

// Where a player stands with a group. The numbers are stored.
enum class Standing : std::uint8_t {
  stranger = 0,
  member = 1,
  removed = 2,
  needs_new_code = 3,  // They joined with a code that the owner replaced without having seen the join.
};

struct Group {
  SpaceId id;
  Charter charter;
  PlayerId owner;
  std::vector<PlayerId> members;         // Sorted, the owner among them.
  Standing standing = Standing::member;  // Of this device's player.
  bool closed = false;
  std::optional<InviteCode> invite;  // The current code, on the owner's devices only.
  std::uint64_t changes = 0;         // How many count.
  std::uint64_t unsent = 0;          // Changes, removals and a closing made here that no peer has confirmed.
  Hash digest;                       // Equal on two devices exactly when they count the same changes.
};

}  // namespace mythtrail::sync
