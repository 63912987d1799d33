#include "game/device/quests/play.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "game/device/cards/collection.h"
#include "game/device/payload.h"
#include "game/device/quests/rehearsing.h"
#include "game/rules/files/faults.h"
#include "game/rules/quest/codec.h"
#include "game/rules/quest/reward.h"
#include "proto/game/quest_log.pb.h"

namespace mythtrail::device {
namespace {

// The eye is shut half as far again from the target as the riddle is, and wide open within the radius.
double closeness(double metres, double riddle_metres, double radius) {
  return std::clamp(1 - (metres - radius) / std::max(1.5 * riddle_metres - radius, radius), 0.0, 1.0);
}

std::string ways_to_check_in(const quest::Quest& quest) {
  std::vector<std::string> ways;
  if (quest.allows(quest::CheckIn::gps)) ways.emplace_back(tr("walk there with GPS"));
  if (quest.allows(quest::CheckIn::hand)) ways.emplace_back(tr("move there by hand"));
  if (quest.allows(quest::CheckIn::code)) ways.emplace_back(tr("enter its printed code"));
  return tr("To check in, {}.", fmt::join(ways, tr(", or ")));
}

}  // namespace

Bytes reward_origin(const QuestRef& ref) {
  return fmt::format("quest/{}{}{}/", ref.space.view(), ref.author.view(), ref.id);
}

bool is_own_quest(const sync::Replica& replica, sync::Database& db, const QuestRef& ref) {
  if (ref.space == replica.home()) return false;  // It is built in.
  return ref.author == replica.player() ||
         db.value<bool>("SELECT TRUE FROM quest_pieces WHERE (space, author, quest, signer) = (?, ?, ?, ?)",
                        ref.space, ref.author, ref.id, replica.player())
             .has_value();
}

Occasion Play::occasion(const quest::Station& station) const {
  pb::QuestStep name = id().heading();
  name.mutable_at_station()->set_station(station.id);
  return Occasion::station(id().ref.space.copy() + name.SerializeAsString());
}

std::optional<std::pair<RunId, std::string>> station_of(const Occasion& occasion) {
  const ByteView key = occasion.key;
  const auto space = sync::SpaceId::from(key.substr(0, sync::SpaceId::size));
  if (occasion.kind != Occasion::Kind::station || !space) return std::nullopt;
  const auto name = parsed<pb::QuestStep>(key.substr(sync::SpaceId::size));
  const std::optional<RunId> run = name ? RunId::from(*space, *name) : std::nullopt;
  if (!run) return std::nullopt;
  return std::pair(*run, name->at_station().station());
}

Play::Play(Device& device, sync::Database& db, RunRow row, QuestVersion version, Edition edition,
           quest::Run run)
    : device_(&device),
      db_(&db),
      row_(std::move(row)),
      version_(version),
      edition_(std::move(edition)),
      graph_(quest()),
      run_(std::move(run)),
      whereabouts_(db, row_.id, quest()) {}

Result<Play> Play::load(Device& device, sync::Database& db, const RunRow& row) {
  const QuestRef& ref = row.id.ref;
  const bool is_built_in = ref.space == device.replica().home();
  StoredRun stored(db, row);
  QuestVersion version = stored.last_version();
  if (!is_built_in && !row.finished) version = newest_version(db, ref).value_or(version);
  Result<Edition> edition = load_edition_to_play(device.replica(), db, ref, version);
  // A fix that this device cannot read must not stop the team.
  if (!edition && std::exchange(version, stored.last_version()) != stored.last_version())
    edition = load_edition_to_play(device.replica(), db, ref, version);
  MT_TRY(edition);
  if (is_built_in) edition = in_players_language(*edition);

  QuestVersions versions(ref);
  versions.put(version, edition->quest);
  quest::Run run = stored.replay_on(*edition->quest, db, versions);
  return Play(device, db, row, version, std::move(*edition), std::move(run));
}

pb::QuestStep Play::heading() const {
  pb::QuestStep step = id().heading();
  if (version_ != id().version) step.set_moved_to(version_.copy());
  return step;
}

Result<Play> Play::latest(Device& device, sync::Database& db, const QuestRef& ref) {
  const std::optional<RunRow> row = latest_run(db, device.player(), ref);
  if (!row)
    return fail(ErrorCode::not_found, "You have not started {}. Start it first.", files::quoted(ref.id));
  return load(device, db, *row);
}

bool Play::is_open(const quest::Station& station) const {
  const std::vector<const quest::Station*> open = graph_.open(run_);
  return std::find(open.begin(), open.end(), &station) != open.end();
}

Result<const quest::Station*> Play::reachable(std::string_view typed) const {
  const std::string wanted = folded(typed);
  const auto station = std::find_if(quest().stations.begin(), quest().stations.end(),
                                    [&](const quest::Station& each) { return folded(each.id) == wanted; });
  const bool exists = station != quest().stations.end();
  if (exists && (progress(*station).done || is_open(*station))) return &*station;

  std::vector<std::string_view> open;
  for (const quest::Station* each : graph_.open(run_)) open.emplace_back(each->id);
  const std::string remedy = open.empty() ? tr("The quest is finished: start it again to play on.")
                                          : tr("Open now: {}.", fmt::join(open, ", "));
  if (exists)
    return fail(ErrorCode::refused, "The station {} is not open. {}", files::quoted(station->id), remedy);
  return fail(ErrorCode::not_found, "This quest has no station {}. {}", files::quoted(typed), remedy);
}

StationState Play::state_of(const quest::Station& station, const std::optional<geo::Fix>& player) const {
  StationState state{.station = &station,
                     .progress = progress(station),
                     .at = whereabouts_.locate(station.at),
                     .here = whereabouts_.arrival({station.id}).has_value()};
  const quest::Place* target =
      state.progress.opened && !state.progress.done ? quest::target_of(station) : nullptr;
  state.at_target = target != nullptr && whereabouts_.arrival({station.id, true});
  if (player && state.at) {
    state.metres = geo::metres_between(player->at, *state.at);
    state.bearing = geo::bearing(player->at, *state.at);
    if (target != nullptr) {
      const geo::Point hidden = *whereabouts_.locate(*target);
      state.closeness = closeness(geo::metres_between(player->at, hidden),
                                  geo::metres_between(*state.at, hidden), station.radius);
    }
  }
  if (state.at_target) state.closeness = 1;
  return state;
}

Result<RunState> Play::state() const {
  RunState state{.ref = id().ref,
                 .quest = edition_.quest,
                 .attempt = id().attempt,
                 .run = run_,
                 .finished = finished(),
                 .team = row_.player};
  const std::optional<geo::Fix> player = last_fix(*db_);
  for (const quest::Station* station : graph_.open(run_)) state.open.push_back(state_of(*station, player));
  for (const std::string& station : run_.done)
    state.done.push_back(state_of(*quest().station(station), player));
  if (!state.finished) return state;

  state.reward.emplace();
  MT_ASSIGN(const std::optional<Reward> paid, Collection(*device_).granted(reward_origin(id().ref)));
  if (paid && id().attempt == 1) {
    state.reward = {.money = paid->money, .boosters = paid->boosters};
    if (!paid->cards.empty()) state.reward->card = paid->cards.front();
  }
  return state;
}

Error Play::not_there(const quest::Station& station) const {
  const std::optional<double> metres = state_of(station, last_fix(*db_)).metres;
  std::string cause = tr("your position is not known");
  if (metres) {
    cause = *metres > station.radius ? tr("it is {:.0f} m away", *metres)
                                     : tr("you are near, but not checked in");
  }
  return {ErrorCode::refused,
          tr("You are not at {}: {}. {}", files::quoted(station.id), cause, ways_to_check_in(quest()))};
}

Result<> Play::open(const quest::Station& station) {
  if (progress(station).opened || progress(station).done) return {};
  if (const std::optional<geo::Fix> fix = confirmed_fix(*db_); fix && whereabouts_.needs_origin())
    whereabouts_.observe(*fix);
  const std::optional<Way> way = whereabouts_.arrival({station.id});
  if (!way) return fail(not_there(station));
  return commit({.kind = quest::Step::Kind::opened,
                 .station = station.id,
                 .check_in = way->by,
                 .replayed = way->replayed});
}

Result<> Play::commit(const quest::Step& step) {
  pb::QuestStep message = heading();
  quest::encode(step, *message.mutable_at_station());
  MT_TRY(append_step(device_->replica(), id(), std::move(message)));
  quest::record(quest(), run_, step);
  MT_TRY(count_deeds(step.station));
  return settle();
}

Result<> Play::catch_up() {
  for (const std::string& station : run_.done) MT_TRY(count_deeds(station));
  return settle();
}

// Under one origin for each station, so that neither a second device nor a second run counts it twice.
Result<> Play::count_deeds(const std::string& station) {
  const quest::StationProgress& here = run_.at(station);
  const auto right = std::count_if(
      here.questions.begin(), here.questions.end(), [](const quest::QuestionProgress& question) {
        return question.closed && !question.given_up && (question.right || question.wrong.empty());
      });
  Reward reward{.origin = reward_origin(id().ref) + station,
                .deeds = {{Deed::station_done, here.done ? 1 : 0},
                          {Deed::question_answered, static_cast<int>(right)},
                          {Deed::place_found, here.found ? 1 : 0}}};
  Collection collection(*device_);
  MT_ASSIGN(const std::optional<Reward> granted, collection.granted(reward.origin));
  std::map<Deed, int> counted = granted.value_or(Reward()).deeds;
  std::erase_if(reward.deeds, [&](const auto& deed) { return deed.second <= counted[deed.first]; });
  return reward.deeds.empty() ? Result<>() : collection.grant(reward);
}

Result<> Play::drop_needless_fights() {
  Fights fights(*device_);
  MT_ASSIGN(const std::vector<Occasion> stored, fights.unfinished());
  for (const Occasion& each : stored) {
    const auto about = station_of(each);
    const quest::Station* station = about ? quest().station(about->second) : nullptr;
    if (station != nullptr && each == occasion(*station) && !is_open(*station)) MT_TRY(fights.discard(each));
  }
  return {};
}

Result<> Play::settle() {
  MT_TRY(drop_needless_fights());
  if (!finished()) return {};
  if (!row_.finished) {
    pb::QuestStep message = heading();
    message.mutable_finish();
    MT_TRY(append_step(device_->replica(), id(), std::move(message)));
    row_.finished = true;
  }
  return id().attempt == 1 ? pay() : Result<>();
}

Result<> Play::pay() {
  Reward reward{.origin = reward_origin(id().ref), .deeds = {{Deed::quest_finished, 1}}};
  Collection collection(*device_);
  MT_ASSIGN(const std::optional<Reward> paid, collection.granted(reward.origin));
  if (paid) return {};
  MT_ASSIGN(const bool rehearses, Settings(*device_).get(is_rehearsal));
  if (!rehearses && is_own_quest(device_->replica(), *db_, id().ref)) return collection.grant(reward);

  reward.money = quest::money(quest(), run_);
  reward.boosters = 1;
  const Rng luck = Rng::from(device_->player().copy() + reward.origin);
  if (const cards::Card* card = quest::reward_card(quest(), run_, luck)) {
    reward.cards = {*card};
    // A picture that has not arrived does not hold up the card.
    if (const auto file = edition_.files.find(card->picture); file != edition_.files.end()) {
      if (Result<Bytes> picture = read_edition_file(device_->replica(), id().ref, file->second)) {
        reward.pictures[card->picture] = std::move(*picture);
      }
    }
  }
  return collection.grant(reward);
}

}  // namespace mythtrail::device
