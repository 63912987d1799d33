#include "sync/store/database.h"

#include <sqlite3.h>

#include <utility>

#include "sync/system/no_room.h"

namespace mythtrail::sync {
namespace {

// Another connection holds the write lock for milliseconds at a time, so it is worth asking often.
constexpr int busy_tries = 60'000;

int wait_while_busy(void* /*context*/, int tries) {
  sqlite3_sleep(1);
  return tries < busy_tries ? 1 : 0;
}

bool found_no_room(sqlite3* connection, int code) {
  if (code == SQLITE_FULL || code == SQLITE_IOERR_SHMSIZE) return true;
  // After any other kind of error, the system's number is still that of an earlier one.
  const bool is_the_systems = (code & 0xff) == SQLITE_IOERR || (code & 0xff) == SQLITE_CANTOPEN;
  const int cause = sqlite3_system_errno(connection);
  return is_the_systems && means_no_room({cause, std::system_category()});
}

Error error_of(sqlite3* connection) {
  const char* name = sqlite3_db_filename(connection, "main");
  const std::string file = name != nullptr && *name != '\0' ? name : tr("The replica");
  const int code = sqlite3_extended_errcode(connection);
  if (found_no_room(connection, code)) {
    return {ErrorCode::disk_full,
            tr("The disk is full, so nothing new was stored. Free some space and try again.")};
  }
  switch (code & 0xff) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
      return {ErrorCode::damaged, tr("{} is damaged ({}), and was left as it is. Move it away, then restore "
                                     "the player with their recovery code and sync.",
                                     file, sqlite3_errmsg(connection))};
    case SQLITE_BUSY:
      return {ErrorCode::io, tr("{} stays locked by another program. Close that one and try again.", file)};
    default:
      return {ErrorCode::io, tr("{} could not be read or written: {}.", file, sqlite3_errmsg(connection))};
  }
}

void require_ok(int status, sqlite3* connection) {
  if (status != SQLITE_OK) throw StorageFailure(error_of(connection));
}

// SQLite binds a null pointer as NULL, and an empty view may have one.
const char* never_null(std::string_view bytes) {
  return bytes.empty() ? "" : bytes.data();
}

sqlite3_destructor_type lifetime(bool borrowed) {
  return borrowed ? SQLITE_STATIC : SQLITE_TRANSIENT;  // NOLINT(performance-no-int-to-ptr)
}

}  // namespace

Rows::Rows(Rows&& other) noexcept
    : statement_(std::exchange(other.statement_, nullptr)), idle_(other.idle_) {}

Rows::~Rows() {
  if (statement_ == nullptr) return;
  sqlite3_reset(statement_);
  sqlite3_clear_bindings(statement_);
  idle_->push_back(statement_);
}

bool Rows::next() {
  const int status = sqlite3_step(statement_);
  if (status != SQLITE_ROW && status != SQLITE_DONE)
    throw StorageFailure(error_of(sqlite3_db_handle(statement_)));
  return status == SQLITE_ROW;
}

Bytes Rows::encoded() const {
  Bytes row;
  for (int column = 0; column < sqlite3_column_count(statement_); ++column) {
    const int type = sqlite3_column_type(statement_, column);
    const ByteView value = bytes(column);
    row += fmt::format("{} {} ", type, value.size());
    row += value;
  }
  return row;
}

void Rows::bind_integer(int index, std::int64_t value) {
  require_ok(sqlite3_bind_int64(statement_, index, value), sqlite3_db_handle(statement_));
}

void Rows::bind_binary(int index, ByteView value) {
  require_ok(sqlite3_bind_blob64(statement_, index, never_null(value), value.size(), lifetime(borrows_)),
             sqlite3_db_handle(statement_));
}

void Rows::bind_text(int index, std::string_view value) {
  require_ok(sqlite3_bind_text64(statement_, index, never_null(value), value.size(), lifetime(borrows_),
                                 SQLITE_UTF8),
             sqlite3_db_handle(statement_));
}

bool Rows::is_null(int column) const {
  return sqlite3_column_type(statement_, column) == SQLITE_NULL;
}

