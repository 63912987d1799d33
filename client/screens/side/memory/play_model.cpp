#include "client/screens/side/memory/play_model.h"

namespace mythtrail::screens {

using memory::Seat;
using memory::Spot;

MemoryModel::MemoryModel(memory::Match match, const memory::BySeat<Player>& players, std::uint64_t seed,
                         ui::Seconds now)
    : match_(std::move(match)),
      players_(players),
      minds_{{{players[Seat::a].recall, Seat::a, seed}, {players[Seat::b].recall, Seat::b, ~seed}}} {
  begin_round(now);
}

// Two who share a screen cannot be shown different things.
bool MemoryModel::is_seen(const memory::Flip& flip) const {
  return std::ranges::any_of(memory::both_seats,
                             [&](Seat seat) { return is_here(seat) && match_.shows(flip, seat); });
}

MemoryModel::Side MemoryModel::side_of(Spot spot) const {
  if (!paused_at_ && turn_ && (spot == turn_->spot || spot == turn_->first))
    return is_seen(*turn_) ? Side::up : Side::veiled;
  if (match_.taken_by(spot)) return Side::taken;
  return !paused_at_ && phase_ == Phase::preview ? Side::up : Side::down;
}

bool MemoryModel::is_marked(Spot spot) const {
  return awaits_choice() && std::ranges::count(match_.choice().candidates, spot) > 0;
}

bool MemoryModel::awaits_choice() const {
  return !paused_at_ && phase_ == Phase::choosing && is_here(match_.mover()) && moves_.empty();
}

bool MemoryModel::has_move() const {
  return players_[match_.mover()].role == Role::computer || !moves_.empty();
}

std::optional<ui::Seconds> MemoryModel::due() const {
  const bool timed =
      phase_ == Phase::preview || phase_ == Phase::showing || (phase_ == Phase::choosing && has_move());
  return timed && !paused_at_ ? std::optional(until_) : std::nullopt;
}

bool MemoryModel::may_go_on() const {
  return due() || (!paused_at_ && (phase_ == Phase::ready || phase_ == Phase::round_over));
}

void MemoryModel::advance(ui::Seconds now) {
  if (const auto time = due(); time && now >= *time) go_on(now);
}

void MemoryModel::go_on(ui::Seconds now) {
  if (!may_go_on()) return;
  switch (phase_) {
    case Phase::ready:
      cues_.push_back(Cue::preview);
      return enter(Phase::preview, now, preview_time);
    case Phase::preview:
      cues_.push_back(Cue::flip);
      return begin_choice(now);
    case Phase::choosing:
      return flip_next(now);
    case Phase::showing:
      return end_turn(now);
    case Phase::round_over:
      match_.next_round();
      return begin_round(now);
    case Phase::over:
      return;
  }
}

void MemoryModel::catch_up(ui::Seconds now) {
  if (moves_.empty()) return;
  while (!moves_.empty() && may_go_on()) go_on(now);
  cues_.clear();
}

void MemoryModel::resume(ui::Seconds now) {
  until_ += now - std::exchange(paused_at_, std::nullopt).value_or(now);
}

void MemoryModel::enter(Phase phase, ui::Seconds now, ui::Seconds lasts) {
  phase_ = phase;
  until_ = now + lasts * 100 / speed_percent_;
}

void MemoryModel::begin_round(ui::Seconds now) {
  cues_.push_back(Cue::deal);
  for (memory::Mind& mind : minds_.both) mind.deal(match_);
  const auto previews = [&](Seat seat) { return is_here(seat) && match_.handicap(seat).preview; };
  std::ranges::any_of(memory::both_seats, previews) ? enter(Phase::ready, now) : begin_choice(now);
}

void MemoryModel::begin_choice(ui::Seconds now) {
  best_card_ = minds_[match_.mover()].choose(match_.choice());
  // Somebody far away takes their own time. This only keeps two of their cards from turning at once.
  const Role role = players_[match_.mover()].role;
  enter(Phase::choosing, now,
        role == Role::here       ? 0
        : role == Role::computer ? thinking_time
                                 : thinking_time / 2);
}

void MemoryModel::flip_next(ui::Seconds now) {
  const bool computes = players_[match_.mover()].role == Role::computer;
  const memory::Flip& flip = turn_.emplace(match_.flip(computes ? best_card_ : moves_.front()));
  if (!computes) moves_.pop_front();
  for (memory::Mind& mind : minds_.both) mind.watch(match_, flip);
  if (!flip.first) {
    cues_.push_back(is_here(flip.by) && !match_.choice().candidates.empty() ? Cue::marks : Cue::flip);
    return begin_choice(now);
  }
  cues_.push_back(flip.is_pair() ? Cue::pair : Cue::miss);
  const bool hurried = is_here(flip.by) && match_.handicap(flip.by).hurried;
  enter(Phase::showing, now, flip.is_pair() ? pair_time : hurried ? hurried_time : showing_time);
}

void MemoryModel::end_turn(ui::Seconds now) {
  const Seat last = actor();
  turn_.reset();
  if (match_.round_over()) {
    cues_.push_back(match_.over() ? Cue::over : Cue::round_over);
    return enter(match_.over() ? Phase::over : Phase::round_over, now);
  }
  if (match_.mover() != last && is_here(match_.mover())) cues_.push_back(Cue::own_turn);
  begin_choice(now);
}

}  // namespace mythtrail::screens
