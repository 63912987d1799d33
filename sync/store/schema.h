// The engine's own tables, and the stamp that marks a file as a replica.
#pragma once

#include "sync/store/database.h"

namespace mythtrail::sync {

// Whether nothing was ever committed to the file.
[[nodiscard]] bool is_blank(Database& db);

// For a blank file, before any transaction.
void choose_file_layout(Database& db, bool for_relay);
void create_schema(Database& db);

// Reads only. Refuses a file that is no replica of any version.
Result<> check_stamp(Database& db, const std::filesystem::path& file);

}  // namespace mythtrail::sync
