#include "game/device/results/report.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/text.h"
#include "game/device/names.h"
#include "game/device/profiles.h"
#include "game/device/quests/deleted_runs.h"
#include "game/device/quests/editions.h"
#include "game/device/quests/runs.h"
#include "game/device/results/grid.h"
#include "game/device/results/meetings.h"
#include "game/device/rights.h"
#include "game/device/team_notes.h"
#include "game/device/workshop.h"

namespace mythtrail::results {
namespace {

using device::PlayerId;
using device::RunResult;

Result<std::vector<Team>> teams_of(device::Device& device, const sync::Group& group,
                                   const std::vector<RunResult>& runs,
                                   const std::map<device::QuestRef, Played>& quests) {
  std::set<PlayerId> players(group.members.begin(), group.members.end());
  for (const PlayerId& leader : group.leaders) players.erase(leader);
  for (const RunResult& run : runs) players.insert(run.player);
  for (const auto& [ref, played] : quests) {
    for (const ReleasedPlacing& placing : played.release.placings) {
      if (group.is_member(placing.player)) players.insert(placing.player);
    }
  }

  MT_ASSIGN(const auto meetings, device::Meetings(device).latest(group.id));
  std::vector<Team> teams;
  for (const PlayerId& player : players) {
    // A player who waits to be let in sees their own run.
    const bool is_out =
        player == device.player() ? group.standing == sync::Standing::removed : !group.is_member(player);
    Team& team = teams.emplace_back(Team{.id = player, .leader = group.is_leader(player), .removed = is_out});
    MT_ASSIGN(team.profile, device::Profiles(device).of(group.id, player));
    MT_ASSIGN(team.pupils, device::TeamNotes(device).of(group.id, player));
    if (const auto met = meetings.find(player); met != meetings.end()) team.synced = met->second;
  }
  std::ranges::sort(teams, {}, [](const Team& team) { return folded(team.profile.name); });
  return teams;
}

Result<std::map<device::QuestRef, Played>> quests_played(device::Device& device, sync::Database& db,
                                                         const sync::Group& group,
                                                         const std::vector<RunResult>& runs) {
  std::map<device::QuestRef, Played> quests;
  for (const device::QuestRef& ref : device::quests_of_group(db, group.id)) {
    const Result<device::QuestVersion> version = device::newest_version(db, ref);
    if (version)
      quests[ref] = {*version, device::load_edition(db, ref, *version).value_or(device::Edition()).quest};
  }
  for (const RunResult& run : runs) quests[run.ref].runs.push_back(&run);
  for (auto& [ref, played] : quests) {
    played.supervised = device::supervises(group, device.player(), ref.author);
    MT_ASSIGN(played.release, Releases(device).of(ref));
  }
  return quests;
}

void note_doubts(sync::Database& db, const std::vector<Team>& teams, QuestReport& quest) {
  for (Row& row : quest.rows) {
    row.several_devices = device::played_on_several_devices(db, teams[row.team].id, quest.ref);
    row.deleted_steps = device::has_deleted_steps(db, teams[row.team].id, quest.ref);
  }
}

}  // namespace

std::optional<double> QuestionReport::mean() const {
  if (kind != quest::QuestionKind::smileys || teams == 0) return std::nullopt;
  std::size_t sum = 0;
  for (std::size_t index = 0; index < answers.size(); ++index)
    sum += (index + 1) * answers[index].teams.size();
  return std::round(10.0 * static_cast<double>(sum) / teams) / 10;
}

int QuestReport::teams_with(Status status) const {
  return static_cast<int>(
      std::ranges::count_if(rows, [&](const Row& row) { return row.counts && row.status == status; }));
}

int QuestReport::team_count() const {
  return static_cast<int>(std::ranges::count_if(rows, &Row::counts));
}

std::string doubts_about(const Team& team, const Row& row) {
  std::vector<std::string> doubts;
  if (team.removed) doubts.push_back(tr("removed from the group"));
  if (row.several_devices) doubts.push_back(tr("played on several devices"));
  if (row.deleted_steps) doubts.push_back(tr("an earlier attempt was deleted"));
  return device::listed(doubts);
}

Result<Report> load_report(device::Device& device, const device::GroupId& group) {
  return device.replica().read([&](sync::Database& db) -> Result<Report> {
    MT_ASSIGN(const sync::Group about, device.replica().group(group));
    MT_ASSIGN(const std::vector<RunResult> runs, device::Workshop(device).results(group));
    Report report{.group = about.charter.name};
    MT_ASSIGN(const auto quests, quests_played(device, db, about, runs));
    MT_ASSIGN(report.teams, teams_of(device, about, runs, quests));
    MT_ASSIGN(report.waiting, device::Waiting(device).list(group));
    for (const auto& [ref, played] : quests)
      note_doubts(db, report.teams, report.quests.emplace_back(report_on(ref, played, report.teams)));
    std::ranges::stable_sort(report.quests, {}, [](const QuestReport& quest) { return folded(quest.title); });
    return report;
  });
}

}  // namespace mythtrail::results
