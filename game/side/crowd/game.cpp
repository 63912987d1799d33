#include "game/side/crowd/game.h"

#include <algorithm>

#include "game/side/crowd/beach_ball.h"
#include "game/side/crowd/bomb.h"

namespace mythtrail::crowd {
namespace {

// A longer gap between frames is a pause or a hiccup, through which the game waits.
constexpr double longest_gap = 0.25;
// A wave that lasts several frames is one hit.
constexpr double seconds_of_one_hit = 0.4;

}  // namespace

Game::Game(Mode mode, const Room& room, float aspect)
    : result_{.mode = mode}, field_(room, aspect), countdown_(countdown_seconds) {}

std::vector<Event> Game::see(std::vector<Stroke> strokes, double at) {
  const double seconds = std::clamp(at - last_at_.value_or(at), 0.0, longest_gap);
  last_at_ = at;
  if (over()) return {};
  if (countdown_ > 0) {
    countdown_ = std::max(0.0, countdown_ - seconds);
    if (countdown_ > 0) return {};
    serve(field_);
    since_hit_ = seconds_of_one_hit;
    return {Event::served};
  }

  if (field_.room().mirror) strokes = mirrored(std::move(strokes));
  field_.step(strokes, static_cast<float>(seconds));
  const Ball ball = field_.balls().front();
  std::vector<Event> events;
  since_hit_ += seconds;
  if (ball.pushed && since_hit_ >= seconds_of_one_hit) {
    since_hit_ = 0;
    ++result_.hits;
    events.push_back(Event::hit);
  }
  if (const auto end = referee(ball, seconds)) {
    events.push_back(*end);
    last_ball_ = ball.at;
    field_.clear();
    countdown_ = countdown_seconds;
  }
  return events;
}

std::unique_ptr<Game> new_game(Mode mode, const Room& room, float aspect, std::uint64_t seed) {
  if (mode == Mode::bomb) return std::make_unique<Bomb>(room, aspect, seed);
  return std::make_unique<BeachBall>(room, aspect, seed);
}

}  // namespace mythtrail::crowd
