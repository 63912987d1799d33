// The results of side games: the player's own history, and each group's leaderboards.
#pragma once

#include "game/device/device.h"

namespace mythtrail::device {

struct Score {
  std::string game;  // A side game's name, or that of one of its modes. At most 64 bytes.
  std::int64_t points = 0;
  bool won = false;
  bool ranked = false;  // The player's groups are told if it is their best.
  Bytes detail;         // The game's own. Read it as untrusted.

  bool operator==(const Score&) const = default;
};

struct GroupScore {
  PlayerId player;
  Profile profile;
  Score score;
};

inline constexpr int leaderboard_places = 15;

// The home holds every result. A group learns only a player's best ranked points, and what is posted to it.
class Scores {
 public:
  explicit Scores(Device& device) : device_(device) {}

  Result<> record(const Score& score);
  // This player's results from all of their devices, oldest first.
  Result<std::vector<Score>> history(std::string_view game);

  // Tells each open group of the best points that it has not heard of. It is due after a sync.
  Result<> announce();
  // The best first, and each player once. Of equal points the earlier lead.
  Result<std::vector<GroupScore>> leaderboard(const GroupId& group, std::string_view game);

  // Stores a whole result in `group`, where every member can read it.
  Result<> post(const GroupId& group, const Score& score);
  // All that members have posted or announced, oldest first.
  Result<std::vector<GroupScore>> posted(const GroupId& group, std::string_view game);

  static sync::View view();

 private:
  Device& device_;
};

}  // namespace mythtrail::device
