#include "client/screens/common/map/map_model.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/text.h"
#include "base/words.h"
#include "client/screens/common/map/group_quests.h"
#include "client/screens/common/map/position_words.h"
#include "game/device/cards/collection.h"
#include "game/device/groups/profiles.h"
#include "game/device/settings.h"

namespace mythtrail::screens {
namespace {

const device::Setting<std::string> followed_quest{"followed-quest"};
constexpr device::Setting<bool> first_steps_due{"first-steps", false};
constexpr double enemy_horizon_metres = 1500;

Result<geo::Fix> position_of(device::Device& device) {
  MT_ASSIGN(const auto fix, device::Quests(device).position());
  return fix.value_or(geo::Fix{first_position});
}

bool is_searched_for(const device::StationState& state) {
  return quest::target_of(*state.station) != nullptr && state.progress.opened &&
         state.progress.all_answered() && !state.at_target;
}

bool can_be_opened(const device::StationState& state) {
  return (state.here || state.progress.opened) && !is_searched_for(state);
}

bool lies_beyond(const device::RunState& run, double metres) {
  return std::ranges::all_of(run.open,
                             [&](const device::StationState& state) { return state.metres > metres; });
}

// As when a quest was begun by hand, and then a phone finds out where it really is.
bool is_left_in_another_town(const device::RunState& run, const device::PositionState& receiver) {
  constexpr double other_town_metres = 20'000;
  return receiver.source.kind == device::PositionSource::Kind::browser && receiver.leads() &&
         !receiver.on_probation && run.quest->anywhere && run.quest->allows(quest::CheckIn::gps) &&
         !run.open.empty() && lies_beyond(run, other_town_metres);
}

}  // namespace

Result<> MapModel::refresh(device::PositionState receiver) {
  receiver_ = std::move(receiver);
  MT_ASSIGN(profile_, device::Profiles(device_).mine());
  MT_ASSIGN(money_, device::Collection(device_).money());
  MT_ASSIGN(const geo::Fix player, position_of(device_));
  if (std::exchange(player_, player) != player && player.source == geo::Source::gps)
    walked_since_aiming_ = true;
  MT_ASSIGN(first_steps_, first_steps_are_due(device_));
  MT_ASSIGN(enemies_, device::Wanderers(device_).near(player_.at, enemy_horizon_metres));

  run_.reset();
  MT_ASSIGN(offers_, offers_turned_to(device_));
  if (!offers_.empty()) return {};
  MT_ASSIGN(auto runs, runs_to_follow(device_));
  if (!runs.empty()) run_ = std::move(runs.front());
  if (run_ && is_left_in_another_town(*run_, receiver_)) {
    MT_ASSIGN(run_, device::Quests(device_).bring_here(run_->ref));
  }
  if (run_) {
    const auto listing = device::Quests(device_).get(run_->ref);
    takes_codes_ = !listing || !listing->built_in;
    return {};
  }
  MT_ASSIGN(offers_, device::Quests(device_).list());
  std::erase_if(offers_, [](const device::QuestListing& listing) {
    return listing.status != device::QuestStatus::not_started;
  });
  MT_ASSIGN(auto set, quests_set(device_, offers_));
  if (!set.empty()) offers_ = std::move(set);
  return {};
}

const device::StationState* MapModel::goal() const {
  if (!run_ || run_->open.empty()) return nullptr;
  return &*std::ranges::min_element(run_->open, {}, [this](const device::StationState& state) {
    const bool arrived = walked_since_aiming_ && (state.progress.opened ? state.at_target : state.here);
    return std::tuple(!arrived, state.station->id != aim_, !can_be_opened(state), !is_searched_for(state),
                      state.metres);
  });
}

MapModel::Next MapModel::next() const {
  const device::StationState* state = goal();
  if (state == nullptr) return Next::choose_quest;
  if (can_be_opened(*state)) return Next::open;
  if (is_searched_for(*state)) return Next::search;
  return counts_position() ? Next::walk : Next::enter_code;
}

bool MapModel::walks_by_hand() const {
  if (run_ && takes_codes_ && run_->quest->allows(quest::CheckIn::code) &&
      receiver_.source.kind == device::PositionSource::Kind::code)
    return false;
  return !receiver_.leads() || (run_ && !run_->quest->allows(quest::CheckIn::gps));
}

bool MapModel::counts_position() const {
  if (!run_) return true;
  return walks_by_hand() ? run_->quest->allows(quest::CheckIn::hand)
                         : receiver_.leads() && run_->quest->allows(quest::CheckIn::gps);
}

void MapModel::aim_at(std::string station) {
  aim_ = std::move(station);
  walked_since_aiming_ = false;
}

Result<> MapModel::move_to(geo::Point place) {
  walked_since_aiming_ = true;
  return device::Quests(device_).move({place});
}

Result<device::RunState> MapModel::open_goal() {
  // The first steps end once the player has walked to a station and opened it.
  if (first_steps_ && !run_->done.empty()) MT_TRY(set_first_steps(device_, false));
  aim_at(goal()->station->id);
  return device::Quests(device_).visit(run_->ref, aim_);
}

Result<device::Quests::Entered> MapModel::enter_code(std::string_view typed) {
  if (!run_) return fail(ErrorCode::refused, "The quest is over, so it takes no more codes.");
  device::Quests quests(device_);
  MT_ASSIGN(auto entered, quests.enter_code(run_->ref, typed));
  MT_ASSIGN(entered.state, quests.visit(run_->ref, entered.station));
  // Without a receiver, a code is the only news of where the player is.
  const device::StationState& station = *entered.state.find(entered.station);
  if (!receiver_.leads() && station.here && station.at) MT_TRY(quests.move({*station.at}));
  aim_at(entered.station);
  return entered;
}

Result<device::SavedFight> MapModel::challenge(const device::Encounter& enemy, std::uint64_t seed) {
  if (!receiver_.leads() && !enemy.in_reach(player_)) {
    MT_TRY(move_to(enemy.at));
    player_ = {enemy.at};
  }
  return device::Wanderers(device_).challenge(enemy, player_, seed);
}

Result<> follow_quest(device::Device& device, const device::QuestRef& ref,
                      const device::PositionState& receiver) {
  MT_ASSIGN(const geo::Fix player, position_of(device));
  using enum device::PositionState::Phase;
  const bool by_hand = !receiver.source.is_receiver() || receiver.phase == ended || receiver.phase == refused;
  const bool knows_place = by_hand || (receiver.leads() && !receiver.on_probation);
  device::Quests quests(device);
  MT_TRY(quests.start(ref, {.again = true, .origin = knows_place ? std::optional(player.at) : std::nullopt}));
  if (by_hand) MT_TRY(quests.move({player.at}));
  MT_TRY(stop_turning_to_group(device));
  return device::Settings(device).set(followed_quest, ref.key());
}

Result<std::vector<device::RunState>> runs_to_follow(device::Device& device) {
  MT_ASSIGN(auto runs, device::Quests(device).active());
  MT_ASSIGN(const std::string followed, device::Settings(device).get(followed_quest));
  std::stable_partition(runs.begin(), runs.end(),
                        [&](const device::RunState& run) { return run.ref.key() == followed; });
  return runs;
}

bool is_astray(const device::RunState& run) {
  constexpr double long_walk_metres = 500;
  return run.quest->anywhere && lies_beyond(run, long_walk_metres);
}

std::string target_id(const std::vector<device::QuestListing>& all, const device::QuestListing& listing) {
  const auto namesakes = std::ranges::count(
      all, listing.ref.id,
      [](const device::QuestListing& other) -> const std::string& { return other.ref.id; });
  return "quest-" + folded(namesakes > 1 ? listing.ref.key() : listing.ref.id);
}

Result<bool> first_steps_are_due(device::Device& device) {
  return device::Settings(device).get(first_steps_due);
}

Result<> set_first_steps(device::Device& device, bool on) {
  return device::Settings(device).set(first_steps_due, on);
}

std::string spell_distance(double metres) {
  if (metres < 999.5) return tr("{:.0f} m", metres);
  return tr("{} km", decimal(metres / 1000, metres < 9950 ? 1 : 0));
}

std::string way_to(const device::StationState& station) {
  if (!station.metres || !station.bearing) return tr("Waiting to know where you are.");
  return tr("{} to the {}", spell_distance(*station.metres), spell_bearing(*station.bearing));
}

}  // namespace mythtrail::screens
