// A match is what follows from the notes that its two players have made. Nothing else is shared, so two
// devices that hold the same notes show the same board, however long they were apart.
#pragma once

#include "game/side/geogame/ruleset.h"

namespace mythtrail::geogame {

inline constexpr Millis longest_match = std::chrono::hours(24 * 7);

struct Terms {
  const Ruleset* game = &tic_tac_toe;
  Millis sync{0};   // How long a player must stay after each move.
  Millis limit{0};  // Of a timed game.
  std::uint64_t seed = 0;

  bool operator==(const Terms&) const = default;
};

// "I did this, and nothing else since my last note." With neither a move nor `gives_up`, it says only that.
// Giving up at time 0 calls the match off.
struct Note {
  Millis at{0};
  std::optional<Move> move;
  bool gives_up = false;

  bool operator==(const Note&) const = default;
};

// Each player's, in the order in which they were written.
using Notes = PerSeat<std::vector<Note>>;

enum class Ruling : std::uint8_t {
  counts,
  too_soon,    // The sync time of the player's last move was not over.
  same_visit,  // Their last move was at this place.
  gone,        // The board does not allow it: as a rule, the rival was there first.
};

struct Claim {
  Seat seat = Seat::x;
  Millis at{0};
  Move move;
  Ruling ruling = Ruling::counts;

  bool operator==(const Claim&) const = default;
};

struct Ending {
  enum class Cause : std::uint8_t { board, time, given_up, called_off };

  Millis at{0};
  Cause cause = Cause::board;
  std::optional<Seat> winner;

  bool operator==(const Ending&) const = default;
};

struct Match {
  Terms terms;
  Board board;
  std::vector<Claim> claims;  // Up to the ending, in the order of their times.
  PerSeat<Millis> free_at;
  PerSeat<Place> last_place{start_place, start_place};
  PerSeat<Millis> heard_until{Millis(-1), Millis(-1)};
  std::optional<Ending> ending;

  // What the board and the rule of one move a visit allow, whatever the time.
  [[nodiscard]] std::vector<Move> moves(Seat seat, Place place) const;
  [[nodiscard]] Ruling rule_on(Seat seat, const Move& move, Millis at) const;
  [[nodiscard]] int moves_made() const;

  // Whether it has ended, and no note that is still to come can change that.
  [[nodiscard]] bool is_settled() const;
  // The note that the rival needs from `seat` before they can be sure of the ending.
  [[nodiscard]] std::optional<Note> confirmation(Seat seat) const;

  bool operator==(const Match&) const = default;
};

// Plays the notes in the order of their times. It takes any notes: one that is not later than its author's
// last is passed over, so nobody can claim in the past. The clock shows `now`, or the latest note if that is
// later.
[[nodiscard]] Match settle(const Terms& terms, const Notes& notes, Millis now = Millis(0));

}  // namespace mythtrail::geogame
