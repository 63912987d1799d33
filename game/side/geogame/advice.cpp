#include "game/side/geogame/advice.h"

namespace mythtrail::geogame {
namespace {

class Planner {
 public:
  Planner(const Match& match, const Layout& layout, Seat seat)
      : terms_(match.terms),
        layout_(layout),
        seat_(seat),
        best_worth_(terms_.game->worth(match.board, seat)) {}

  struct Step {
    Board board;
    Place at = start_place;
    Place barred = start_place;  // The place of the last move.
    Millis free_at{0};
    Resources taken;  // By this plan, which never puts them down again.
    std::optional<Move> first;
  };

  void extend(const Step& step, int visits) {
    for (Place place = 0; place < terms_.game->places; ++place) {
      const Millis arrival = step.free_at + walking_time(metres_apart(layout_.at(step.at), layout_.at(place)),
                                                         layout_.speeds[seat_]);
      if (place == step.barred || (terms_.game->timed && arrival >= terms_.limit)) continue;
      for (const Move& move : terms_.game->moves(step.board, seat_, place)) {
        if (move.put && step.taken.has(*move.put)) continue;
        Step then{step.board, place, place, arrival + terms_.sync, step.taken, step.first.value_or(move)};
        then.board.apply(seat_, move);
        if (move.take) then.taken.add(*move.take);
        weigh(then);
        if (visits > 1) extend(then, visits - 1);
      }
    }
  }

  [[nodiscard]] std::optional<Move> best() const { return best_; }

 private:
  void weigh(const Step& step) {
    const int worth = terms_.game->worth(step.board, seat_);
    if (worth < best_worth_ || (worth == best_worth_ && step.free_at >= best_done_)) return;
    best_ = step.first;
    best_worth_ = worth;
    best_done_ = step.free_at;
  }

  const Terms& terms_;
  const Layout& layout_;
  Seat seat_;
  std::optional<Move> best_;
  int best_worth_;
  Millis best_done_{0};
};

}  // namespace

std::optional<Move> advise(const Match& match, const Layout& layout, const PerSeat<Runner>& runners,
                           Seat seat, int visits) {
  if (match.ending) return std::nullopt;
  if (match.terms.game == &tic_tac_toe) {
    const Position position{{marks_of(match.board, Seat::x), marks_of(match.board, Seat::o)}, runners};
    return match.moves(seat, Solver(layout).best_goal(match.terms.sync, position, seat)).at(0);
  }
  Planner planner(match, layout, seat);
  planner.extend({match.board, runners[seat].place, match.last_place[seat], runners[seat].until}, visits);
  return planner.best();
}

}  // namespace mythtrail::geogame
