#include "client/screens/teach/editor/rehearsal.h"

#include "client/screens/teach/workshop_ports.h"
#include "game/device/groups/groups.h"
#include "game/device/players.h"
#include "game/device/quests/rehearsing.h"
#include "game/device/quests/workshop.h"

namespace mythtrail::screens::editor {

Result<std::unique_ptr<Rehearsal>> Rehearsal::begin(App& author, quest::Quest quest,
                                                    const quest::FileReader& files, geo::Point origin) {
  ports::Folders& folders = workshop_ports(author).folders;
  const ports::Home home{author.home.folder / "rehearsal"};
  MT_TRY(folders.erase_home(home));  // A crash may have left one.
  std::unique_ptr<Rehearsal> rehearsal(new Rehearsal(folders, home, origin));
  MT_ASSIGN(device::Device created,
            device::create_player(author.ports.homes, home, {.name = tr("Rehearsal")}));
  App& player = rehearsal->player_.emplace(author.stage, author.ports, home, std::move(created),
                                           author.features, author.next_seed());
  MT_TRY(player.set_preferences(author.preferences()));
  MT_TRY(device::Settings(player.device).set(device::is_rehearsal, true));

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
  static_cast<void>(folders_.erase_home(home_));  // Or else the next rehearsal does.
}

Result<device::RunState> Rehearsal::go_to(const device::StationState& station) {
  const quest::Place* target = station.progress.opened ? quest::target_of(*station.station) : nullptr;
  device::Quests quests(player_->device);
  MT_TRY(quests.move({quest::locate(target != nullptr ? *target : station.station->at, origin_)}));
  return quests.visit(ref_, station.station->id);
}

}  // namespace mythtrail::screens::editor
