// A thin, typed layer over one SQLite connection.
#pragma once

#include <chrono>
#include <concepts>
#include <filesystem>
#include <map>
#include <optional>
#include <stdexcept>
#include <tuple>
#include <vector>

#include "base/bytes.h"
#include "base/result.h"

struct sqlite3;
struct sqlite3_stmt;

namespace mythtrail::sync {

// Thrown when SQLite fails, since any statement can and none can go on. Replica::read and Replica::write turn
// it back into a Result.
class StorageFailure : public std::runtime_error {
 public:
  explicit StorageFailure(const Error& error) : std::runtime_error(error.message), code_(error.code) {}
  [[nodiscard]] Error error() const { return {code_, what()}; }

 private:
  ErrorCode code_;
};

// Marks a parameter as binary. A bare string is bound as text.
struct Binary {
  ByteView bytes;
};

// A running statement, and its current row: `for (auto rows = db.query(...); rows.next();) rows.get<T>(0)`.
class Rows {
 public:
  ~Rows();
  Rows(Rows&& other) noexcept;
  Rows& operator=(Rows&&) = delete;

  // Moves to the first or next row, if there is one.
  bool next();

  // T is an integer, bool, enum, FixedBytes, std::string, a ByteView (valid until next()), or an optional of
  // one of them, which is empty for NULL.
  template <typename T>
  [[nodiscard]] T get(int column) const {
    if constexpr (std::integral<T> || std::is_enum_v<T>) {
      return static_cast<T>(integer(column));
    } else if constexpr (requires(T value) { value.has_value(); }) {
      return is_null(column) ? T() : T(get<typename T::value_type>(column));
    } else if constexpr (requires { T::from(ByteView()); }) {
      return *T::from(sized(column, T::size));
    } else {
      return T(bytes(column));
    }
  }

  // The whole row in a form that is equal exactly for equal rows.
  [[nodiscard]] Bytes encoded() const;

 private:
  friend class Database;
  Rows(sqlite3_stmt* statement, std::vector<sqlite3_stmt*>& idle) : statement_(statement), idle_(&idle) {}

  template <typename... Values>
  void bind_all(const Values&... values) {
    [[maybe_unused]] int index = 0;
    (bind(++index, values), ...);
  }
  template <typename T>
  void bind(int index, const T& value) {
    if constexpr (std::integral<T> || std::is_enum_v<T>) {
      bind_integer(index, static_cast<std::int64_t>(value));
    } else if constexpr (requires { value.has_value(); }) {
      if (value) bind(index, *value);
    } else if constexpr (requires { value.view(); }) {
      bind_binary(index, value.view());
    } else if constexpr (std::same_as<T, Binary>) {
      bind_binary(index, value.bytes);
    } else {
      bind_text(index, value);
    }
  }
  void bind_integer(int index, std::int64_t value);
  void bind_binary(int index, ByteView value);
  void bind_text(int index, std::string_view value);

  [[nodiscard]] bool is_null(int column) const;
  [[nodiscard]] std::int64_t integer(int column) const;
  [[nodiscard]] ByteView bytes(int column) const;
  [[nodiscard]] ByteView sized(int column, std::size_t size) const;

  sqlite3_stmt* statement_;
  std::vector<sqlite3_stmt*>* idle_;  // Where the statement goes back to.
  bool borrows_ = false;              // Its parameters outlive it, and need no copy.
};

// Statements are prepared once per text, so values always go in as parameters. Not thread-safe.
class Database {
 public:
  // Opens `file`, which is made if it is missing. ":memory:" names no file.
  explicit Database(const std::filesystem::path& file);
  ~Database();
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;

  // Parameters are of the types that Rows::get gives, or Binary. They are copied.
  template <typename... Values>
  [[nodiscard]] Rows query(std::string_view sql, const Values&... values) {
    Rows rows = prepare(sql);
    rows.bind_all(values...);
    return rows;
  }

  // Runs one statement for its effect.
  template <typename... Values>
  void run(std::string_view sql, const Values&... values) {
    Rows rows = prepare(sql);
    rows.borrows_ = true;
    for (rows.bind_all(values...); rows.next();) {
    }
  }

  // Inserts `rows`, which have a value for each of the table's columns, many to a statement. Only for inside
  // a transaction that a StorageFailure ends, since a statement that fails keeps its earlier rows.
  template <typename... Values>
  void insert_all(std::string_view table, const std::vector<std::tuple<Values...>>& rows) {
    for (auto row = rows.begin(); row != rows.end();) {
      const std::ptrdiff_t count = rows_for_one_insert(rows.end() - row);
      Rows insert = prepare_insert(table, sizeof...(Values), count);
      int index = 0;
      for (const auto end = row + count; row != end; ++row)
        std::apply([&](const Values&... values) { (insert.bind(++index, values), ...); }, *row);
      insert.next();
    }
  }

  // The first column of the first row, if there is one and it is not NULL.
  template <typename T, typename... Values>
  [[nodiscard]] std::optional<T> value(std::string_view sql, const Values&... values) {
    Rows rows = prepare(sql);
    rows.borrows_ = true;
    rows.bind_all(values...);
    return rows.next() ? rows.get<std::optional<T>>(0) : std::nullopt;
  }

  // The first column of every row.
  template <typename T, typename... Values>
  [[nodiscard]] std::vector<T> column(std::string_view sql, const Values&... values) {
    std::vector<T> all;
    for (Rows rows = query(sql, values...); rows.next();) all.push_back(rows.get<T>(0));
    return all;
  }

  // Runs several statements without parameters.
  void script(const std::string& sql);

  // The rowid of the latest insert, and how many rows the latest statement changed.
  [[nodiscard]] std::int64_t last_row() const;
  [[nodiscard]] std::int64_t rows_changed() const;

  [[nodiscard]] bool in_transaction() const;
  // Whether another connection keeps this one from writing for all of `patience`. Not inside a transaction.
  [[nodiscard]] bool stays_locked(std::chrono::milliseconds patience);

  // Leaves the -wal and -shm files in place on closing. Opening needs them, and a full disk has no room for
  // new ones.
  void keep_side_files();

 private:
  Rows prepare(std::string_view sql);
  static std::ptrdiff_t rows_for_one_insert(std::ptrdiff_t rows_left);
  Rows prepare_insert(std::string_view table, std::size_t columns, std::ptrdiff_t rows);

  sqlite3* connection_ = nullptr;
  std::map<std::string, std::vector<sqlite3_stmt*>, std::less<>> idle_statements_;
};

}  // namespace mythtrail::sync
