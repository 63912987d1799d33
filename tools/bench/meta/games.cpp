#include "tools/bench/meta/games.h"

#include <algorithm>
#include <atomic>

namespace mythtrail::bench::meta {

using fight::Seat;

Entrant Entrant::of(const cards::Deck& deck, cards::Rules rules) {
  return {fight::faces_of(deck, rules), static_cast<int>(deck.cards.size())};
}

Entrant Entrant::of(const Lineup& lineup, const Pool& pool) {
  Entrant entrant = of(cards::Deck{.hero = cards::heroes()[lineup.hero].id}, pool.rules);
  for (const int card : lineup.cards) entrant.faces.faces.at(entrant.size++) = pool.cards[card].face;
  return entrant;
}

std::vector<fight::State> Games::play(const std::vector<Pairing>& pairings,
                                      const fight::BySeat<ai::Level>& levels) {
  std::vector<fight::State> ends(pairings.size());
  const std::uint64_t first_seed = seeds_.next();
  std::atomic<std::size_t> next = 0;
  const auto job = [&](int /*core*/) {
    for (std::size_t game = next++; game < pairings.size(); game = next++) {
      const Entrant& a = *pairings[game][Seat::a];
      const Entrant& b = *pairings[game][Seat::b];
      ends[game] = ai::play_bare({rules_, game % 2 == 0 ? Seat::a : Seat::b}, {{a.faces, b.faces}},
                                 {{a.size, b.size}}, levels, Rng(first_seed + game).next());
    }
  };
  means_.run_side_by_side(means_.cores, job);
  played_ += std::ssize(pairings);
  return ends;
}

Tally Games::match(const Entrant& a, const Entrant& b, int games, const fight::BySeat<ai::Level>& levels) {
  return Tally::of(play(std::vector(games, Pairing{{&a, &b}}), levels));
}

Tally Tally::of(std::vector<fight::State> ends) {
  Tally tally;
  for (const fight::State& end : ends) tally.score.add(end);
  std::ranges::sort(ends, {}, &fight::State::turn);
  const auto quartile = [&](std::size_t which) {
    const int turns = ends[ends.size() * which / 4].turn;
    return turns / 2.0;
  };
  tally.turns_each = {quartile(1), quartile(2), quartile(3)};
  return tally;
}

}  // namespace mythtrail::bench::meta
