// Naming a change to a peer that has it, in a third of the bytes that a log's name and a point take.
#pragma once

#include "proto/sync/live.pb.h"
#include "sync/protocol/offers.h"
#include "sync/store/pieces.h"

namespace mythtrail::sync {

// The start of a log's name. Several logs may share it.
enum class LogPrefix : std::uint32_t {};

[[nodiscard]] LogPrefix prefix_of(const LogName& name);
std::vector<Log> logs_with(Store& store, LogPrefix prefix);

// `salt` is the connection's, so that nobody can prepare two changes with one mark.
void encode(const LogName& log, const Point& point, const Key& salt, pb::Mark& mark);

struct Marked {
  Log log;
  Piece piece;  // It ends with the change.
};

// Only among the logs that `scope` takes in, so a peer cannot probe for others. A change in the middle of a
// piece is not recognised.
std::optional<Marked> recognise(Store& store, const Scope& scope, const Key& salt, const pb::Mark& mark);

}  // namespace mythtrail::sync
