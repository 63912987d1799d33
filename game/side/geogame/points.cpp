#include "game/side/geogame/points.h"

#include <algorithm>

#include "game/side/geogame/poker.h"

namespace mythtrail::geogame {

int points_for(const Match& match, Seat seat, Skill rival, bool hinted) {
  if (!match.ending) return 0;
  const Ending& ending = *match.ending;
  const bool drawn = !ending.winner && ending.cause != Ending::Cause::called_off;
  if (!drawn && ending.winner != seat) return 0;
  const int style = match.terms.game == &poker ? static_cast<int>(kind_of(match.board.carried[seat]))
                                               : most_places - std::max(match.moves_made(), 3);
  const bool earned = ending.cause != Ending::Cause::given_up;
  const int points = (drawn ? 30 : 100) * (static_cast<int>(rival) + 1) + (earned ? 10 * style : 0);
  return hinted ? points / 2 : points;
}

}  // namespace mythtrail::geogame
