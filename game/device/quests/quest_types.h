// What the quest service hands out.
#pragma once

#include <memory>

#include "game/rules/geo/arrival.h"
#include "game/rules/quest/run.h"
#include "sync/ids.h"

namespace mythtrail::device {

// Names a quest through all its versions. A built-in quest is in the player's home, with the player as
// author.
struct QuestRef {
  sync::SpaceId space;
  sync::PlayerId author;
  std::string id;

  // A short name that tells apart quests with the same id, as in "clock-tower@1f0c9a2e77b04d13".
  [[nodiscard]] std::string key() const;

  auto operator<=>(const QuestRef&) const = default;
};

using QuestVersion = FixedBytes<struct QuestVersionTag, 16>;

enum class QuestStatus : std::uint8_t { not_started, started, finished };

struct QuestListing {
  QuestRef ref;
  std::shared_ptr<const quest::Quest> quest;  // The version of a run under way, or else the newest.
  bool built_in = false;
  bool ready = false;  // Ready for offline: all of its files are here.
  QuestStatus status = QuestStatus::not_started;
  int most_money = 0;                // What it pays for a run without a mistake; 0 once it has paid.
  std::optional<geo::Point> start;   // Empty for a quest that plays anywhere.
  std::vector<QuestVersion> rivals;  // Versions published without knowledge of the newest: see Workshop.
};

struct UnplayableQuest {
  QuestRef ref;
  Error why;
};

// A station that is open or done.
struct StationState {
  const quest::Station* station = nullptr;  // Inside RunState::quest.
  quest::StationProgress progress;
  std::optional<geo::Point> at;  // Empty while a quest that plays anywhere has no origin.
  std::optional<double> metres;  // From the player, if their position is known.
  std::optional<double> bearing;
  bool here = false;  // The player has arrived, so visit() will open it.

  // For a find that is opened and not done.
  bool at_target = false;  // visit() will complete it.
  double closeness = 0;    // For the eye: 0 far from the target, 1 there.
};

struct QuestReward {
  int money = 0;
  int boosters = 0;
  std::optional<cards::Card> card;

  bool operator==(const QuestReward&) const = default;
};

// A snapshot of this player's latest run of a quest.
struct RunState {
  QuestRef ref;
  std::shared_ptr<const quest::Quest> quest;
  std::uint32_t attempt = 1;
  quest::Run run;
  std::vector<StationState> open;  // In the quest's order.
  std::vector<StationState> done;  // In the order in which they were done.
  bool finished = false;
  sync::PlayerId team;                // This player, whose choices are shuffled by it.
  std::optional<QuestReward> reward;  // Once finished, and already paid. All zero if an earlier run paid.

  // Null unless it is open or done.
  [[nodiscard]] const StationState* find(std::string_view station) const;
};

enum class Verdict : std::uint8_t {
  right,
  wrong,     // Its progress says whether a try is left.
  taken,     // Nothing is said of it: it is an open question, or one with `feedback: later`.
  slip,      // Words where a number is wanted. Nothing was stored.
  too_late,  // The question takes no more answers. Nothing was stored.
};

struct Answered {
  Verdict verdict = Verdict::wrong;
  RunState state;

  [[nodiscard]] bool right() const { return verdict == Verdict::right; }
};

// What the author prints for one station.
struct StationCodes {
  std::string station;
  std::string code;
  std::string target;   // Only for a find: to be hidden at its target.
  std::string release;  // Completes the station for a team that is stuck.
};

// One run of one member, finished or not.
struct RunResult {
  sync::PlayerId player;
  QuestRef ref;
  QuestVersion version;  // On which it was last played.
  std::shared_ptr<const quest::Quest>
      quest;  // Null, with an empty run, if this device cannot read that version.
  std::uint32_t attempt = 1;
  quest::Run run;
  bool finished = false;
  std::optional<std::string> ending;  // The station at which it finished.
  std::optional<Bytes> only_writer;   // See StoredRun.
  bool has_no_gap = false;            // See Graph.

  // The newest version, whose key marks the run. That is `quest` if no newer one can be read.
  std::shared_ptr<const quest::Quest> current;
  std::optional<quest::Run> on_newer;  // The same run on `current`, unless that is `quest`.

  [[nodiscard]] const quest::Run& on_current() const { return on_newer ? *on_newer : run; }
};

}  // namespace mythtrail::device
