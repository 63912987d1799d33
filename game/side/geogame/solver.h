// Solves GeoTicTacToe by minimax, in which the next to move is whoever is free first.
//
// A free player at once picks an unmarked place and walks there without turning back. Reaching it unmarked
// marks it and costs the sync time; reaching it marked costs no wait. Within a millisecond arrivals come
// before choices, and X before O. A winner wants the fewest marks on the board, and a loser the most.
#pragma once

#include "game/side/geogame/tic_tac_toe.h"

namespace mythtrail::geogame {

struct Runner {
  Place place = start_place;  // Where they stand, or are going.
  Millis until{0};            // When they are free there, or get there.
  bool walking = false;
};

// Of a game that is not over.
struct Position {
  PerSeat<Squares> marks;
  PerSeat<Runner> runners;
};

struct Verdict {
  std::optional<Seat> winner;
  int depth = 0;  // The marks on the board at the end.

  bool operator==(const Verdict&) const = default;
};

// One walk of a line of play.
struct Leg {
  Seat seat = Seat::x;
  Place place = 0;
  Millis arrival{0};
  bool marks = false;
};

// It learns which moves to try first, so questions about like positions and sync times get quicker. No answer
// depends on what was asked before.
class Solver {
 public:
  explicit Solver(const Layout& layout);

  [[nodiscard]] Verdict solve(Millis sync, const Position& position = {});
  // Where `seat` should go, who is free and the next to choose. Of equally good places, the nearest.
  [[nodiscard]] Place best_goal(Millis sync, const Position& position, Seat seat);
  // The walks of a game in which both play their best, by the time of arrival.
  [[nodiscard]] std::vector<Leg> best_line(Millis sync, const Position& position = {});

  // How many choices it has looked at.
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

 private:
  struct Node;
  template <typename T>
  using ByPlace = std::array<T, most_places + 1>;

  [[nodiscard]] Node after_choice(Node node, int mover, Place goal) const;
  [[nodiscard]] int exact_value(const Node& node);
  [[nodiscard]] Place goal_that_keeps(const Node& node, int mover, int value);
  [[nodiscard]] bool reaches(Node node, int target);

  std::array<ByPlace<ByPlace<std::int64_t>>, 2> travel_{};
  ByPlace<std::array<Place, most_places>> nearest_first_{};
  std::vector<Place> last_refutation_;
  std::int64_t sync_ = 0;
  int last_value_ = 0;
  std::uint64_t nodes_ = 0;
};

}  // namespace mythtrail::geogame
