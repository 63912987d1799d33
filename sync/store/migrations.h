// From each format of the engine's tables to the next. docs/upgrading.md says how to add one.
#pragma once

#include <span>

#include "sync/store/database.h"

namespace mythtrail::sync {

// How far a file is behind the program that opens it.
enum class Lag : std::uint8_t {
  none,
  views,    // One is new, or has missed changes.
  version,  // Of the format or of a view. Once it has caught up, the program that wrote it will refuse it.
};

// Turns the tables of one format into those of the next, in plain SQL: the rest of the engine knows only the
// latest. It runs inside a transaction, with foreign keys checked only at the end.
using Migration = void (*)(Database&);

// The first leads from format 1 to format 2.
std::span<const Migration> all_migrations();

[[nodiscard]] int format_after(std::span<const Migration> migrations);
[[nodiscard]] int format_of(Database& db);

// Runs those that the file has not had, and stamps it. Inside a transaction, which an error must undo.
Result<> migrate(Database& db, std::span<const Migration> migrations);

}  // namespace mythtrail::sync
