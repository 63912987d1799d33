// Many fights between the same two players.
#pragma once

#include <cstdint>
#include <string>

#include "game/rules/ai/computer.h"

namespace mythtrail::ai {

// The players start in turn, seat a first. The seed decides everything else.
struct Match {
  fight::BySeat<cards::Deck> decks;
  cards::Rules rules = cards::Rules::classic;
  int games = 1;
  std::uint64_t seed = 0;

  // Games are counted from 0. A game is the same however many others there are.
  [[nodiscard]] Result<fight::Fight> start(int game, fight::Events* events = nullptr) const;
  [[nodiscard]] Computer player(int game, fight::Seat seat, const Level& level) const;
};

struct Score {
  fight::BySeat<int> wins;
  int draws = 0;
  int first_seat_wins = 0;  // Of whoever started.

  // Counts a fight that is over.
  void add(const fight::State& end);
  [[nodiscard]] int games() const { return wins[fight::Seat::a] + wins[fight::Seat::b] + draws; }

  bool operator==(const Score&) const = default;
};

// Refuses a deck that the rules forbid.
[[nodiscard]] Result<Score> play(const Match& match, const fight::BySeat<Level>& levels,
                                 const Means& means = {});

// Plays one fight with no record and no check of the decks, for a search over many. Returns its end.
[[nodiscard]] fight::State play_bare(const fight::Opening& opening, const fight::Faces& faces,
                                     fight::BySeat<int> deck_sizes, const fight::BySeat<Level>& levels,
                                     std::uint64_t seed);

// "62.0% (59.0 to 65.0)": the share of at least one game, with Wilson's 95% interval.
[[nodiscard]] std::string spell_share(int wins, int games);

}  // namespace mythtrail::ai
