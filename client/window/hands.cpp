#include "client/window/hands.h"

#include <fmt/format.h>

#include <array>

#include "base/text.h"

namespace mythtrail::window {

void Hands::tap(paint::Point at) {
  send(sf::Event::MouseButtonPressed, at);
  send(sf::Event::MouseButtonReleased, at);
}

void Hands::drag(paint::Point from, paint::Point to) {
  send(sf::Event::MouseButtonPressed, from);
  for (const double share : {0.5, 1.0}) send(sf::Event::MouseMoved, paint::mix(from, to, share));
  send(sf::Event::MouseButtonReleased, to);
}

void Hands::wheel(paint::Point at, double notches) {
  sf::Event event{.type = sf::Event::MouseWheelScrolled};
  event.mouseWheelScroll = {sf::Mouse::VerticalWheel, static_cast<float>(notches),
                            static_cast<int>(at.x * stage_.scale()), static_cast<int>(at.y * stage_.scale())};
  controls_.handle(event);
}

void Hands::press(ui::Key key) {
  controls_.handle(key_event(key));
}

void Hands::press_pad(std::size_t control) {
  constexpr std::size_t ways = 4;
  sf::Event event{.type = control < ways ? sf::Event::JoystickMoved : sf::Event::JoystickButtonPressed};
  if (control >= ways) {
    event.joystickButton = {0, static_cast<unsigned>(control - ways)};
    return controls_.handle(event);
  }
  for (const float position : {control % 2 == 0 ? -100.F : 100.F, 0.F}) {
    event.joystickMove = {0, control < 2 ? sf::Joystick::X : sf::Joystick::Y, position};
    controls_.handle(event);
  }
}

void Hands::type(const std::string& text) {
  for (const sf::Uint32 letter : sf::String::fromUtf8(text.begin(), text.end())) {
    sf::Event event{.type = sf::Event::TextEntered};
    event.text.unicode = letter;
    controls_.handle(event);
  }
}

std::optional<paint::Point> Hands::reach(std::string_view id) {
  const ui::Scene& scene = stage_.scene();
  const ui::Target* target = scene.find(id);
  if (target == nullptr || !target->enabled) return std::nullopt;
  if (const auto spot = target->visible().inset(2).empty() ? std::nullopt : open_spot(scene, *target))
    return spot;
  if (const ui::Target* scroller = scene.scroller_of(*target))
    wheel(scroller->area.centre(), target->area.y < scroller->area.y ? 2 : -2);
  return std::nullopt;
}

bool Hands::tab_to(std::string_view id) {
  const ui::Target* target = stage_.scene().find(id);
  if (target != nullptr && !target->takes_pointer()) target = stage_.scene().tapped_at(target->area.centre());
  if (target == nullptr || !target->takes_focus()) return false;
  const std::string wanted = target->id;
  for (auto left = stage_.scene().targets.size(); left > 0 && stage_.focused() != wanted; --left)
    press(ui::Key::tab);
  return stage_.focused() == wanted;
}

void Hands::send(sf::Event::EventType type, paint::Point at) {
  const auto x = static_cast<int>(std::lround(at.x * stage_.scale()));
  const auto y = static_cast<int>(std::lround(at.y * stage_.scale()));
  sf::Event event{.type = type};
  if (type == sf::Event::MouseMoved) {
    event.mouseMove = {x, y};
  } else {
    event.mouseButton = {sf::Mouse::Left, x, y};
  }
  controls_.handle(event);
}

std::optional<paint::Point> open_spot(const ui::Scene& scene, const ui::Target& target) {
  if (!target.takes_pointer()) return target.area.centre();
  constexpr std::array shares{0.5, 0.35, 0.65, 0.2, 0.8, 0.08, 0.92};
  for (const double down : shares) {
    for (const double across : shares) {
      const paint::Point at = target.visible().at(across, down);
      if (scene.topmost(at, &ui::Target::takes_pointer) == &target) return at;
    }
  }
  return std::nullopt;
}

std::string describe(const ui::Scene& scene) {
  std::vector<std::string> ids;
  for (const ui::Target& target : scene.targets) {
    if (!target.id.empty()) ids.push_back(target.enabled ? target.id : fmt::format("({})", target.id));
  }
  return printable(fmt::format("The ids on the screen, disabled ones in brackets: {}\nIts words: {}",
                               fmt::join(ids, " "), fmt::join(scene.words, " | ")));
}

}  // namespace mythtrail::window
