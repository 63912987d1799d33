// Playing a draft as a throwaway player in a throwaway group, so that all runs by the real rules and screens
// and nothing reaches the author's own log.
#pragma once

#include "client/screens/common/app.h"
#include "game/device/quests/quests.h"
#include "game/ports/folders.h"
#include "game/rules/quest/quest_file.h"

namespace mythtrail::screens::editor {

class Rehearsal {
 public:
  // `origin` is as for quest::locate.
  static Result<std::unique_ptr<Rehearsal>> begin(App& author, quest::Quest quest,
                                                  const quest::FileReader& files, geo::Point origin);
  ~Rehearsal();
  Rehearsal(const Rehearsal&) = delete;
  Rehearsal& operator=(const Rehearsal&) = delete;

  // For the screens of stations, fights and games.
  App& player() { return *player_; }
  Result<device::RunState> run() { return device::Quests(player_->device).state(ref_); }
  // Walks to an open station and opens it or, if it is a riddle that has been read, to its target.
  Result<device::RunState> go_to(const device::StationState& station);

 private:
  Rehearsal(ports::Folders& folders, ports::Home home, geo::Point origin)
      : folders_(folders), home_(std::move(home)), origin_(origin) {}

  ports::Folders& folders_;
  ports::Home home_;
  geo::Point origin_;
  std::optional<App> player_;
  device::QuestRef ref_;
};

}  // namespace mythtrail::screens::editor
