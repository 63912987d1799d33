#include "client/screens/teach/editor/rehearsal.h"

#include "game/device/groups.h"
#include "game/device/workshop.h"

namespace mythtrail::screens::editor {

Result<std::unique_ptr<Rehearsal>> Rehearsal::begin(App& author, quest::Quest quest,
                                                    const quest::FileReader& files, geo::Point origin) {
  std::unique_ptr<Rehearsal> rehearsal(new Rehearsal(posix::Home(author.home.folder / "rehearsal"), origin));
  std::error_code left_by_a_crash;
  std::filesystem::remove_all(rehearsal->home_.folder(), left_by_a_crash);
  MT_ASSIGN(device::Device created, rehearsal->home_.create({.name = tr("Rehearsal")}));
  App& player = rehearsal->player_.emplace(author.stage, author.ports, ports::Home{rehearsal->home_.folder()},
                                           std::move(created), author.features, author.next_seed());
  MT_TRY(player.set_preferences(author.preferences()));

  quest.check_in = quest::Quest().check_in;
  MT_ASSIGN(const device::Group group, device::Groups(player.device).create(tr("Rehearsal")));
  MT_ASSIGN(const device::Published published,
            device::Workshop(player.device).publish(group.id, quest, files));
  rehearsal->ref_ = published.ref;
  MT_TRY(device::Quests(player.device).start(published.ref, {.origin = origin}));
  return rehearsal;
}

Rehearsal::~Rehearsal() {
  player_.reset();
  std::error_code next_time;
  std::filesystem::remove_all(home_.folder(), next_time);
}

Result<device::RunState> Rehearsal::go_to(const device::StationState& station) {
  const quest::Place* target = station.progress.opened ? quest::target_of(*station.station) : nullptr;
  device::Quests quests(player_->device);
  MT_TRY(quests.move({quest::locate(target != nullptr ? *target : station.station->at, origin_)}));
  return quests.visit(ref_, station.station->id);
}

}  // namespace mythtrail::screens::editor
