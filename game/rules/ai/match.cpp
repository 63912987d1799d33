#include "game/rules/ai/match.h"

#include <cmath>

namespace mythtrail::ai {
namespace {

using fight::Seat;

std::uint64_t seed_for(const Match& match, int game, std::string_view purpose) {
  return Rng::from(fmt::format("{} {} {}", match.seed, game, purpose)).next();
}

}  // namespace

Result<fight::Fight> Match::start(int game, fight::Events* events) const {
  const Seat starter = game % 2 == 0 ? Seat::a : Seat::b;
  return fight::Fight::start({decks, seed_for(*this, game, "chance"), {rules, starter}}, events);
}

Computer Match::player(int game, Seat seat, const Level& level) const {
  return {level, seed_for(*this, game, seat == Seat::a ? "a" : "b")};
}

void Score::add(const fight::State& end) {
  MT_CHECK(end.over());
  const std::optional<Seat> winner = end.winner();
  ++(winner ? wins[*winner] : draws);
  if (winner == end.starter()) ++first_seat_wins;
}

Result<Score> play(const Match& match, const fight::BySeat<Level>& levels, const Means& means) {
  Score score;
  for (int game = 0; game < match.games; ++game) {
    MT_ASSIGN(fight::Fight fight, match.start(game));
    Computer a = match.player(game, Seat::a, levels[Seat::a]);
    Computer b = match.player(game, Seat::b, levels[Seat::b]);
    play_out(fight, a, b, means);
    score.add(fight.state());
  }
  return score;
}

fight::State play_bare(const fight::Opening& opening, const fight::Faces& faces,
                       fight::BySeat<int> deck_sizes, const fight::BySeat<Level>& levels,
                       std::uint64_t seed) {
  Rng chance(seed);
  Computer a(levels[Seat::a], chance.next());
  Computer b(levels[Seat::b], chance.next());
  fight::State state = fight::deal(opening, deck_sizes, chance);
  while (!state.over()) {
    const fight::Move move =
        (state.to_move == Seat::a ? a : b).choose(fight::view_of(state, faces, state.to_move));
    fight::apply(state, faces, move, chance);
  }
  return state;
}

std::string spell_share(int wins, int games) {
  constexpr double z = 1.96;
  const double weight = games + z * z;
  const double centre = (wins + z * z / 2) / weight;
  const double spread = static_cast<double>(wins) * (games - wins) / games;
  const double reach = z * std::sqrt(spread + z * z / 4) / weight;
  return fmt::format("{:.1f}% ({:.1f} to {:.1f})", 100.0 * wins / games, 100 * std::max(0.0, centre - reach),
                     100 * (centre + reach));
}

}  // namespace mythtrail::ai
