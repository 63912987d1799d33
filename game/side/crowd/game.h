// What all games of Crowd ball share: a field, a clock that is the video's, and serving after a countdown.
#pragma once

#include <optional>

#include "game/side/crowd/field.h"
#include "game/side/crowd/result.h"

namespace mythtrail::crowd {

enum class Event : std::uint8_t { served, hit, dropped, exploded };

class Game {
 public:
  virtual ~Game() = default;

  // Plays one frame, given its strokes as the camera saw them and its time in seconds.
  std::vector<Event> see(std::vector<Stroke> strokes, double at);

  [[nodiscard]] virtual bool over() const = 0;
  [[nodiscard]] const Field& field() const { return field_; }
  [[nodiscard]] const TeamResult& result() const { return result_; }
  // Seconds until the next ball comes. 0 while one is in play.
  [[nodiscard]] double countdown() const { return countdown_; }
  // Where the last ball left the game.
  [[nodiscard]] const std::optional<Spot>& last_ball() const { return last_ball_; }

 protected:
  Game(Mode mode, const Room& room, float aspect);

  virtual void serve(Field& field) = 0;
  // Called after each step with a ball in play. An event takes the ball away, and starts the countdown.
  virtual std::optional<Event> referee(const Ball& ball, double seconds) = 0;

  TeamResult result_;

 private:
  Field field_;
  std::optional<double> last_at_;
  double countdown_;
  double since_hit_ = 0;
  std::optional<Spot> last_ball_;
};

inline constexpr double countdown_seconds = 3;

// `aspect` is the picture's width over its height.
[[nodiscard]] std::unique_ptr<Game> new_game(Mode mode, const Room& room, float aspect, std::uint64_t seed);

}  // namespace mythtrail::crowd
