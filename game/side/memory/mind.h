// A memory that forgets: the computer's, and that of a simulated player.
#pragma once

#include "game/side/memory/match.h"

namespace mythtrail::memory {

// Chances in hundredths.
struct Recall {
  int notice = 100;  // To keep a card that is shown.
  int forget = 0;    // To lose it again, in each later turn.
};

struct Level {
  Recall recall;
  int skill = 0;  // What it scores against itself.
};

// The computer's easy, normal and hard.
inline constexpr std::array<Level, 3> levels{{{{40, 20}, 53}, {{70, 8}, 78}, {{96, 1}, 97}}};

// It knows only the cards that it is shown.
class Mind {
 public:
  Mind(Recall recall, Seat seat, std::uint64_t seed) : recall_(recall), seat_(seat), rng_(seed) {}

  // At the start of each round. With a preview, it notices a card a third as often as in play.
  void deal(const Match& match);
  // After each flip. When hurried, it notices its own cards two thirds as often.
  void watch(const Match& match, const Flip& flip);

  // Takes a pair if it knows one, and otherwise turns a card that it does not know.
  Spot choose(const Choice& choice);

 private:
  void see(Spot spot, Face face, int thirds_of_attention);

  Recall recall_;
  Seat seat_;
  Rng rng_;
  BySpot<std::optional<Face>> known_;
};

// Plays a whole game between two minds.
[[nodiscard]] Match play_out(Match match, const BySeat<Recall>& recalls, Rng& rng);

}  // namespace mythtrail::memory
