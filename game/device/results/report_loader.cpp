#include "game/device/results/report_loader.h"

#include <algorithm>
#include <set>

#include "base/text.h"
#include "game/device/groups/profiles.h"
#include "game/device/groups/rights.h"
#include "game/device/groups/team_notes.h"
#include "game/device/quests/deleted_runs.h"
#include "game/device/quests/editions.h"
#include "game/device/results/decisions.h"
#include "game/device/results/meetings.h"

namespace mythtrail::results {
namespace {

using device::PlayerId;
using device::RunResult;

Result<std::vector<Team>> teams_of(device::Device& device, const sync::Group& group,
                                   const std::set<PlayerId>& players) {
  MT_ASSIGN(const auto meetings, device::Meetings(device).latest(group.id));
  std::vector<Team> teams;
  for (const PlayerId& player : players) {
    Team& team = teams.emplace_back(Team{.id = player,
                                         .leader = group.is_leader(player),
                                         .removed = device::is_out(group, player, device.player())});
    MT_ASSIGN(team.profile, device::Profiles(device).of(group.id, player));
    MT_ASSIGN(team.pupils, device::TeamNotes(device).of(group.id, player));
    if (const auto met = meetings.find(player); met != meetings.end()) team.synced = met->second;
  }
  std::ranges::sort(teams, {}, [](const Team& team) { return folded(team.profile.name); });
  return teams;
}

}  // namespace

Result<std::optional<Report>> ReportLoader::work(const std::function<bool()>& has_time) {
  MT_CHECK(phase_ != Phase::done);
  return device_.replica().read([&](sync::Database& db) -> Result<std::optional<Report>> {
    do {
      MT_TRY(step(db));
    } while (phase_ != Phase::done && has_time());
    if (phase_ != Phase::done) return std::nullopt;
    std::ranges::stable_sort(report_.quests, {},
                             [](const QuestReport& quest) { return folded(quest.title); });
    return std::move(report_);
  });
}

Result<> ReportLoader::step(sync::Database& db) {
  switch (phase_) {
    case Phase::listing:
      phase_ = Phase::reading_releases;
      return list(db);
    case Phase::reading_releases:
      if (next_quest_ != quests_.end()) return read_next_release();
      next_quest_ = quests_.begin();
      phase_ = Phase::summing_up;
      return read_teams();
    case Phase::summing_up:
      if (next_quest_ != quests_.end()) {
        work_on_next_quest(db);
        return {};
      }
      phase_ = Phase::done;
      break;
    case Phase::done:
      break;
  }
  return {};
}

Result<> ReportLoader::list(sync::Database& db) {
  MT_ASSIGN(group_, device_.replica().group(group_id_));
  report_.group = group_.charter.name;
  for (const device::RunRow& row : device::readable_runs(db, group_, device_.player()))
    quests_[row.id.ref].rows.push_back(row);
  for (const device::QuestRef& ref : device::quests_of_group(db, group_id_)) {
    if (!quests_.contains(ref) && device::newest_version(db, ref)) quests_.try_emplace(ref);
  }
  next_quest_ = quests_.begin();
  return {};
}

Result<> ReportLoader::read_next_release() {
  auto& [ref, listed] = *next_quest_++;
  MT_ASSIGN(listed.release, Releases(device_).of(ref));
  return {};
}

Result<> ReportLoader::read_teams() {
  std::set<PlayerId> players(group_.members.begin(), group_.members.end());
  for (const PlayerId& leader : group_.leaders) players.erase(leader);
  for (const auto& [ref, listed] : quests_) {
    for (const device::RunRow& row : listed.rows) players.insert(row.player);
    for (const ReleasedPlacing& placing : listed.release.placings) {
      if (group_.is_member(placing.player)) players.insert(placing.player);
    }
  }
  MT_ASSIGN(report_.teams, teams_of(device_, group_, players));
  MT_ASSIGN(report_.waiting, device::Waiting(device_).list(group_id_));
  return {};
}

void ReportLoader::work_on_next_quest(sync::Database& db) {
  const auto& [ref, listed] = *next_quest_;
  if (runs_.size() < listed.rows.size()) return runs_.push_back(replays_.of(db, listed.rows[runs_.size()]));

  const Played played = played_of(db, ref, listed.release);
  for (Row& row : report_.quests.emplace_back(report_on(ref, played, report_.teams)).rows)
    row.deleted_steps = device::has_deleted_steps(db, report_.teams[row.team].id, ref);
  runs_.clear();
  ++next_quest_;
}

Played ReportLoader::played_of(sync::Database& db, const device::QuestRef& ref, const Release& release) {
  Played played{.newest = replays_.newest_version(db, ref),
                .quest = replays_.newest(db, ref),
                .supervised = device::supervises(group_, device_.player(), ref.author),
                .release = release};
  for (const RunResult& run : runs_) played.runs.push_back(&run);
  if (played.quest && (played.supervised || release.what.answers)) {
    played.decisions = load_decisions(db, ref, *played.quest, replays_.versions(db, ref),
                                      played.supervised ? std::nullopt : std::optional(device_.player()));
  }
  return played;
}

}  // namespace mythtrail::results
