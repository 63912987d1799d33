#include "client/screens/side/geogame/lobby_model.h"

#include "game/device/groups/groups.h"
#include "game/device/groups/profiles.h"
#include "game/device/groups/rights.h"
#include "game/side/geogame/sweep.h"

namespace mythtrail::screens {
namespace {

using geogame::Driver;
using geogame::Millis;

// A figure hurries where the clock waits for each choice, and leaves time to think where it does not.
constexpr Millis stroll_on_one_device{1400};
constexpr Millis stroll_on_two_devices{5000};

Millis shortest_walk(const geogame::Layout& layout) {
  return geogame::walking_time(geogame::closest_pair(layout).metres, geogame::walking_speed);
}

tl::unexpected<Error> no_fix_yet() {
  return fail(ErrorCode::refused,
              "Playing on foot needs GPS. Tap the position button to choose a receiver, and wait until it "
              "has found you.");
}

}  // namespace

GeoLobbyModel::GeoLobbyModel(device::Device& device, const geogame::Ruleset& game, std::optional<Goal> goal)
    : device_(device), goal_(std::move(goal)), setup_{.terms = {.game = &game}} {
  if (!goal_) {
    lay_out(geogame::usual_gap_metres);
    return;
  }
  const quest::GameTask& task = goal_->game();
  const quest::Quest& quest = *goal_->run().quest;
  needs_feet_ = quest.allows(quest::CheckIn::gps) && !quest.allows(quest::CheckIn::hand);
  origin_ = goal_->place();
  setup_.sums = task.option("sums") != 0;
  set_field(geogame::layout_at(goal_->place(), goal_->spots()), task.option("sync"),
            game.timed ? task.option("minutes") : 0);
}

void GeoLobbyModel::set_field(const geogame::Layout& layout, int sync_seconds, int minutes) {
  geogame::Terms& terms = setup_.terms;
  setup_.layout = device::as_offered(layout);
  if (!geogame::check(setup_.layout, terms.game->places)) return;  // Starting a match says why.
  terms.sync =
      sync_seconds > 0 ? std::chrono::seconds(sync_seconds) : geogame::usual_sync(*terms.game, setup_.layout);
  if (!terms.game->timed) return;
  terms.limit = minutes > 0 ? std::chrono::minutes(minutes) : geogame::usual_limit(layout, terms.sync);
}

void GeoLobbyModel::lay_out(int gap_metres) {
  gap_ = gap_metres;
  origin_.reset();
  set_field(geogame::usual_layout(setup_.terms.game->places, gap_metres), 0, 0);
}

void GeoLobbyModel::lay_out(const SpotPlan& plan) {
  gap_.reset();
  origin_ = plan.start;
  set_field(geogame::layout_at(plan.start, plan.spots), plan.sync_seconds, 0);
}

SpotPlan GeoLobbyModel::plan() const {
  SpotPlan plan{.game = std::string(side_name_of(*setup_.terms.game)), .start = origin()};
  for (const geo::Offset place : setup_.layout.places) plan.spots.push_back(geo::moved(origin(), place));
  if (!gap_) plan.sync_seconds = static_cast<int>(geogame::seconds_in(setup_.terms.sync));
  return plan;
}

Result<> GeoLobbyModel::refresh(const device::PositionState& receiver) {
  receiver_chosen_ = receiver.source.is_receiver();
  has_fix_ = receiver.leads();
  MT_ASSIGN(const auto fix, device::Quests(device_).position());
  position_ = fix ? fix->at : first_position;
  MT_ASSIGN(me_, device::Profiles(device_).mine());
  MT_ASSIGN(matches_, device::Geogames(device_).list());
  std::erase_if(matches_, [this](const device::GeoMatch& match) {
    return match.setup.terms.game != setup_.terms.game;
  });

  friends_.clear();
  MT_ASSIGN(const std::vector<device::Group> groups, device::Groups(device_).list());
  for (const device::Group& group : groups) {
    if (!device::may_write(group)) continue;
    MT_ASSIGN(const std::vector<device::Member> members, device::Groups(device_).members(group.id));
    for (const device::Member& member : members) {
      const bool busy = std::ranges::any_of(matches_, [&](const device::GeoMatch& match) {
        return match.rival == member.id && !geogame::settle(match.setup.terms, match.notes).ending;
      });
      if (!member.me && !busy && std::ranges::count(friends_, member.id, &Friend::id) == 0)
        friends_.push_back({group.id, group.charter.name, member.id, member.profile});
    }
  }
  return {};
}

std::vector<GeoLobbyModel::Computer> GeoLobbyModel::computers() const {
  std::vector<Computer> all{
      {geogame::Skill::easy, {tr("Trotter"), "piglet"}, tr("Easy: slow, and often lost.")},
      {geogame::Skill::medium, {tr("Whisker"), "stoat"}, tr("Medium: quick, but slips up.")},
      {geogame::Skill::hard, {tr("Skydart"), "falcon"}, tr("Hard: as fast as you, and sharp.")}};
  if (goal_) return {all.at(goal_->game().option("level") - 1)};
  return all;
}

device::Profile GeoLobbyModel::guest() {
  return {tr("A friend"), "elf-archer"};
}

Result<> GeoLobbyModel::set_on_foot(bool on) {
  if (needs_feet_) return fail(ErrorCode::refused, "This quest is played on foot.");
  if (on && !has_fix_) return no_fix_yet();
  wants_to_walk_ = on;
  return {};
}

Result<geogame::Setup> GeoLobbyModel::setup_for(bool walking, Millis stroll, std::uint64_t seed) const {
  if (walking && !has_fix_) return no_fix_yet();
  geogame::Setup setup = setup_;
  setup.terms.seed = seed;
  MT_TRY(geogame::check(setup));
  if (!walking)
    setup.tempo = static_cast<int>(
        std::clamp<std::int64_t>(shortest_walk(setup.layout) / stroll, 2, geogame::fastest_tempo));
  return setup;
}

Result<Outing> GeoLobbyModel::against(const Computer& computer, std::uint64_t seed) {
  MT_ASSIGN(const geogame::Setup setup, setup_for(on_foot(), stroll_on_one_device, seed));
  const Driver driver = on_foot() ? Driver::receiver : Driver::hand;
  return Outing(device_, geogame::Play(setup, origin(), {driver, Driver::computer}, computer.skill),
                {me_, computer.profile}, computer.skill);
}

Result<Outing> GeoLobbyModel::sharing_device(std::uint64_t seed) {
  MT_ASSIGN(const geogame::Setup setup, setup_for(false, stroll_on_one_device, seed));
  return Outing(device_, geogame::Play(setup, origin(), {Driver::hand, Driver::hand}), {me_, guest()}, {});
}

Result<> GeoLobbyModel::invite(const Friend& other, std::uint64_t seed) {
  MT_ASSIGN(const geogame::Setup setup, setup_for(on_foot(), stroll_on_two_devices, seed));
  MT_TRY(device::Geogames(device_).offer(other.group, other.id, setup));
  return {};
}

bool GeoLobbyModel::is_here(const device::GeoMatch& match) const {
  const auto same = [](geo::Offset a, geo::Offset b) { return geogame::metres_apart(a, b) < 0.1; };
  return std::ranges::equal(match.setup.layout.places, setup_.layout.places, same) &&
         (!needs_feet_ || match.setup.tempo == 1);
}

Result<Outing> GeoLobbyModel::join(const device::GeoMatch& match, device::WallTime now) {
  // Without a receiver, a figure walks a match on foot at a walker's pace.
  const bool has_receiver = has_fix_ || (match.start && receiver_chosen_);
  const bool walking = match.setup.tempo == 1 && (has_receiver || needs_feet_);
  if (walking && !has_receiver) return no_fix_yet();
  MT_TRY(device::Geogames(device_).begin(match.ref, is_here(match) ? origin() : position_, now));
  MT_ASSIGN(device::GeoSession session,
            device::GeoSession::open(device_, match.ref, walking ? Driver::receiver : Driver::hand, now));
  return Outing(device_, std::move(session), me_);
}

}  // namespace mythtrail::screens
