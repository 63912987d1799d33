#include "game/device/quests/stored_run.h"

#include <algorithm>
#include <utility>

#include "game/device/quests/editions.h"
#include "game/rules/quest/codec.h"
#include "proto/game/quest_log.pb.h"

namespace mythtrail::device {

std::shared_ptr<const quest::Quest> QuestVersions::get(sync::Database& db, const QuestVersion& version) {
  const auto [entry, is_new] = loaded_.try_emplace(version);
  if (is_new) entry->second = load_edition(db, ref_, version).value_or(Edition()).quest;
  return entry->second;
}

void QuestVersions::put(const QuestVersion& version, std::shared_ptr<const quest::Quest> quest) {
  loaded_.emplace(version, std::move(quest));
}

quest::Counterparts& QuestVersions::counterparts(sync::Database& db) {
  const auto is_unlinked = [&](const auto& entry) { return !linked_.contains(entry.first); };
  while (loaded_.size() > std::max<std::size_t>(linked_.size(), 1)) {
    const auto& [version, earlier] = *std::ranges::find_if(loaded_, is_unlinked);
    linked_.insert(version);
    if (!earlier) continue;
    for (const QuestVersion& fix : fixes_of(db, ref_, version)) {
      if (const auto later = get(db, fix)) counterparts_.add_fix(*earlier, *later);
    }
  }
  return counterparts_;
}

StoredRun::StoredRun(sync::Database& db, const RunRow& row) : last_version_(row.id.version) {
  // Any member can store a version, and might make up thousands. So one is loaded only if it was offered.
  std::vector<QuestVersion> offered;
  const auto may_move_to = [&](const QuestVersion& version) {
    if (offered.empty()) offered = offered_versions(db, row.id.ref);
    return std::ranges::count(offered, version) > 0;
  };
  constexpr std::size_t usual_steps = 64;
  steps_.reserve(usual_steps);
  versions_.reserve(usual_steps);
  bool started = false;
  std::vector<std::uint32_t> numbers;
  numbers.reserve(usual_steps);
  auto rows = db.query(
      "SELECT step, writer, number FROM quest_steps WHERE (space, player, run) = (?, ?, ?) ORDER BY ord",
      row.id.ref.space, row.player, sync::Binary{row.id.key()});
  pb::QuestStep message;
  while (rows.next()) {
    if (numbers.empty()) only_writer_ = rows.get<Bytes>(1);
    if (only_writer_ != rows.get<ByteView>(1)) only_writer_.reset();
    numbers.push_back(rows.get<std::uint32_t>(2));
    const auto bytes = rows.get<ByteView>(0);
    if (!message.ParseFromArray(bytes.data(), static_cast<int>(bytes.size()))) continue;
    last_version_ = QuestVersion::from(message.moved_to()).value_or(row.id.version);
    if (last_version_ != row.id.version && !may_move_to(last_version_)) last_version_ = row.id.version;
    if (message.has_start() && !std::exchange(started, true)) ring_entry_ = message.start().ring_entry();
    if (!message.has_at_station()) continue;
    if (Result<quest::Step> step = quest::decode(message.at_station())) {
      versions_.push_back(last_version_);
      steps_.push_back({.step = std::move(*step)});
    }
  }
  std::erase(numbers, 0U);
  std::ranges::sort(numbers);
  if (std::ranges::adjacent_find(numbers) != numbers.end()) only_writer_.reset();
}

quest::Run StoredRun::replay_on(const quest::Quest& quest, sync::Database& db, QuestVersions& versions) {
  for (std::size_t i = 0; i < steps_.size(); ++i) {
    const bool is_as_before = i > 0 && versions_[i] == versions_[i - 1];
    const quest::Quest* on = is_as_before ? steps_[i - 1].on : versions.get(db, versions_[i]).get();
    steps_[i].on = on != nullptr ? on : &quest;
  }
  quest::Run run = quest::replay(quest, steps_, versions.counterparts(db));
  run.ring_entry = ring_entry_;
  return run;
}

}  // namespace mythtrail::device
