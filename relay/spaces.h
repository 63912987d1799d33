// The relay's data folder, and what its operator can do with the spaces in it. All of this works while the
// relay runs, which notices it like any other write.
#pragma once

#include "sync/replica.h"

namespace mythtrail::relay {

// Makes it, for this user alone, unless it exists.
Result<> make_data_folder(const std::filesystem::path& folder);

// Refuses a folder without a relay, so that a mistyped name makes nothing.
Result<sync::Replica> open_data(const std::filesystem::path& folder);
// Makes the folder and a new key if need be.
Result<sync::Replica> open_or_create_data(const std::filesystem::path& folder);

struct HeldSpace {
  sync::SpaceId id;
  bool is_home = false;
  sync::PlayerId owner;
  std::uint64_t members = 0;
  std::uint64_t changes = 0;
  std::uint64_t bytes = 0;
};

// The largest first.
Result<std::vector<HeldSpace>> held_spaces(sync::Replica& replica);
Result<std::vector<sync::SpaceId>> dropped_spaces(sync::Replica& replica);

// Erases the space whose id starts with `digits`, and refuses it from then on. A group takes with it the
// homes of those who are in no other group here; these come back when their players sync.
Result<sync::SpaceId> drop_space(sync::Replica& replica, std::string_view digits);
// Lets a dropped space be brought again.
Result<sync::SpaceId> readmit_space(sync::Replica& replica, std::string_view digits);

// Copies all spaces and the relay's key, as of one moment, to a new file that can stand in for relay.db.
Result<> back_up(sync::Replica& replica, const std::filesystem::path& file);

// What the spaces take of the disk, indexes included.
std::uint64_t bytes_in_use(sync::Database& db);

}  // namespace mythtrail::relay
