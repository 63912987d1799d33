#include "game/side/crowd/field.h"

#include <box2d/box2d.h>

#include <algorithm>
#include <cmath>

namespace mythtrail::crowd {
namespace {

// Box2D is tuned for bodies of about a metre.
constexpr float metres_high = 6;
constexpr float longest_substep = 1.0F / 60;

b2Vec2 in_metres(Spot spot, float aspect) {
  return {spot.x * aspect * metres_high, spot.y * metres_high};
}

// Of the whole way, so that a hand which was before the ball in one frame and past it in the next has hit it.
float distance_of_way(b2Vec2 from, b2Vec2 way, b2Vec2 point) {
  const float share =
      std::clamp(b2Dot(point - from, way) / std::max(way.LengthSquared(), b2_epsilon), 0.F, 1.F);
  return b2Distance(from + share * way, point);
}

bool touches(b2Body& body, const b2Body* other) {
  for (const b2ContactEdge* edge = body.GetContactList(); edge != nullptr; edge = edge->next) {
    if (edge->other == other && edge->contact->IsTouching()) return true;
  }
  return false;
}

}  // namespace

Field::Field(Room room, float aspect)
    : room_(std::move(room)), aspect_(aspect), world_(std::make_unique<b2World>(b2Vec2(0, metres_high))) {
  const auto edge = [this](Spot from, Spot to, float friction) {
    const b2BodyDef fixed;
    b2EdgeShape shape;
    shape.SetTwoSided(in_metres(from, aspect_), in_metres(to, aspect_));
    b2Body* body = world_->CreateBody(&fixed);
    body->CreateFixture(&shape, 0)->SetFriction(friction);
    return body;
  };
  edge({room_.left_wall, 0}, {room_.left_wall, 1}, 0.1F);
  edge({room_.right_wall, 0}, {room_.right_wall, 1}, 0.1F);
  edge({0, 0}, {1, 0}, 0.1F);
  floor_ = edge({room_.left_wall, room_.floor_left}, {room_.right_wall, room_.floor_right}, 2);
}

Field::~Field() = default;

void Field::add(const BallKind& kind, Spot at) {
  b2BodyDef definition;
  definition.type = b2_dynamicBody;
  definition.position = in_metres(at, aspect_);
  definition.gravityScale = kind.gravity;
  definition.linearDamping = kind.drag;
  definition.angularDamping = 0.5F;
  definition.fixedRotation = !kind.rolls;
  b2CircleShape shape;
  shape.m_radius = kind.radius * metres_high;
  b2FixtureDef skin;
  skin.shape = &shape;
  skin.density = 1;
  skin.friction = 0.8F;
  skin.restitution = kind.bounce;
  bodies_.push_back(world_->CreateBody(&definition));
  bodies_.back()->CreateFixture(&skin);
  balls_.push_back({kind, at});
}

void Field::clear() {
  for (b2Body* body : bodies_) world_->DestroyBody(body);
  bodies_.clear();
  balls_.clear();
}

void Field::step(std::span<const Stroke> strokes, float seconds) {
  for (std::size_t index = 0; index < balls_.size(); ++index) {
    balls_[index].pushed = push(index, strokes, std::max(seconds, longest_substep));
    balls_[index].grounded = false;
  }
  const int substeps = static_cast<int>(std::ceil(seconds / longest_substep));
  for (int substep = 0; substep < substeps; ++substep) {
    world_->Step(seconds / static_cast<float>(substeps), 6, 2);
    for (std::size_t index = 0; index < balls_.size(); ++index) {
      Ball& ball = balls_[index];
      b2Body& body = *bodies_[index];
      ball.at = {body.GetPosition().x / metres_high / aspect_, body.GetPosition().y / metres_high};
      ball.degrees = body.GetAngle() * 180 / b2_pi;
      ball.grounded = ball.grounded || touches(body, floor_);
    }
  }
}

// Movement acts as a bat does: it brings the ball up to a speed in its own direction, and never holds it
// back.
bool Field::push(std::size_t index, std::span<const Stroke> strokes, float seconds) {
  constexpr int least_strokes = 3;
  constexpr float slowest = 0.12F * metres_high;  // Anything slower is fidgeting.
  constexpr float kick = 0.3F * metres_high;
  constexpr float fastest = 1.4F * metres_high;
  const BallKind& kind = balls_[index].kind;
  b2Body& body = *bodies_[index];

  b2Vec2 sum(0, 0);
  int count = 0;
  for (const Stroke& stroke : strokes) {
    const b2Vec2 from = in_metres(stroke.from, aspect_);
    const b2Vec2 way = in_metres(stroke.to, aspect_) - from;
    if (distance_of_way(from, way, body.GetPosition()) > 1.15F * kind.radius * metres_high) continue;
    sum += way;
    ++count;
  }
  if (count < least_strokes) return false;
  const float speed = sum.Normalize() / static_cast<float>(count) / seconds * room_.strength;
  if (speed < slowest) return false;

  const b2Vec2 direction = sum - b2Vec2(0, kind.loft * std::abs(sum.x));
  const float lacking = std::min(kick + speed, fastest) - b2Dot(body.GetLinearVelocity(), sum);
  if (lacking <= 0) return false;
  body.ApplyLinearImpulseToCenter(body.GetMass() * lacking * direction, true);
  body.ApplyAngularImpulse(body.GetInertia() * lacking * sum.x * 0.6F, true);
  return true;
}

}  // namespace mythtrail::crowd
