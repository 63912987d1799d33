// Transcripts in a group's log. They are changes and not blobs, because a fold has to read them.
#pragma once

#include "game/device/duels/duel_types.h"
#include "game/rules/duel/duel.h"

namespace mythtrail::device {

// Replaces what this player has written about that duel before.
Result<> append_proof(sync::Transaction& transaction, const GroupId& group, const DuelId& duel,
                      ByteView proof);

// Keeps a pb::DuelPiece in duel_pieces. Returns its duel, if it may change what is known of that.
std::optional<DuelId> fold_piece(sync::Database& db, const sync::Change& change);

// The transcripts of a duel that its own players wrote and that replay, so two at most.
struct Testimony {
  std::unique_ptr<duel::Replay> longest;  // Null if there is none.
  turns::Findings findings;               // Of both together.
  sync::Order order;                      // Of the first in the log.
};
[[nodiscard]] Testimony testimony_of(sync::Database& db, const GroupId& group, const DuelId& duel);

}  // namespace mythtrail::device
