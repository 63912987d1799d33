// How an application turns changes into tables that it can query.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "sync/ids.h"
#include "sync/store/database.h"

namespace mythtrail::sync {

// Says what a change's payload is. The application chooses the numbers.
enum class Kind : std::uint32_t {};

// A change's place in the order that every device agrees on: its Lamport counter (8 bytes, big-endian), then
// its hash. It is unique, and compares the same in C++ and as a BLOB in SQL.
using Order = FixedBytes<struct OrderTag, 40>;

// A change that counts: its author signed it, and was a member of the space.
struct Change {
  SpaceId space;
  PlayerId author;
  Order order;
  Kind kind{};
  ByteView payload;           // Whatever a member chose to write. Valid during the call only.
  bool by_owner = false;      // The author owns the group, or this is their home.
  bool by_publisher = false;  // By a leader, or the group's charter lets everyone publish.
  bool by_leader = false;     // The author leads the group, or did when the owner saw this change.
  WriterId writer;            // Differs between the author's devices, unless one is a copy of the other.
  std::uint64_t position =
      0;  // In the log of that author and writer. The branches of a fork share positions.
};

// The fields of a Change by which Replica::read_payload finds it again. A view that keeps them need not keep
// a second copy of the payload.
struct ChangeAddress {
  SpaceId space;
  PlayerId author;
  WriterId writer;
  std::uint64_t position = 0;
  Order order;
};

// Tables that are a function of the changes that this player can open, and of nothing else.
struct View {
  std::string name;

  // Raise it when `schema` or `fold` changes. The next open then rebuilds the tables from the logs, which is
  // also how changes of a kind that was unknown take effect.
  int version = 1;

  // Each table has a BLOB column `space`, holding the space of the changes that made the row, and no rowid
  // that shows. The engine deletes by that column when it folds a space anew, and compares rows in `verify`.
  std::vector<std::string> tables;
  std::string schema;  // The CREATE statements.

  std::vector<Kind> kinds;

  // Runs once for each change of those kinds, inside the transaction that stores it, in no particular order:
  // any order must give the same rows. It reads only this view's rows of the change's space, and ignores a
  // payload that it cannot understand.
  std::function<void(Database&, const Change&)> fold;

  // Those of `kinds` that a leader can still write once a group is closed.
  std::vector<Kind> kinds_after_closing;

  // The rest is for a view that gets changes by the thousand.

  // In place of `fold`, and under its rules: up to 256 changes of one log at a time, and at least one. With
  // Database::insert_all, their rows take less than half the time.
  std::function<void(Database&, std::span<const Change>)> fold_many;

  // Any of `tables` may be an SQL view of these, which are not compared, and so may stand for a long key by a
  // number of this replica's own. The engine deletes from those that have a column `space`, and their
  // triggers must see to the others.
  std::vector<std::string> inner_tables;
};

}  // namespace mythtrail::sync
