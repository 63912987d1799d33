// Progress in the side games that a player chooses to show to a group's owner, such as a carer or a teacher.
// It travels in the group's log, sealed so that other members learn only that the player shares.
#pragma once

#include "game/device/device.h"

namespace mythtrail::device {

inline constexpr std::size_t most_shared_scores = 60;

struct GameProgress {
  std::string game;  // The name of a side::GameType.
  std::uint32_t played = 0;
  std::uint32_t won = 0;
  std::vector<std::int64_t> points;  // The latest, oldest first. Never empty.

  bool operator==(const GameProgress&) const = default;
};

struct MemberProgress {
  PlayerId player;
  Profile profile;
  std::vector<GameProgress> games;
};

class Sharing {
 public:
  explicit Sharing(Device& device) : device_(device) {}

  // What is shared: each game that this player has played.
  Result<std::vector<GameProgress>> mine();

  Result<bool> is_on(const GroupId& group);
  // Switching off hides the progress from the owner's screen. It cannot take back what their device has
  // received.
  Result<> switch_to(const GroupId& group, bool on);
  // Brings the owners who may see it up to date. It is due before a sync.
  Result<> announce();

  // For the owner: the present members who share, by name.
  Result<std::vector<MemberProgress>> shared_in(const GroupId& group);

  static sync::View view();

 private:
  Result<Bytes> latest_of(const GroupId& group, const PlayerId& player);
  Result<> send(const sync::Group& group, const std::vector<GameProgress>& games);

  Device& device_;
};

}  // namespace mythtrail::device
