#include "game/device/results/report.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/text.h"
#include "game/device/names.h"
#include "game/device/profiles.h"
#include "game/device/quests/editions.h"
#include "game/device/results/grid.h"
#include "game/device/results/meetings.h"
#include "game/device/workshop.h"

namespace mythtrail::results {
namespace {

using device::PlayerId;
using device::RunResult;

Result<std::vector<Team>> teams_of(device::Device& device, const sync::Group& group,
                                   const std::vector<RunResult>& runs) {
  std::set<PlayerId> players(group.members.begin(), group.members.end());
  players.erase(group.owner);
  for (const RunResult& run : runs) players.insert(run.player);

  MT_ASSIGN(const auto meetings, device::Meetings(device).latest(group.id));
  std::vector<Team> teams;
  std::map<std::string, int> namesakes;
  for (const PlayerId& player : players) {
    MT_ASSIGN(const device::Profile profile, device::Profiles(device).of(group.id, player));
    Team& team = teams.emplace_back(Team{player, profile, profile.name});
    if (const auto met = meetings.find(player); met != meetings.end()) team.synced = met->second;
    ++namesakes[folded(team.name)];
  }
  for (Team& team : teams) {
    if (namesakes[folded(team.name)] > 1) team.name += fmt::format(" ({})", device::short_id(team.id.hex()));
  }
  std::ranges::sort(teams, {}, [](const Team& team) { return folded(team.name); });
  return teams;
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

std::vector<const Row*> QuestReport::ranking() const {
  std::vector<const Row*> ranked;
  for (const Row& row : rows) {
    if (row.rank > 0) ranked.push_back(&row);
  }
  std::ranges::stable_sort(ranked, {}, &Row::rank);
  return ranked;
}

Result<Report> load_report(device::Device& device, const device::GroupId& group) {
  return device.replica().read([&](sync::Database& db) -> Result<Report> {
    MT_ASSIGN(const sync::Group about, device.replica().group(group));
    MT_ASSIGN(const std::vector<RunResult> runs, device::Workshop(device).results(group));
    Report report{.group = about.charter.name};
    MT_ASSIGN(report.teams, teams_of(device, about, runs));

    std::map<device::QuestRef, Played> quests;
    for (const device::QuestRef& ref : device::published_quests(db, device.replica().home())) {
      if (ref.space != group) continue;
      const Result<device::QuestVersion> version = device::newest_version(db, ref);
      if (!version) continue;
      quests[ref] = {*version, device::load_edition(db, ref, *version).value_or(device::Edition()).quest};
    }
    for (const RunResult& run : runs) quests[run.ref].runs.push_back(&run);
    for (const auto& [ref, played] : quests) report.quests.push_back(report_on(ref, played, report.teams));
    std::ranges::stable_sort(report.quests, {}, [](const QuestReport& quest) { return folded(quest.title); });
    return report;
  });
}

}  // namespace mythtrail::results
