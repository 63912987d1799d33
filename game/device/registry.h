// Every table that the game keeps in a replica.
#pragma once

#include <string_view>
#include <vector>

#include "sync/view.h"

namespace mythtrail::device {

// A table that belongs to this device alone. It is never synced, and made when it is missing. If it has a
// column `space`, a group's rows are deleted with the group.
struct LocalTable {
  std::string_view name;
  std::string_view schema;  // Its CREATE statements.
};

std::vector<sync::View> all_views();
std::vector<LocalTable> all_local_tables();

}  // namespace mythtrail::device
