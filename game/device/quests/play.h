// One run of this device's player, loaded for the length of one transaction.
#pragma once

#include "game/device/cards/fights.h"
#include "game/device/quests/editions.h"
#include "game/device/quests/stored_run.h"
#include "game/device/quests/whereabouts.h"
#include "game/rules/quest/graph.h"

namespace mythtrail::device {

class Play {
 public:
  // A run under way in a group is on the newest version, and any other on the one that it was last played on.
  static Result<Play> load(Device& device, sync::Database& db, const RunRow& row);
  // not_found if the player never started it.
  static Result<Play> latest(Device& device, sync::Database& db, const QuestRef& ref);

  [[nodiscard]] const RunId& id() const { return row_.id; }
  [[nodiscard]] const Edition& edition() const { return edition_; }
  [[nodiscard]] const quest::Quest& quest() const { return *edition_.quest; }
  [[nodiscard]] const quest::StationProgress& progress(const quest::Station& station) const {
    return run_.at(station.id);
  }
  [[nodiscard]] bool finished() const { return graph_.ending(run_) != nullptr; }
  [[nodiscard]] bool is_open(const quest::Station& station) const;
  [[nodiscard]] Result<RunState> state() const;

  // The station that `typed` names, if it is open or done.
  [[nodiscard]] Result<const quest::Station*> reachable(std::string_view typed) const;

  [[nodiscard]] Occasion occasion(const quest::Station& station) const;

  // The rest needs a transaction that writes.

  Whereabouts& whereabouts() { return whereabouts_; }
  void store_whereabouts(bool played) { whereabouts_.store(*db_, row_.id, played); }

  // Records that the player is at the station, unless that has been done. Refused if they are not.
  Result<> open(const quest::Station& station);

  // Logs the step, with all that follows from it: statistics, fights that no longer matter, the reward.
  Result<> commit(const quest::Step& step);

  // Does what follows from steps that two devices made apart, such as half a quiz each.
  Result<> catch_up();

 private:
  Play(Device& device, sync::Database& db, RunRow row, QuestVersion version, Edition edition, quest::Run run);

  // A step of this run, on this version, that says nothing yet.
  [[nodiscard]] pb::QuestStep heading() const;
  [[nodiscard]] StationState state_of(const quest::Station& station,
                                      const std::optional<geo::Fix>& player) const;
  [[nodiscard]] Error not_there(const quest::Station& station) const;
  Result<> count_deeds(const std::string& station);
  Result<> drop_needless_fights();
  Result<> settle();
  Result<> pay();

  Device* device_;
  sync::Database* db_;
  RunRow row_;
  QuestVersion version_;
  Edition edition_;
  quest::Graph graph_;
  quest::Run run_;
  Whereabouts whereabouts_;
};

// The origin of a quest's reward, the same for all its versions and runs.
[[nodiscard]] Bytes reward_origin(const QuestRef& ref);

// Whether the player is its author, or has published any version of it. Such a quest pays them nothing.
[[nodiscard]] bool is_own_quest(const sync::Replica& replica, sync::Database& db, const QuestRef& ref);

// The run and the station that Play::occasion stands for.
[[nodiscard]] std::optional<std::pair<RunId, std::string>> station_of(const Occasion& occasion);

}  // namespace mythtrail::device
