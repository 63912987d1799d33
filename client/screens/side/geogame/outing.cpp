#include "client/screens/side/geogame/outing.h"

#include "game/device/scores/scores.h"
#include "game/side/geogame/points.h"
#include "game/side/geogame/poker.h"

namespace mythtrail::screens {

using geogame::Millis;

std::string_view side_name_of(const geogame::Ruleset& game) {
  return &game == &geogame::poker ? "geo-poker" : "geogame";
}

const geogame::Ruleset& geogame_named(std::string_view side_name) {
  return side_name == side_name_of(geogame::poker) ? geogame::poker : geogame::tic_tac_toe;
}

device::WallTime wall_time(const ports::Clock& clock) {
  return std::chrono::floor<Millis>(clock.wall_time());
}

Outing::Outing(device::Device& device, geogame::Play play, Players players, geogame::Skill skill)
    : device_(&device), local_(std::move(play)), players_(std::move(players)), skill_(skill) {
  if (!local_->stops_for_choices()) clock_seconds_ = -geogame::seconds_in(device::geogame_countdown);
}

Outing::Outing(device::Device& device, device::GeoSession session, const device::Profile& me)
    : device_(&device), session_(std::move(session)), seat_(session_->stored().seat) {
  players_[seat_] = me;
  players_[rival_of(seat_)] = session_->stored().rival_profile;
}

bool Outing::shares_device() {
  return play().walker(geogame::Seat::x).driver == play().walker(geogame::Seat::o).driver;
}

Millis Outing::as_told(Millis span) {
  return play().stops_for_choices() ? span : span / play().setup().tempo;
}

Result<> Outing::tick(ui::Seconds now, device::WallTime wall, bool haste) {
  if (over_) return {};
  geogame::Play& game = play();
  if (session_) {
    countdown_ = -as_told(session_->stored().clock(wall));
    MT_TRY(session_->keep_up(wall));
  } else {
    clock_seconds_ += (now - std::exchange(ticked_at_, now).value_or(now)) * game.setup().tempo;
    const Millis clock(std::llround(clock_seconds_ * 1000));
    countdown_ = -clock;
    if (clock >= Millis(0)) game.advance(haste && game.stops_for_choices() ? geogame::longest_match : clock);
    if (const auto awaited = game.awaited()) {
      seat_ = *awaited;
      clock_seconds_ = geogame::seconds_in(game.now());
      ticked_at_.reset();
    }
  }
  if (!game.match().is_settled()) return {};
  over_ = true;
  return store_result();
}

std::optional<geogame::Move> Outing::take_hint() {
  hinted_ = true;
  return play().hint(seat_);
}

bool Outing::is_won() {
  const auto& ending = play().match().ending;
  return ending && ending->winner == seat_ && !shares_device();
}

int Outing::points() {
  return shares_device() ? 0 : geogame::points_for(play().match(), seat_, skill_, hinted_);
}

Result<> Outing::store_result() {
  const geogame::Match& match = play().match();
  const bool played = match.ending && match.ending->cause != geogame::Ending::Cause::called_off;
  std::optional<device::Score> score;
  if (played && !shares_device())
    score = {std::string(side_name_of(*match.terms.game)), points(), is_won(), points() > 0};
  if (session_) return device::Geogames(*device_).put_away(session_->stored().ref, score);
  return score ? device::Scores(*device_).record(*score) : Result<>();
}

}  // namespace mythtrail::screens
