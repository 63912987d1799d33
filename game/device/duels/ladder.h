// A group's duels. Each result is a transcript that every device replays for itself, so all of this is the
// same on devices that hold the same changes. Only duels between two present members count.
#pragma once

#include "game/device/duels/duel_types.h"

namespace mythtrail::device {

inline constexpr int most_points_per_rival = 3;

struct Duellist {
  PlayerId id;
  Profile profile;

  bool operator==(const Duellist&) const = default;
};

struct Tally {
  int wins = 0;
  int losses = 0;
  int draws = 0;

  bool operator==(const Tally&) const = default;
};

struct Rung {
  int rank = 1;  // Equal points share one.
  Duellist player;
  int points = 0;
  Tally tally;

  bool operator==(const Rung&) const = default;
};

struct DuelResult {
  DuelId id;
  fight::BySeat<Duellist> players;
  std::optional<fight::Seat> winner;  // Empty in a draw.
  DuelEnding ending = DuelEnding::played_out;
  int turns = 0;
  std::optional<TournamentId> tournament;
  SeasonId season;

  bool operator==(const DuelResult&) const = default;
};

struct DuelReplay {
  DuelResult result;
  // As it ended, and empty if that was before the deal. Cards that were never played are blank.
  std::optional<fight::Fight> fight;
  fight::Events history;
};

// Someone who can be invited.
struct Rival {
  Duellist player;              // A stranger is named by the start of their id.
  std::vector<GroupId> groups;  // The open ones that the two share.
};

class Ladder {
 public:
  explicit Ladder(Device& device) : device_(device) {}

  // Every member, best first. A proven win is a point, up to most_points_per_rival against each rival.
  Result<std::vector<Rung>> standings(const GroupId& group, const SeasonId& season);
  // In the latest season.
  Result<std::vector<Rung>> standings(const GroupId& group);
  // From the side of `player`. These two are of all seasons, unless one is named.
  Result<Tally> head_to_head(const GroupId& group, const PlayerId& player, const PlayerId& rival,
                             const std::optional<SeasonId>& season = {});
  // The latest first.
  Result<std::vector<DuelResult>> results(const GroupId& group, const std::optional<SeasonId>& season = {});
  Result<DuelReplay> replay(const GroupId& group, const DuelId& duel);

  // Who the players of SyncState::online are, by name.
  Result<std::vector<Rival>> rivals(const std::vector<PlayerId>& online);

  static sync::View view();

 private:
  Device& device_;
};

// `players` ranked by those of `results` that are between two of them.
[[nodiscard]] std::vector<Rung> rank(const std::vector<Duellist>& players,
                                     const std::vector<DuelResult>& results);

}  // namespace mythtrail::device
