#include "sync/store/migrations.h"

namespace mythtrail::sync {

std::span<const Migration> all_migrations() {
  // Append only. Format 1 is still the latest.
  static const std::vector<Migration> in_order = {};
  return in_order;
}

int format_after(std::span<const Migration> migrations) {
  return 1 + static_cast<int>(migrations.size());
}

int format_of(Database& db) {
  return db.value<int>("PRAGMA user_version").value_or(0);
}

Result<> migrate(Database& db, std::span<const Migration> migrations) {
  const auto due = migrations.subspan(format_of(db) - 1);
  if (due.empty()) return {};
  for (const Migration step : due) step(db);
  if (db.query("PRAGMA foreign_key_check").next())
    return fail(ErrorCode::damaged, "A row would have lost the row that it belongs to.");
  db.script(fmt::format("PRAGMA user_version = {}", format_after(migrations)));
  return {};
}

}  // namespace mythtrail::sync
