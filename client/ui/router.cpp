#include "client/ui/router.h"

#include <algorithm>
#include <limits>

namespace mythtrail::ui {
namespace {

// A finger that moves less than this still taps.
constexpr double tap_slack = 10;

std::string id_if_enabled(const Target* target) {
  return target != nullptr && target->enabled ? target->id : "";
}

const Target* next_in_order(const Scene& scene, const Target* from, bool forwards) {
  const auto count = std::ssize(scene.targets);
  auto index = from != nullptr ? from - scene.targets.data() : (forwards ? -1 : 0);
  for (auto left = count; left > 0; --left) {
    index = (index + (forwards ? 1 : -1) + count) % count;
    if (scene.targets[index].takes_focus()) return &scene.targets[index];
  }
  return nullptr;
}

// Straight ahead counts as nearer than off to the side.
const Target* next_towards(const Scene& scene, const Target* from, paint::Point direction) {
  if (from == nullptr) return next_in_order(scene, from, true);
  const Target* best = nullptr;
  double least = std::numeric_limits<double>::max();
  for (const Target& target : scene.targets) {
    const paint::Point way = target.area.centre() - from->area.centre();
    const double ahead = way.x * direction.x + way.y * direction.y;
    const double cost = ahead + 2 * std::abs(way.x * direction.y - way.y * direction.x);
    if (target.takes_focus() && ahead > 1 && cost < least) {
      best = &target;
      least = cost;
    }
  }
  return best;
}

const Target* only_primary(const Scene& scene) {
  const auto offered = [](const Target& target) { return target.primary && target.enabled; };
  return std::ranges::count_if(scene.targets, offered) == 1 ? &*std::ranges::find_if(scene.targets, offered)
                                                            : nullptr;
}

// Of the area that has the focus, or else of all: one with nothing but text in it cannot get the focus.
void turn_page(const Scene& scene, const Target* focused, double pages) {
  const Target* own = focused != nullptr ? scene.scroller_of(*focused) : nullptr;
  for (const Target& target : scene.targets) {
    if (target.on_scroll && (own == nullptr || own == &target)) target.on_scroll(pages * target.area.h);
  }
}

}  // namespace

void Router::press(const Scene& scene, paint::Point at) {
  pressed_ = id_if_enabled(scene.tapped_at(at));
  draggable_ =
      id_if_enabled(scene.topmost(at, [](const Target& target) { return target.on_drag || target.on_drop; }));
  pressed_at_ = last_at_ = at;
  dragging_ = by_keyboard_ = false;
}

bool Router::move(const Scene& scene, paint::Point at) {
  const Target* target = scene.find(draggable_);
  if (target == nullptr || (!dragging_ && (at - pressed_at_).length() < tap_slack)) return false;
  dragging_ = true;
  pressed_.clear();
  const Drag drag = drag_to(scene, at);
  last_at_ = at;
  if (target->on_drag) target->on_drag(drag);
  return true;
}

void Router::release(const Scene& scene, paint::Point at) {
  const Drag drag = drag_to(scene, at);
  const Target* dragged = scene.find(std::exchange(draggable_, ""));
  const Target* tapped = scene.find(std::exchange(pressed_, ""));
  if (std::exchange(dragging_, false)) {
    if (dragged != nullptr && dragged->on_drop) dragged->on_drop(drag);
    return;
  }
  if (tapped == nullptr || !tapped->enabled || !tapped->area.inset(-tap_slack).contains(at)) return;
  if (tapped->on_text) focused_ = tapped->id;
  if (tapped->on_tap_at) {
    tapped->on_tap_at(at);
  } else if (tapped->on_tap) {
    tapped->on_tap();
  }
}

void Router::wheel(const Scene& scene, const Wheel& wheel) {
  const Target* target = scene.topmost(wheel.at, [](const Target& other) { return bool(other.on_wheel); });
  if (target != nullptr) target->on_wheel(wheel);
}

void Router::type(const Scene& scene, const std::string& text) {
  const Target* field = scene.find(focused_);
  if (field == nullptr || !field->on_text) {
    // A space belongs to the button in focus.
    if (text == " ") return;
    const auto first = std::ranges::find_if(
        scene.targets, [](const Target& target) { return target.enabled && target.on_text; });
    if (first == scene.targets.end()) return;
    field = &*first;
    move_focus(scene, field);
  }
  field->on_text(text);
}

bool Router::edit(const Scene& scene, Key key) const {
  const Target* target = scene.find(focused_);
  return target != nullptr && target->enabled && target->on_key && target->on_key(key);
}

void Router::navigate(const Scene& scene, Key key) {
  const Target* from = scene.find(focused_);
  if (const auto direction = direction_of(key))
    return move_focus(scene, next_towards(scene, from, *direction));
  switch (key) {
    case Key::tab:
      return move_focus(scene, next_in_order(scene, from, true));
    case Key::back_tab:
      return move_focus(scene, next_in_order(scene, from, false));
    case Key::page_up:
      return turn_page(scene, from, -0.8);
    case Key::page_down:
      return turn_page(scene, from, 0.8);
    case Key::enter:
      if (from == nullptr) from = only_primary(scene);
      [[fallthrough]];
    case Key::space:
      if (from != nullptr && from->enabled && from->on_tap) from->on_tap();
      return;
    default:
      return;
  }
}

void Router::clear() {
  focused_.clear();
  pressed_.clear();
  draggable_.clear();
  dragging_ = false;
}

Drag Router::drag_to(const Scene& scene, paint::Point at) const {
  const Target* over = scene.topmost(
      at, [this](const Target& target) { return !target.id.empty() && target.id != draggable_; });
  return {pressed_at_, at, at - last_at_, over != nullptr ? over->id : ""};
}

void Router::move_focus(const Scene& scene, const Target* to) {
  if (to == nullptr) return;
  focused_ = to->id;
  by_keyboard_ = true;
  if (const Target* scroller = scene.scroller_of(*to)) {
    const paint::Rect view = scroller->area.inset(12);
    scroller->on_scroll(std::min(to->area.y - view.y, std::max(0.0, to->area.bottom() - view.bottom())));
  }
}

}  // namespace mythtrail::ui
