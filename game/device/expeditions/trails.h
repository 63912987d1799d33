// The trails that a group shares, and their boards.
#pragma once

#include "game/device/device.h"
#include "game/device/registry.h"
#include "game/rules/expedition/record.h"

namespace mythtrail::device {

struct GroupTrail {
  GroupId group;
  sync::Order opening;  // Of the change that opened it. All zeros for the one that a group begins with.

  bool operator==(const GroupTrail&) const = default;
};

// Of a player's first try. All members meet the same enemies and offers, which nobody chose. Each has their
// own luck, so that one's record is of no use to another.
[[nodiscard]] expedition::Seeds seeds_of(const GroupTrail& trail, const PlayerId& player);

// What this device has found of a member's score. The numbers are stored, and are the order of a board.
enum class Finding : std::uint8_t {
  proven = 0,
  unchecked = 1,
  under_way = 2,
  other_version = 3,
  refuted = 4,
  unfinished = 5,  // The group was closed first, or the try was given up on another device.
};

struct BoardRow {
  PlayerId player;
  Profile profile;
  Finding finding = Finding::under_way;
  // Only if it is proven.
  int place = 0;  // From 1. Equal points share one.
  int points = 0;
  int wins = 0;
  std::string hero;
};

// A score that a member has sent.
struct Claim {
  GroupTrail trail;
  PlayerId player;
  sync::Order change;
  int points = 0;
  Bytes record;
};

// Plays a claim's record again, in slices of a few turns. It needs no Device, so it can be a job.
class ClaimCheck {
 public:
  explicit ClaimCheck(Claim claim) : claim_(std::move(claim)) {}

  // Does a slice, and returns whether there is a finding.
  bool work();
  [[nodiscard]] Finding finding() const { return finding_; }

 private:
  friend class Trails;
  [[nodiscard]] Finding next_finding();

  Claim claim_;
  std::optional<expedition::Replay> replay_;
  Finding finding_ = Finding::unchecked;
};

class Trails {
 public:
  explicit Trails(Device& device) : device_(device) {}

  // The earliest first. There is at least one.
  Result<std::vector<GroupTrail>> list(const GroupId& group);
  // Whoever may publish quests in a group may open a trail. The earlier ones can still be played.
  Result<bool> may_open(const GroupId& group);
  Result<GroupTrail> open(const GroupId& group);

  // Whether a try that this player began now would go on the board: only their first does, in an open group.
  Result<bool> next_try_counts(const GroupTrail& trail);
  // Whether this player has begun one, on any device, that can still go on the board.
  Result<bool> first_try_is_open(const GroupTrail& trail);
  // Ends it without a score, for when its device is lost. That stands even if the try is finished there.
  Result<> abandon_first_try(const GroupTrail& trail);
  // These two are for Expeditions. They tell the group of a try that counts, unless it is closed by now.
  Result<> note_beginning(const GroupTrail& trail);
  Result<> note_end(const GroupTrail& trail, const expedition::Run& run);

  // A row for everybody who has set out, the best first. It replays nothing. Whoever has begun first tries on
  // several devices is under way until all have ended, and then has the lowest of their scores.
  Result<std::vector<BoardRow>> board(const GroupTrail& trail);
  // The claim behind an unchecked row, if there is one. Only a member's lowest is ever replayed.
  Result<std::optional<Claim>> next_claim(const GroupTrail& trail);
  // Keeps the finding of a check that has one, on this device.
  Result<> keep(const ClaimCheck& check);

  static sync::View view();
  static LocalTable table();

 private:
  Device& device_;
};

}  // namespace mythtrail::device
