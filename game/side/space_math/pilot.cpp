#include "game/side/space_math/pilot.h"

#include "game/side/space_math/route.h"

namespace mythtrail::space_math {
namespace {

std::optional<Direction> line_of_fire(const Mission& mission, Cell from, Cell target) {
  for (const Direction way : directions) {
    if (from != target && mission.beam_end(from, way) == target) return way;
  }
  return std::nullopt;
}

// The way to `goal` keeps off the portal, and if it can, off other digits and away from aliens. It knows no
// more than the player: all boxes are alike.
Toll toll_towards(const Mission& mission, Cell goal, bool through_boxes) {
  return [&mission, goal, through_boxes](Cell cell) -> std::optional<int> {
    const Tile tile = mission.level()[cell];
    if (tile.is_box() && through_boxes) return heavy_toll;
    if (tile.is_solid() || mission.alien_at(cell) != nullptr) return std::nullopt;
    if (cell == goal) return 1;
    if (cell == landing_pad && mission.portal_open()) return std::nullopt;
    if (tile.thing == Thing::digit) return heavy_toll;
    const auto threatens = [cell](const Alien& alien) { return steps_between(alien.at, cell) == 1; };
    return std::ranges::any_of(mission.aliens(), threatens) ? 8 : 1;
  };
}

std::optional<Move> move_towards(const Mission& mission, Cell goal) {
  const Cell at = mission.astronaut().at;
  const auto is_goal = [goal](Cell cell) { return cell == goal; };
  const auto has_a_shot = [&](Cell cell) { return line_of_fire(mission, cell, goal).has_value(); };
  const bool is_box = mission.level()[goal].is_box();

  std::optional<Route> route;
  if (is_box || mission.alien_at(goal) != nullptr) {
    if (const auto way = line_of_fire(mission, at, goal)) return Move{Move::Kind::shoot, *way};
    route = cheapest_route(at, has_a_shot, toll_towards(mission, goal, false));
    if (!route && is_box) route = cheapest_route(at, is_goal, toll_towards(mission, goal, true));
  } else {
    route = cheapest_route(at, is_goal, toll_towards(mission, goal, false));
  }
  if (!route || route->empty()) return std::nullopt;
  const Direction way = route->front();
  return Move{mission.level()[at.next(way)].is_box() ? Move::Kind::shoot : Move::Kind::walk, way};
}

}  // namespace

bool Pilot::send_to(Cell cell, const Mission& mission) {
  keys_.clear();
  errand_.reset();
  if (!cell.on_grid()) return false;
  const Cell at = mission.astronaut().at;
  if (cell == at && mission.level()[at].thing == Thing::digit) {
    // It was put back underfoot.
    for (const Direction way : directions) {
      if (mission.level().is_open(at.next(way)) && !mission.level()[at.next(way)].has_digit())
        keys_ = {{Move::Kind::walk, way}};
    }
  } else if (!move_towards(mission, cell)) {
    return cell == at;
  }
  const Alien* alien = mission.alien_at(cell);
  errand_ = {cell, alien != nullptr ? std::optional(alien->number) : std::nullopt};
  return true;
}

void Pilot::steer(Mission& mission, Events& events) {
  if (!mission.ready()) return;
  if (!keys_.empty()) {
    Move move = keys_.front();
    keys_.pop_front();
    if (move.kind == Move::Kind::shoot) move.way = mission.facing();
    return mission.apply(move, events);
  }
  if (!errand_ && leaning_) {
    const Cell ahead = mission.astronaut().at.next(*leaning_);
    if (mission.level().is_open(ahead) && mission.alien_at(ahead) == nullptr)
      mission.apply({Move::Kind::walk, *leaning_}, events);
  }
  const std::optional<Move> move = next_on_errand(mission);
  if (!move) return errand_.reset();
  const std::size_t carried = mission.carried().size();
  mission.apply(*move, events);
  // A digit that only lay in the way is left there.
  if (mission.carried().size() > carried && mission.astronaut().at != goal())
    keys_ = {{Move::Kind::put_back}};
  if (move->kind == Move::Kind::shoot) errand_.reset();
}

std::optional<Cell> Pilot::goal() const {
  return errand_ ? std::optional(errand_->cell) : std::nullopt;
}

void Pilot::queue(Move move) {
  errand_.reset();
  if (keys_.size() < 2) keys_.push_back(move);
}

std::optional<Move> Pilot::next_on_errand(const Mission& mission) {
  if (!errand_) return std::nullopt;
  if (const std::optional<int> number = errand_->alien) {
    const auto alien = std::ranges::find(mission.aliens(), *number, &Alien::number);
    if (alien == mission.aliens().end()) return std::nullopt;
    errand_->cell = alien->at;
  }
  return move_towards(mission, errand_->cell);
}

}  // namespace mythtrail::space_math
