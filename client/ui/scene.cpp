#include "client/ui/scene.h"

#include <algorithm>

namespace mythtrail::ui {

const Target* Scene::find(std::string_view id) const {
  if (id.empty()) return nullptr;
  const auto found =
      std::find_if(targets.rbegin(), targets.rend(), [&](const Target& target) { return target.id == id; });
  return found == targets.rend() ? nullptr : &*found;
}

const Target* Scene::topmost(paint::Point point, const std::function<bool(const Target&)>& wanted) const {
  const auto found = std::find_if(targets.rbegin(), targets.rend(), [&](const Target& target) {
    return target.visible().contains(point) && (target.solid || wanted(target));
  });
  return found != targets.rend() && wanted(*found) ? &*found : nullptr;
}

const Target* Scene::tapped_at(paint::Point point) const {
  return topmost(point, [](const Target& target) { return target.on_tap || target.on_tap_at; });
}

const Target* Scene::scroller_of(const Target& target) const {
  for (const Target* before = &target; before != targets.data();) {
    if ((--before)->on_scroll) return target.clip == before->visible() ? before : nullptr;
  }
  return nullptr;
}

}  // namespace mythtrail::ui
