#include "game/device/groups/waiting.h"

#include "base/text.h"
#include "game/device/groups/profiles.h"
#include "game/device/kinds.h"
#include "game/device/payload.h"
#include "game/device/quests/runs.h"
#include "proto/game/quest_log.pb.h"

namespace mythtrail::device {
namespace {

Result<> count_runs(sync::Replica& replica, const GroupId& group, WaitingPlayer& player) {
  std::map<Bytes, bool> finished;
  MT_TRY(replica.read_waiting(group, player.id, {kind::quest_step}, [&](const sync::Change& change) {
    const auto step = parsed<pb::QuestStep>(change.payload);
    if (const auto run = step ? RunId::from(group, *step) : std::nullopt)
      finished[run->key()] |= step->has_finish();
  }));
  player.runs = static_cast<int>(finished.size());
  for (const auto& [run, is_finished] : finished) player.finished_runs += is_finished ? 1 : 0;
  return {};
}

// Their profiles are in no view, which could have done this.
void tell_namesakes_apart(std::vector<WaitingPlayer>& players) {
  std::map<std::string, int> namesakes;
  for (const WaitingPlayer& player : players) ++namesakes[likeness_of(player.profile.name)];
  for (WaitingPlayer& player : players) {
    if (namesakes[likeness_of(player.profile.name)] > 1) player.profile.tell_apart(player.id);
  }
}

}  // namespace

std::string WaitingPlayer::amount() const {
  std::vector<std::string> parts;
  if (finished_runs > 0) parts.push_back(tr_n("{} finished run", "{} finished runs", finished_runs));
  if (runs > finished_runs)
    parts.push_back(tr_n("{} run under way", "{} runs under way", runs - finished_runs));
  parts.push_back(tr_n("{} change", "{} changes", static_cast<std::int64_t>(changes)));
  return listed(parts);
}

Result<std::vector<WaitingPlayer>> Waiting::list(const GroupId& group) {
  sync::Replica& replica = device_.replica();
  return replica.read([&](sync::Database&) -> Result<std::vector<WaitingPlayer>> {
    MT_ASSIGN(const Group about, replica.group(group));
    std::vector<WaitingPlayer> players;
    if (!about.is_leader(replica.player())) return players;
    for (const sync::WaitingWork& work : about.waiting) {
      MT_ASSIGN(Profile profile, Profiles(device_).of_waiting(group, work.player));
      players.push_back({work.player, std::move(profile), work.removed, work.changes});
      MT_TRY(count_runs(replica, group, players.back()));
    }
    tell_namesakes_apart(players);
    std::ranges::stable_sort(players, {},
                             [](const WaitingPlayer& player) { return folded(player.profile.name); });
    return players;
  });
}

Result<WaitingPlayer> Waiting::find(const GroupId& group, std::string_view typed) {
  MT_ASSIGN(const Group about, device_.replica().group(group));
  if (about.owner != device_.player())
    return fail(ErrorCode::refused, "Only the owner of \"{}\" can decide about waiting work.",
                about.charter.name);
  MT_ASSIGN(std::vector<WaitingPlayer> players, list(group));
  auto found = pick_player(players, typed, tr("waiting player"));
  if (found || found.error().code != ErrorCode::not_found) return found;
  for (const PlayerId& rejected : about.rejected) {
    MT_ASSIGN(Profile profile, Profiles(device_).of_waiting(group, rejected));
    players.push_back({rejected, std::move(profile)});
  }
  if (players.empty()) {
    return fail(ErrorCode::not_found, "Nobody is waiting in \"{}\". Sync with them, or import their bundle.",
                about.charter.name);
  }
  return pick_player(players, typed, tr("waiting player"));
}

std::string who_is_waiting(std::string_view group, const std::vector<WaitingPlayer>& players) {
  std::vector<std::string> entries;
  entries.reserve(players.size());
  for (const WaitingPlayer& player : players) {
    entries.push_back(player.removed ? tr("{} (removed; {})", player.profile.name, player.amount())
                                     : fmt::format("{} ({})", player.profile.name, player.amount()));
  }
  return tr("Work is waiting in \"{}\", and counts once its owner admits it: {}.", group, listed(entries));
}

}  // namespace mythtrail::device
