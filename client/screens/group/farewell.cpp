#include "client/screens/group/farewell.h"

#include "client/ui/dialog.h"
#include "game/device/groups.h"

namespace mythtrail::screens {
namespace {

void delete_group(App& app, const device::GroupId& group, device::UnsentWork unsent,
                  const ui::Action& on_deleted) {
  const Result<> erased = device::Groups(app.device).erase(group, unsent);
  if (erased) {
    app.stage.toast(tr("The group is gone from this device."));
    return on_deleted();
  }
  if (erased.error().code != ErrorCode::refused || unsent == device::UnsentWork::discard)
    return app.stage.report(erased.error());
  ui::ask(app.stage, {tr("Not synced yet"), erased.error().message, tr("Delete anyway"), Tone::red},
          [&app, group, on_deleted] { delete_group(app, group, device::UnsentWork::discard, on_deleted); });
}

}  // namespace

void ask_to_close_group(App& app, const device::GroupId& group) {
  ui::ask(app.stage,
          {tr("Close the group?"),
           tr("Everyone can still read it, but nobody can write in it or join it, ever again."), tr("Close"),
           Tone::red},
          [&app, group] { app.stage.check(device::Groups(app.device).close(group)); });
}

void ask_to_delete_group(App& app, const device::GroupId& group, const ui::Action& on_deleted) {
  ui::ask(app.stage,
          {tr("Delete the group?"),
           tr("Its nicknames, quests, results and chat are wiped from this device only. Other devices keep "
              "theirs until it is deleted there. You keep your cards and coins."),
           tr("Delete"), Tone::red},
          [&app, group, on_deleted] { delete_group(app, group, device::UnsentWork::refuse, on_deleted); });
}

}  // namespace mythtrail::screens
