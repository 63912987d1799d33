#include "game/side/space_math/mission.h"

namespace mythtrail::space_math {
namespace {

// In steps. A diagonal neighbour is 2 away.
constexpr int second_alien_distance = 4;

}  // namespace

Mission::Mission(const Setup& setup)
    : sum_(setup.sum),
      level_(setup.level),
      charge_(setup.charge),
      alien_pace_(setup.alien_pace),
      rng_(setup.rng) {}

void Mission::apply(Move move, Events& events) {
  if (!ready()) return;
  if (move.kind == Move::Kind::put_back) return put_back(events);
  facing_ = move.way;
  move.kind == Move::Kind::walk ? walk(events) : shoot(events);
}

void Mission::tick(Events& events) {
  if (outcome_ != Outcome::playing) return;
  now_ += tick_time;
  if (now_ >= time_limit) return end(Outcome::out_of_time, events);

  empty_for_ = charge_ == 0 ? empty_for_ + tick_time : Millis{0};
  if (empty_for_ >= refill_time) {
    charge_ = 1;
    empty_for_ = {};
    events.push_back({Event::Kind::refilled, astronaut_.at});
  }
  for (Alien& alien : aliens_) {
    if (now_ >= alien.ready_at && outcome_ == Outcome::playing) move_alien(alien, events);
  }
}

const Alien* Mission::alien_at(Cell cell) const {
  const auto found = std::ranges::find(aliens_, cell, &Alien::at);
  return found == aliens_.end() ? nullptr : &*found;
}

Cell Mission::beam_end(Cell from, Direction way) const {
  Cell end = from;
  while (end.next(way).on_grid()) {
    end = end.next(way);
    if (level_[end].is_solid() || alien_at(end) != nullptr) break;
  }
  return end;
}

std::string Mission::answer() const {
  std::string given;
  for (const Carried& digit : carried_) given += sum_.digits().at(digit.place);
  return given;
}

int Mission::seconds_left() const {
  return static_cast<int>(std::chrono::ceil<std::chrono::seconds>(time_limit - now_).count());
}

int Mission::points() const {
  return outcome_ == Outcome::won ? points_for_a_win + seconds_left() / 2 : 0;
}

int Mission::stars() const {
  return outcome_ == Outcome::won ? std::min(most_stars, 1 + seconds_left() / 30) : 0;
}

void Mission::walk(Events& events) {
  const Cell to = astronaut_.at.next(facing_);
  if (!level_.is_open(to) || alien_at(to) != nullptr) return events.push_back({Event::Kind::bumped, to});
  astronaut_ = {to, astronaut_.at, now_, now_ + step_time};
  events.push_back({Event::Kind::stepped, to});

  if (const Tile tile = level_[to]; tile.thing == Thing::digit) {
    if (!portal_open()) events.push_back({Event::Kind::portal_opened, landing_pad});
    carried_.push_back({tile.place, to});
    level_[to] = {};
    events.push_back({Event::Kind::picked_up, to, tile.place});
  }
  // Texts are compared, so either 1 of 11 may come first.
  if (to == landing_pad && portal_open())
    end(answer() == sum_.digits() ? Outcome::won : Outcome::wrong_answer, events);
}

void Mission::shoot(Events& events) {
  astronaut_.ready_at = now_ + shot_time;
  if (charge_ == 0) return events.push_back({Event::Kind::no_charge, astronaut_.at});
  --charge_;
  ++shots_;
  const Cell hit = beam_end(astronaut_.at, facing_);
  events.push_back({Event::Kind::fired, hit});
  if (std::erase_if(aliens_, [hit](const Alien& alien) { return alien.at == hit; }) > 0) {
    charge_ += alien_charge;
    events.push_back({Event::Kind::alien_removed, hit});
  } else if (level_[hit].is_box()) {
    open_box(hit, events);
  }
}

void Mission::open_box(Cell cell, Events& events) {
  const Tile box = level_[cell];
  level_[cell] = box.has_digit() ? Tile{Thing::digit, box.place} : Tile{};
  events.push_back({Event::Kind::box_broken, cell, box.place});
  if (box.has_digit()) events.push_back({Event::Kind::digit_found, cell, box.place});
  if (box.aliens() > 0) free_alien(cell, events);
  if (box.aliens() < 2) return;

  std::vector<Cell> far_away;
  for (const Cell other : all_cells) {
    const bool vacant = level_[other].thing == Thing::floor && alien_at(other) == nullptr;
    if (vacant && other != landing_pad && steps_between(other, astronaut_.at) >= second_alien_distance)
      far_away.push_back(other);
  }
  if (!far_away.empty()) free_alien(far_away[rng_.below(far_away.size())], events);
}

void Mission::free_alien(Cell cell, Events& events) {
  aliens_.push_back({{cell, cell, now_, now_ + daze_time}, ++aliens_freed_});
  events.push_back({Event::Kind::alien_freed, cell});
}

// An astronaut who stands on the digit's cell takes it again only by stepping off and on.
void Mission::put_back(Events& events) {
  if (carried_.empty()) return;
  const Carried digit = carried_.back();
  carried_.pop_back();
  level_[digit.home] = {Thing::digit, digit.place};
  events.push_back({Event::Kind::put_back, digit.home, digit.place});
}

// Two times in three it comes nearer if it can. Otherwise it wanders, which also gets it round boxes.
void Mission::move_alien(Alien& alien, Events& events) {
  alien.ready_at = now_ + alien_pace_;
  const bool hunts = !rng_.one_in(3);
  auto ways = directions;
  rng_.shuffle(ways);
  std::optional<Cell> best;
  for (const Direction way : ways) {
    const Cell to = alien.at.next(way);
    if (!level_.is_open(to) || alien_at(to) != nullptr) continue;
    if (!best || (hunts && steps_between(to, astronaut_.at) < steps_between(*best, astronaut_.at))) best = to;
  }
  if (!best) return;
  alien.from = std::exchange(alien.at, *best);
  alien.moved_at = now_;
  if (alien.at == astronaut_.at) end(Outcome::caught, events);
}

void Mission::end(Outcome outcome, Events& events) {
  outcome_ = outcome;
  events.push_back({Event::Kind::ended, astronaut_.at});
}

}  // namespace mythtrail::space_math
