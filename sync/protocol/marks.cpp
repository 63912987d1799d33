#include "sync/protocol/marks.h"

#include "sync/store/store.h"

namespace mythtrail::sync {
namespace {

constexpr int bits_after_prefix = 32;  // Of a name's first eight bytes.

// The first or the last name with this prefix.
LogName name_filled_with(LogPrefix prefix, char filling) {
  Bytes name = big_endian(static_cast<std::uint64_t>(prefix) << bits_after_prefix).copy();
  name.resize(sizeof prefix);
  name.resize(LogName::size, filling);
  return *LogName::from(name);
}

}  // namespace

LogPrefix prefix_of(const LogName& name) {
  return static_cast<LogPrefix>(from_big_endian(recast<Number>(name)) >> bits_after_prefix);
}

std::vector<Log> logs_with(Store& store, LogPrefix prefix) {
  std::vector<Log> logs;
  for (const LogName& name :
       store.db().column<LogName>("SELECT name FROM sync_logs WHERE name BETWEEN ? AND ?",
                                  name_filled_with(prefix, '\0'), name_filled_with(prefix, '\xff'))) {
    if (auto log = find_log(store, name)) logs.push_back(std::move(*log));
  }
  return logs;
}

void encode(const LogName& log, const Point& point, const Key& salt, pb::Mark& mark) {
  mark.set_log(static_cast<std::uint32_t>(prefix_of(log)));
  mark.set_position(point.position);
  mark.set_fingerprint(short_hash(salt, point.hash.view()));
}

std::optional<Marked> recognise(Store& store, const Scope& scope, const Key& salt, const pb::Mark& mark) {
  const Position position = mark.position();
  for (Log& log : logs_with(store, LogPrefix{mark.log()})) {
    if (!scope.has_logs(*log.space, Direction::in)) continue;
    const std::vector<Head> heads = heads_of(store, log.row);
    if (heads.empty() || position > heads.back().point.position) continue;
    for (Piece& piece : pieces_between(store, log.row, position, position)) {
      if (piece.head.position == position && short_hash(salt, piece.head.hash.view()) == mark.fingerprint())
        return Marked{std::move(log), std::move(piece)};
    }
  }
  return std::nullopt;
}

}  // namespace mythtrail::sync
