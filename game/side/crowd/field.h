// Balls in a room, pushed by movement. Lengths are in heights of the picture, and times in seconds.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "game/side/crowd/room.h"

class b2Body;
class b2World;

namespace mythtrail::crowd {

struct BallKind {
  float radius = 0.09F;
  float gravity = 0;
  float drag = 0.5F;
  float bounce = 0.6F;
  float loft = 0;     // How much of a sideways push also lifts it.
  bool rolls = true;  // If not, it stays where it lands on a sloping floor.
};

struct Ball {
  BallKind kind;
  Spot at;
  float degrees = 0;      // Clockwise.
  bool pushed = false;    // In the last step.
  bool grounded = false;  // It touched the floor in the last step.
};

class Field {
 public:
  // `aspect` is the picture's width over its height.
  Field(Room room, float aspect);
  Field(const Field&) = delete;
  Field& operator=(const Field&) = delete;
  ~Field();

  void add(const BallKind& kind, Spot at);
  void clear();
  // Lets `strokes` push the balls that they pass, and moves on by the time that they took.
  void step(std::span<const Stroke> strokes, float seconds);

  [[nodiscard]] const Room& room() const { return room_; }
  [[nodiscard]] std::span<const Ball> balls() const { return balls_; }

 private:
  bool push(std::size_t index, std::span<const Stroke> strokes, float seconds);

  Room room_;
  float aspect_;
  std::unique_ptr<b2World> world_;
  b2Body* floor_ = nullptr;
  std::vector<Ball> balls_;
  std::vector<b2Body*> bodies_;  // The world owns them.
};

}  // namespace mythtrail::crowd