std::int64_t Rows::integer(int column) const {
  return sqlite3_column_int64(statement_, column);
}

ByteView Rows::bytes(int column) const {
  const auto* data = static_cast<const char*>(sqlite3_column_blob(statement_, column));
  return {data, static_cast<std::size_t>(sqlite3_column_bytes(statement_, column))};
}

ByteView Rows::sized(int column, std::size_t size) const {
  const ByteView value = bytes(column);
  if (value.size() != size) {
    throw StorageFailure({ErrorCode::damaged, tr("The replica is damaged: a stored {} has the wrong size.",
                                                 sqlite3_column_name(statement_, column))});
  }
  return value;
}

Database::Database(const std::filesystem::path& file) {
  // Counting its memory would have SQLite take a lock for every allocation.
  [[maybe_unused]] static const int configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
  constexpr int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX;
  // Debian builds SQLite to take such a name for a URI, whatever the flags.
  const std::string name = (file.string().starts_with("file:") ? "./" : "") + file.string();
  if (sqlite3_open_v2(name.c_str(), &connection_, flags, nullptr) != SQLITE_OK) {
    sqlite3_close(connection_);
    throw StorageFailure({ErrorCode::io, tr("{} cannot be opened. Check that its folder exists, may be "
                                            "written to, and is on a disk with room.",
                                            file.string())});
  }
  sqlite3_busy_handler(connection_, wait_while_busy, nullptr);
}

Database::~Database() {
  for (const auto& [sql, statements] : idle_statements_) {
    for (sqlite3_stmt* statement : statements) sqlite3_finalize(statement);
  }
  sqlite3_close(connection_);
}

Rows Database::prepare(std::string_view sql) {
  auto found = idle_statements_.find(sql);
  if (found == idle_statements_.end()) found = idle_statements_.try_emplace(std::string(sql)).first;
  auto& idle = found->second;
  sqlite3_stmt* statement = nullptr;
  if (idle.empty()) {
    require_ok(sqlite3_prepare_v3(connection_, sql.data(), static_cast<int>(sql.size()),
                                  SQLITE_PREPARE_PERSISTENT, &statement, nullptr),
               connection_);
  } else {
    statement = idle.back();
    idle.pop_back();
  }
  return {statement, idle};
}

// A few sizes only, since each is a statement to prepare and to keep.
std::ptrdiff_t Database::rows_for_one_insert(std::ptrdiff_t rows_left) {
  for (const std::ptrdiff_t rows : {64, 8}) {
    if (rows_left >= rows) return rows;
  }
  return 1;
}

// Without OR FAIL, SQLite would copy each page that the statement changes, to be able to undo it alone.
Rows Database::prepare_insert(std::string_view table, std::size_t columns, std::ptrdiff_t rows) {
  std::string row = "(?";
  while (--columns > 0) row += ",?";
  row += "),";
  std::string sql = fmt::format("INSERT OR FAIL INTO {} VALUES ", table);
  while (rows-- > 0) sql += row;
  sql.pop_back();
  Rows insert = prepare(sql);
  insert.borrows_ = true;
  return insert;
}

void Database::script(const std::string& sql) {
  require_ok(sqlite3_exec(connection_, sql.c_str(), nullptr, nullptr, nullptr), connection_);
}

std::int64_t Database::last_row() const {
  return sqlite3_last_insert_rowid(connection_);
}

std::int64_t Database::rows_changed() const {
  return sqlite3_changes64(connection_);
}

void Database::keep_side_files() {
  int keep = 1;
  sqlite3_file_control(connection_, "main", SQLITE_FCNTL_PERSIST_WAL, &keep);
}

bool Database::stays_locked(std::chrono::milliseconds patience) {
  sqlite3_busy_timeout(connection_, static_cast<int>(patience.count()));
  const int status = sqlite3_exec(connection_, "BEGIN IMMEDIATE; ROLLBACK", nullptr, nullptr, nullptr);
  sqlite3_busy_handler(connection_, wait_while_busy, nullptr);
  return status == SQLITE_BUSY;
}

bool Database::in_transaction() const {
  return sqlite3_get_autocommit(connection_) == 0;
}

}  // namespace mythtrail::sync
