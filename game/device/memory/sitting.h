// Memory as a sitting between two devices.
#pragma once

#include "game/device/duels/sitting_rules.h"
#include "game/side/memory/match.h"
#include "game/side/memory/pictures.h"

namespace mythtrail::device {

inline constexpr std::string_view memory_game = "memory/1";
// Ten of this size fit into an opening.
inline constexpr std::size_t largest_sent_picture = turns::longest_opening / memory::pair_count - 64;

[[nodiscard]] SittingRules memory_sitting_rules();

[[nodiscard]] SittingTerms sitting_terms(const memory::Terms& terms);
// Empty unless they are within their limits.
[[nodiscard]] std::optional<memory::Terms> memory_terms_in(ByteView options);
[[nodiscard]] Bytes memory_opening(memory::Skill skill, const memory::Pictures& pictures = {});

[[nodiscard]] constexpr memory::Seat memory_seat(turns::Party party) {
  return party == turns::Party::a ? memory::Seat::a : memory::Seat::b;
}
[[nodiscard]] Bytes memory_move(memory::Spot spot);
// `move` is one of a Story.
[[nodiscard]] memory::Spot spot_in(ByteView move);
// Also deals the next round, which takes no move.
memory::Flip make_move(memory::Match& match, ByteView move);

// The game before its first move. The options were accepted.
[[nodiscard]] memory::Match memory_match(const turns::Start& start);
// Those of whoever invited. A built-in set stands in unless they are ten different ones, and for files when
// those are not `welcome`.
[[nodiscard]] memory::Pictures memory_pictures(const turns::Start& start, bool welcome);

}  // namespace mythtrail::device
