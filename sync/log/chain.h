// A log is a hash chain of sealed changes. It becomes a tree when two devices extend the same change.
#pragma once

#include <vector>

#include "base/result.h"
#include "sync/crypto/primitives.h"

namespace mythtrail::sync {

namespace pb {
class Log;
class Point;
}  // namespace pb

// Counts the changes of a log from 1.
using Position = std::uint64_t;

// A change, and with it all that came before. Position 0 is the log's origin.
struct Point {
  Position position = 0;
  Hash hash;

  auto operator<=>(const Point&) const = default;
};

// Short for a LogId: the start of its origin's hash.
using LogName = FixedBytes<struct LogNameTag, 16>;

struct LogId {
  SpaceId space;
  PlayerId author;
  WriterId writer;

  [[nodiscard]] Point origin() const;
  [[nodiscard]] LogName name() const { return recast<LogName>(origin().hash); }
  [[nodiscard]] bool in_home() const;

  // What the author signs to say that `head` is theirs.
  [[nodiscard]] Hash statement(const Point& head) const;

  bool operator==(const LogId&) const = default;
};

// The point after `parent`, for a change sealed with the key of `epochs`.
Point next_point(const Point& parent, ByteView epochs, ByteView sealed);

// Sealed changes are stored and sent packed: each after its length.
void pack(Bytes& packed, ByteView item);

// Takes one packed item off the front of `packed`. Empty, with nothing taken, if it is not all there.
std::optional<ByteView> take_packed(ByteView& packed);

// What stands before a packed item.
struct LengthPrefix {
  std::uint64_t length = 0;  // Of the item. UINT64_MAX if the prefix is no number.
  std::size_t bytes = 0;     // Of the prefix.
};
inline constexpr std::size_t longest_length_prefix = 10;
Bytes length_prefix(std::size_t length);
// Empty until all of it has come.
std::optional<LengthPrefix> read_length_prefix(ByteView packed);

struct Link {
  Point point;
  ByteView sealed;
  std::size_t end = 0;  // Where it ends in the packed bytes.
};

// Unpacks and hashes the changes that follow `parent`. Refuses what is not a whole run within the limits.
Result<std::vector<Link>> follow(const Point& parent, ByteView epochs, ByteView packed);

// For a message's `group` field, which is empty in the author's home.
std::optional<SpaceId> space_named(ByteView group, const PlayerId& author);

void encode(const LogId& log, pb::Log& message);
void encode(const Point& point, pb::Point& message);
Result<LogId> decode(const pb::Log& message);
Result<Point> decode(const pb::Point& message);

// The error for a message that breaks the format.
tl::unexpected<Error> malformed(std::string_view what);

}  // namespace mythtrail::sync
