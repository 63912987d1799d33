// How logs are stored: as a tree of pieces, each a stretch of changes with no fork inside.
//
// The end of a piece is an *anchor* if it is signed, or the owner vouches for it. Every leaf is an anchor,
// and on any path the next anchor is at most one run away, so whatever is stored can be passed on.
#pragma once

#include <functional>

#include "sync/store/space.h"

namespace mythtrail::sync {

class Store;

struct Log {
  LogRow row{};
  LogId id;
  SpacePtr space;
};

struct Head {
  Point point;
  bool counted = false;

  auto operator<=>(const Head&) const = default;
};

// Whether it is offered to peers.
[[nodiscard]] inline bool is_passed_on(const Log& log, const Head& head) {
  return head.counted || log.space->carries(log.id.author);
}

// A piece without its changes.
struct Piece {
  PieceRow row{};
  Point parent;
  Point head;
  Bytes epochs;
  Bytes signature;
  bool counted = false;
  bool folded = false;
  std::size_t bytes = 0;

  [[nodiscard]] std::uint64_t length() const { return head.position - parent.position; }
};

std::optional<Log> find_log(Store& store, const LogName& name);
Log create_log(Store& store, const SpacePtr& space, const LogId& id);
std::vector<Log> logs_of(Store& store, const SpacePtr& space);

// Sorted.
std::vector<Head> heads_of(Store& store, LogRow log);
void add_head(Store& store, LogRow log, const Head& head);

// Calls `visit` with the pieces of a log, those that end latest first, until it returns false. A piece comes
// before its parent.
void visit_pieces_backwards(Store& store, LogRow log, const std::function<bool(const Piece&)>& visit);

// The pieces that have a change between these two positions.
std::vector<Piece> pieces_between(Store& store, LogRow log, Position first, Position last);

Bytes changes_of(Store& store, const Piece& piece);

// The changes on the way to `head`, which ends a piece, that come after the position `after`.
Bytes changes_between(Store& store, LogRow log, Position after, Point head);

// Unpacks stored changes, and checks that they hash to the piece's head.
std::vector<Link> links_of(const Piece& piece, ByteView changes);

// The piece that has the change at `point`.
std::optional<Piece> piece_with(Store& store, LogRow log, const Point& point);
// The same for a point that is known to be here.
Piece stored_piece(Store& store, const Log& log, const Point& point);

struct SealedChange {
  Bytes epochs;
  Bytes sealed;
};
// The change at `point`. In a log without a fork the position alone finds it, and nothing is hashed.
std::optional<SealedChange> sealed_change_at(Store& store, LogRow log, const Point& point);

[[nodiscard]] bool is_anchor(const Log& log, const Piece& piece);

// Makes `point`, which is in `piece`, the end of a piece, and returns that one.
Piece split(Store& store, LogRow log, const Piece& piece, const Point& point);

// Stores a piece whose parent ends another, and moves the log's heads and the space's counts.
void add_piece(Store& store, const Log& log, Piece& piece, ByteView changes);

}  // namespace mythtrail::sync
