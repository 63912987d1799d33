// Commands for a group's owner and leaders, about its people and its results.
#include "game/device/groups/profiles.h"
#include "game/device/groups/team_notes.h"
#include "game/device/results/report.h"
#include "tools/cli/commands/groups.h"
#include "tools/cli/commands/results/choosing.h"

namespace mythtrail::cli {
namespace {

Result<> admit_player(Call& call, device::Device& device, const device::Group& group) {
  MT_ASSIGN(const device::WaitingPlayer player, device::Waiting(device).find(group.id, call.text("PLAYER")));
  MT_TRY(device::Waiting(device).admit(group.id, player.id));
  MT_ASSIGN(const device::Group after, device::Groups(device).get(group.id));
  const bool is_member = after.is_member(player.id);
  call.json = {{"player", player.id.hex()}, {"name", player.profile.nickname()}, {"member", is_member}};
  call.say("The work of {} counts now. {}", player.profile.name,
           is_member ? "They are a member." : "They stay out of the group.");
  return {};
}

Result<> reject_player(Call& call, device::Device& device, const device::Group& group) {
  MT_ASSIGN(const device::WaitingPlayer player, device::Waiting(device).find(group.id, call.text("PLAYER")));
  MT_TRY(device::Waiting(device).reject(group.id, player.id));
  call.json = {{"player", player.id.hex()}, {"name", player.profile.nickname()}};
  call.say("The work of {} no longer waits. `group admit` undoes this.", player.profile.name);
  return {};
}

Result<> lead_group(Call& call, device::Device& device, const device::Group& group) {
  const bool leads = !call.has("--off");
  MT_ASSIGN(const device::Member member, device::Groups(device).find_member(group.id, call.text("PLAYER")));
  MT_TRY(device::Groups(device).set_leader(group.id, member.id, leads));
  call.json = {{"player", member.id.hex()}, {"name", member.profile.nickname()}, {"leader", leads}};
  if (leads) {
    call.say(
        "{} leads \"{}\" with you. Once their device has synced, they can fix its quests and read all "
        "results.",
        member.profile.name, group.charter.name);
  } else {
    call.say(
        "{} is no leader of \"{}\". They cannot read what a device writes once it has heard of this. What "
        "they published and this device has not got is no longer offered.",
        member.profile.name, group.charter.name);
  }
  return {};
}

Result<> rename_member(Call& call, device::Device& device, const device::Group& group) {
  MT_ASSIGN(const device::Member member, device::Groups(device).find_anyone(group.id, call.text("PLAYER")));
  MT_TRY(device::Profiles(device).rename(group.id, member.id, call.text("NAME")));
  MT_ASSIGN(const device::Profile shown, device::Profiles(device).of(group.id, member.id));
  call.json = {{"player", member.id.hex()}, {"name", shown.nickname()}};
  call.say("In \"{}\" they are now called {}.", group.charter.name, shown.name);
  return {};
}

Result<> note_team(Call& call, device::Device& device, const device::Group& group) {
  MT_ASSIGN(const device::Member member, device::Groups(device).find_anyone(group.id, call.text("PLAYER")));
  device::TeamNotes notes(device);
  if (call.has("NAMES")) MT_TRY(notes.set(group.id, member.id, call.text("NAMES")));
  MT_ASSIGN(const std::string pupils, notes.of(group.id, member.id));
  call.json = {{"player", member.id.hex()}, {"pupils", pupils}};
  call.say("{}: {}", member.profile.name, pupils.empty() ? "no names noted" : pupils);
  return {};
}

Result<> release_results(Call& call, device::Device& device, const device::Group& group) {
  MT_ASSIGN(const results::Report report, results::load_report(device, group.id));
  MT_ASSIGN(const results::QuestReport* quest, choose_quest(report, call.text("QUEST")));
  const bool both = !call.has("--ranking") && !call.has("--answers");
  results::Released what = quest->released;
  if (both || call.has("--ranking")) what.ranking = !call.has("--off");
  if (both || call.has("--answers")) what.answers = !call.has("--off");
  MT_TRY(results::Releases(device).set(quest->ref, what));
  call.json = {{"quest", quest->ref.id}, {"ranking", what.ranking}, {"answers", what.answers}};
  call.say(
      "After their next sync, the members {} the ranking of \"{}\" as it stands now, and {} its right "
      "answers.",
      what.ranking ? "see" : "do not see", quest->title, what.answers ? "see" : "do not see");
  return {};
}

}  // namespace

std::vector<Command> leading_commands() {
  const Parameter group{"GROUP", "Its name or id"};
  const Parameter player{"PLAYER", "Their name or id"};
  return {
      {{"group admit",
        "As the owner, let a waiting player in, or count a removed one's work",
        {group, player}},
       on_group<admit_player>},
      {{"group reject", "As the owner, turn a player's waiting work away", {group, player}},
       on_group<reject_player>},
      {{"group lead",
        "As the owner, make a member a leader",
        {group, player, {"[--off]", "Dismiss them instead"}}},
       on_group<lead_group>},
      {{"group rename",
        "As a leader, give a member another name for the whole group",
        {group, player, {"NAME", "An empty one gives them their own back"}}},
       on_group<rename_member>},
      {{"group note",
        "As a leader, note who is in a team, for your own exports",
        {group, player, {"[NAMES]", "Without it, the note is shown. An empty one clears it"}}},
       on_group<note_team>},
      {{"group release",
        "As a leader, let the members see a quest's ranking and right answers",
        {group,
         {"QUEST", "The quest's id or title"},
         {"[--ranking]", "Only the ranking"},
         {"[--answers]", "Only the right answers"},
         {"[--off]", "Take it back instead"}}},
       on_group<release_results>},
  };
}

}  // namespace mythtrail::cli
