#include "game/rules/ai/computer.h"

#include "game/rules/ai/greedy.h"
#include "game/rules/ai/search.h"

namespace mythtrail::ai {

Computer::Computer(Level level, std::uint64_t seed)
    : level_(level), rng_(seed), search_(std::make_unique<Search>(level, rng_.next())) {}

Computer::~Computer() = default;
Computer::Computer(Computer&&) noexcept = default;
Computer& Computer::operator=(Computer&&) noexcept = default;

fight::Move Computer::choose(const fight::View& view, const Means& means) {
  MT_CHECK(view.seat == view.state.to_move && !view.state.over());
  if (level_.method == Level::Method::search) return search_->choose(view, means);
  if (level_.method == Level::Method::greedy) return greedy_move(view, rng_);
  if (level_.method == Level::Method::careless) return careless_move(view, rng_);
  const fight::MoveList moves = fight::legal_moves(view.state, view.faces);
  return moves[static_cast<int>(rng_.below(moves.size()))];
}

Effort Computer::effort() const {
  return search_->effort();
}

void play_out(fight::Fight& fight, Computer& a, Computer& b, const Means& means) {
  while (!fight.state().over()) {
    const fight::Seat seat = fight.state().to_move;
    Computer& player = seat == fight::Seat::a ? a : b;
    MT_CHECK(fight.play(player.choose(fight.view(seat), means)).has_value());
  }
}

}  // namespace mythtrail::ai
