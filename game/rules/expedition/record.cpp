#include "game/rules/expedition/record.h"

#include "proto/game/expedition.pb.h"

namespace mythtrail::expedition {
namespace {

constexpr std::uint32_t first_pick_number = 1 << 16;
constexpr std::size_t max_record_bytes = 4 * max_steps;

std::uint32_t number_of(const Step& step) {
  const Pick* pick = std::get_if<Pick>(&step);
  return pick != nullptr ? first_pick_number + pick->place : std::get<fight::Move>(step).packed();
}

Step step_of(std::uint32_t number) {
  if (number >= first_pick_number) return Pick{number - first_pick_number};
  return fight::Move::unpack(static_cast<std::uint16_t>(number));
}

auto no_record() {
  return fail(ErrorCode::damaged, "This is not the record of an expedition.");
}

}  // namespace

Bytes record_of(const Run& run) {
  pb::ExpeditionRecord record;
  record.set_version(version);
  record.set_trail_seed(run.seeds().trail);
  record.set_luck_seed(run.seeds().luck);
  record.set_hero(run.hero().id);
  for (const Step& step : run.steps()) record.add_steps(number_of(step));
  return record.SerializeAsString();
}

Result<Replay> Replay::of(ByteView record) {
  pb::ExpeditionRecord stored;
  if (record.size() > max_record_bytes ||
      !stored.ParseFromArray(record.data(), static_cast<int>(record.size())) || stored.version() == 0) {
    return no_record();
  }
  if (stored.version() != version)
    return fail(ErrorCode::too_new, "This expedition was played with another version of Mythtrail.");
  const cards::Hero* hero = cards::find_hero(stored.hero());
  if (hero == nullptr || static_cast<std::size_t>(stored.steps_size()) > max_steps) return no_record();
  std::vector<Step> steps;
  for (const std::uint32_t number : stored.steps()) steps.push_back(step_of(number));
  return Replay(Run({stored.trail_seed(), stored.luck_seed()}, *hero), std::move(steps));
}

Result<> Replay::advance(std::size_t steps) {
  for (; steps > 0 && !done(); --steps) MT_TRY(run_.take(steps_[run_.steps().size()]));
  return {};
}

Result<Run> replayed(ByteView record) {
  MT_ASSIGN(Replay replay, Replay::of(record));
  MT_TRY(replay.advance());
  return replay.run();
}

}  // namespace mythtrail::expedition
