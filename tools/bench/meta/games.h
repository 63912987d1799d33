// Many fights between computer players, on as many cores as are lent.
#pragma once

#include <vector>

#include "game/rules/ai/match.h"
#include "tools/bench/meta/pool.h"

namespace mythtrail::bench::meta {

// A deck that is ready to play.
struct Entrant {
  fight::DeckFaces faces;
  int size = 0;

  static Entrant of(const cards::Deck& deck, cards::Rules rules);
  static Entrant of(const Lineup& lineup, const Pool& pool);
};

struct Tally {
  struct Quartiles {
    double lower = 0;
    double median = 0;
    double upper = 0;
  };

  ai::Score score;
  Quartiles turns_each;

  // Of at least one fight.
  static Tally of(std::vector<fight::State> ends);
  [[nodiscard]] int wins() const { return score.wins[fight::Seat::a]; }
};

class Games {
 public:
  using Pairing = fight::BySeat<const Entrant*>;

  Games(cards::Rules rules, const ai::Level& level, ai::Means means, std::uint64_t seed)
      : rules_(rules), level_(level), means_(std::move(means)), seeds_(seed) {}

  // The end of one fight for each pairing. The seats start in turn. The number of cores changes nothing.
  [[nodiscard]] std::vector<fight::State> play(const std::vector<Pairing>& pairings) {
    return play(pairings, {level_, level_});
  }
  [[nodiscard]] std::vector<fight::State> play(const std::vector<Pairing>& pairings,
                                               const fight::BySeat<ai::Level>& levels);

  [[nodiscard]] Tally match(const Entrant& a, const Entrant& b, int games) {
    return match(a, b, games, {level_, level_});
  }
  [[nodiscard]] Tally match(const Entrant& a, const Entrant& b, int games,
                            const fight::BySeat<ai::Level>& levels);

  [[nodiscard]] std::int64_t played() const { return played_; }

 private:
  cards::Rules rules_;
  ai::Level level_;
  ai::Means means_;
  Rng seeds_;
  std::int64_t played_ = 0;
};

}  // namespace mythtrail::bench::meta
