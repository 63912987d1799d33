#include "client/screens/play/people/member_actions.h"

#include "client/ui/dialog.h"
#include "game/device/groups/profiles.h"
#include "game/device/groups/team_notes.h"
#include "game/device/groups/warnings.h"

namespace mythtrail::screens {

void ask_to_rename(App& app, const device::GroupId& group, const device::Member& member,
                   const ui::Action& on_renamed) {
  ui::prompt(app.stage,
             {tr("Rename"),
              tr("What shall the whole group call {}? Leave it empty to give them their own nickname back.",
                 member.profile.name),
              tr("Rename")},
             "", [&app, group, id = member.id, on_renamed](const std::string& name) -> Result<> {
               MT_TRY(device::Profiles(app.device).rename(group, id, name));
               if (on_renamed) on_renamed();
               return {};
             });
}

void ask_for_pupils(App& app, const device::GroupId& group, const device::Member& member,
                    const std::string& noted) {
  ui::prompt(app.stage,
             {tr("Who is in this team?"),
              tr("Only you can read these names. They stand beside {} in your results and saved files.",
                 member.profile.name),
              tr("Save")},
             noted, [&app, group, id = member.id](const std::string& names) {
               return device::TeamNotes(app.device).set(group, id, names);
             });
}

void ask_to_appoint(App& app, const device::GroupId& group, const device::Member& member) {
  ui::ask(
      app.stage,
      {tr("Make them a leader?"),
       tr("{} will read every team's results and every answer key, and can fix quests, invite and rename. "
          "Anybody can take any nickname, so make sure that this is your colleague.",
          member.profile.name),
       tr("Make leader"), Tone::red},
      [&app, group, id = member.id] {
        app.stage.check(device::Groups(app.device).set_leader(group, id, true));
      });
}

void ask_to_dismiss(App& app, const device::GroupId& group, const device::Member& member) {
  ui::ask(app.stage,
          {tr("Dismiss this leader?"),
           tr("{} stays a member, and cannot read what a team plays once its device has heard of this. They "
              "may still know the answers and codes.",
              member.profile.name),
           tr("Dismiss"), Tone::red},
          [&app, group, id = member.id] {
            app.stage.check(device::Groups(app.device).set_leader(group, id, false));
          });
}

void ask_to_remove(App& app, const device::GroupId& group, const device::Member& member) {
  const Result<std::string> warning = device::removal_warning(app.device, group, member);
  if (!app.stage.check(warning)) return;
  ui::ask(app.stage, {tr("Remove {}?", member.profile.name), *warning, tr("Remove"), Tone::red},
          [&app, group, id = member.id] { app.stage.check(device::Groups(app.device).remove(group, id)); });
}

}  // namespace mythtrail::screens
