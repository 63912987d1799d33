// Round robins: each player meets each other once. To play a pairing, put the id in DuelOptions.
#pragma once

#include "game/device/duels/ladder.h"

namespace mythtrail::device {

inline constexpr std::size_t most_tournament_players = 64;

struct Pairing {
  Duellist a;
  Duellist b;
  std::optional<DuelResult> result;  // Their first duel in this tournament.
};

struct Tournament {
  TournamentId id;
  std::string name;
  // Nobody plays twice in a round, and with an odd number one rests. Rounds may be played in any order.
  std::vector<std::vector<Pairing>> rounds;
  std::vector<Rung> standings;
  bool finished = false;
};

class Tournaments {
 public:
  explicit Tournaments(Device& device) : device_(device) {}

  // For the group's owner, with 2 to most_tournament_players of its members.
  Result<TournamentId> start(const GroupId& group, std::string_view name,
                             const std::vector<PlayerId>& players);

  // The latest first. Whoever has been removed from the group is left out.
  Result<std::vector<Tournament>> list(const GroupId& group);

  static sync::View view();

 private:
  Device& device_;
};

}  // namespace mythtrail::device
