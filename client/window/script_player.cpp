#include "client/window/script_player.h"

#include <fmt/format.h>

#include <cstdio>

#include "base/text.h"

namespace mythtrail::window {
namespace {

constexpr ui::Seconds patience = 45;
constexpr int most_taps_in_a_step = 5000;
constexpr ui::Seconds clock_step = 0.05;
constexpr ui::Seconds longest_search = 900;

bool takes_pointer(const ui::Target& target) {
  return target.on_tap || target.on_tap_at || target.on_drag;
}

// The point nearest its middle at which no other target covers it. A mark passes input on to what is there.
std::optional<paint::Point> open_spot(const ui::Scene& scene, const ui::Target& target) {
  if (!takes_pointer(target)) return target.area.centre();
  constexpr std::array shares{0.5, 0.35, 0.65, 0.2, 0.8, 0.08, 0.92};
  for (const double down : shares) {
    for (const double across : shares) {
      const paint::Point at = target.visible().at(across, down);
      if (scene.topmost(at, takes_pointer) == &target) return at;
    }
  }
  return std::nullopt;
}

bool shows(const ui::Scene& scene, const std::string& text) {
  return std::ranges::any_of(scene.words,
                             [&](const std::string& words) { return words.find(text) != std::string::npos; });
}

}  // namespace

ScriptPlayer::ScriptPlayer(Script script, Window& window, ui::Stage& stage)
    : script_(std::move(script)), window_(window), stage_(stage) {
  stage_.set_calm(true);
}

ui::Seconds ScriptPlayer::clock(ui::Seconds real) {
  if (!frozen_) clock_ += real - real_;
  real_ = real;
  return clock_;
}

Result<bool> ScriptPlayer::advance() {
  if (next_ == script_.steps.size()) return false;
  stage_.set_calm(!motion_);
  const Step& step = script_.steps[next_];
  auto outcome = take(step);
  if (outcome == Outcome::waiting && real_ - last_acted_ > patience) {
    outcome = fail(ErrorCode::not_found, "Waited {} seconds for \"{}\".\n{}", patience, printable(step.text),
                   describe_scene());
  }
  if (!outcome)
    return fail(outcome.error().code, "{}, line {}: {}", script_.file.string(), step.line,
                outcome.error().message);
  if (*outcome == Outcome::waiting) return false;
  last_acted_ = real_;
  if (*outcome == Outcome::done) {
    ++next_;
    taps_ = 0;
    passed_ = 0;
  }
  return true;
}

Result<ScriptPlayer::Outcome> ScriptPlayer::take(const Step& step) {
  const auto done_if = [](bool met) { return met ? Outcome::done : Outcome::waiting; };
  if (step.verb != Step::Verb::pass && passed_ > longest_search) {
    return fail(ErrorCode::limit, "{} seconds on the game's clock did not lead to \"{}\".\n{}",
                longest_search, printable(step.words[0]), describe_scene());
  }
  switch (step.verb) {
    case Step::Verb::tap:
      return tap(step.words[0]);
    case Step::Verb::drag:
      return drag(step.words[0], step.words[1]);
    case Step::Verb::wait:
      return done_if(stage_.scene().find(step.words[0]) != nullptr);
    case Step::Verb::expect:
      return done_if(shows(stage_.scene(), step.text));
    case Step::Verb::until:
      if (taps_ < most_taps_in_a_step) return tap_until(step);
      return fail(ErrorCode::limit, "{} taps did not lead to \"{}\".\n{}", taps_, printable(step.words[0]),
                  describe_scene());
    case Step::Verb::type:
      type(step.text);
      break;
    case Step::Verb::key:
      window_.handle(key_event(step.key));
      break;
    case Step::Verb::pad:
      press_pad(step.control);
      break;
    case Step::Verb::freeze:
      frozen_ = true;
      break;
    case Step::Verb::pass:
      return passed_ < step.seconds ? pass(std::min(clock_step, step.seconds - passed_)) : Outcome::done;
    case Step::Verb::pass_until:
      return stage_.scene().find(step.words[0]) == nullptr ? pass(clock_step) : Outcome::done;
    case Step::Verb::shot:
      if (!motion_ && !at_rest()) return Outcome::waiting;
      MT_TRY(window_.screenshot().save(script_.file.parent_path() / step.text));
      break;
    case Step::Verb::say:
      fmt::print("{}\n", printable(step.text));
      std::fflush(stdout);
      break;
    case Step::Verb::motion:
      motion_ = true;
      stage_.set_calm(false);
      break;
    case Step::Verb::quit:
      window_.handle({.type = sf::Event::Closed});
      break;
  }
  return Outcome::done;
}

ScriptPlayer::Outcome ScriptPlayer::tap(std::string_view id) {
  const auto at = reach(id);
  if (!at) return Outcome::waiting;
  send(sf::Event::MouseButtonPressed, *at);
  send(sf::Event::MouseButtonReleased, *at);
  return Outcome::done;
}

ScriptPlayer::Outcome ScriptPlayer::drag(std::string_view from_id, std::string_view to_id) {
  const ui::Target* goal = stage_.scene().find(to_id);
  if (goal == nullptr) return Outcome::waiting;
  const paint::Point to = open_spot(stage_.scene(), *goal).value_or(goal->area.centre());
  const auto from = reach(from_id);
  if (!from) return Outcome::waiting;
  send(sf::Event::MouseButtonPressed, *from);
  for (const double share : {0.5, 1.0}) send(sf::Event::MouseMoved, paint::mix(*from, to, share));
  send(sf::Event::MouseButtonReleased, to);
  return Outcome::done;
}

// Which target comes first must not depend on how fast the computer thinks, so it waits for that to end.
ScriptPlayer::Outcome ScriptPlayer::tap_until(const Step& step) {
  if (stage_.scene().find(step.words[0]) != nullptr) return Outcome::done;
  if (!at_rest()) return Outcome::waiting;
  for (const std::string& id : std::span(step.words).subspan(2)) {
    if (tap(id) == Outcome::waiting) continue;
    ++taps_;
    if (frozen_) pass(clock_step);
    return Outcome::acted;
  }
  return frozen_ ? pass(clock_step) : Outcome::waiting;
}

// Work on other threads takes no time on a clock that is put forward, however busy the machine is.
ScriptPlayer::Outcome ScriptPlayer::pass(ui::Seconds seconds) {
  if (stage_.mailbox().expects_reply()) return Outcome::waiting;
  clock_ += seconds;
  passed_ += seconds;
  return Outcome::acted;
}

void ScriptPlayer::press_pad(std::size_t control) {
  constexpr std::size_t ways = 4;
  sf::Event event{.type = control < ways ? sf::Event::JoystickMoved : sf::Event::JoystickButtonPressed};
  if (control >= ways) {
    event.joystickButton = {0, static_cast<unsigned>(control - ways)};
    return window_.handle(event);
  }
  for (const float position : {control % 2 == 0 ? -100.F : 100.F, 0.F}) {
    event.joystickMove = {0, control < 2 ? sf::Joystick::X : sf::Joystick::Y, position};
    window_.handle(event);
  }
}

bool ScriptPlayer::at_rest() const {
  const auto redraw_at = stage_.scene().redraw_at;
  const bool settling = !motion_ && !frozen_ && redraw_at && *redraw_at <= stage_.now();
  return !settling && !stage_.mailbox().expects_reply();
}

void ScriptPlayer::type(const std::string& text) {
  for (const sf::Uint32 letter : sf::String::fromUtf8(text.begin(), text.end())) {
    sf::Event event{.type = sf::Event::TextEntered};
    event.text.unicode = letter;
    window_.handle(event);
  }
}

// Where to press on a target. For one that is scrolled out of view, it turns the wheel instead.
std::optional<paint::Point> ScriptPlayer::reach(std::string_view id) {
  const ui::Scene& scene = stage_.scene();
  const ui::Target* target = scene.find(id);
  if (target == nullptr || !target->enabled) return std::nullopt;
  if (const auto spot = target->visible().inset(2).empty() ? std::nullopt : open_spot(scene, *target))
    return spot;
  if (const ui::Target* scroller = scene.scroller_of(*target)) {
    const paint::Point at = scroller->area.centre() * stage_.scale();
    sf::Event event{.type = sf::Event::MouseWheelScrolled};
    event.mouseWheelScroll = {sf::Mouse::VerticalWheel, target->area.y < scroller->area.y ? 2.F : -2.F,
                              static_cast<int>(at.x), static_cast<int>(at.y)};
    window_.handle(event);
  }
  return std::nullopt;
}

void ScriptPlayer::send(sf::Event::EventType type, paint::Point at) {
  const auto x = static_cast<int>(std::lround(at.x * stage_.scale()));
  const auto y = static_cast<int>(std::lround(at.y * stage_.scale()));
  sf::Event event{.type = type};
  if (type == sf::Event::MouseMoved) {
    event.mouseMove = {x, y};
  } else {
    event.mouseButton = {sf::Mouse::Left, x, y};
  }
  window_.handle(event);
}

std::string ScriptPlayer::describe_scene() const {
  std::vector<std::string> ids;
  for (const ui::Target& target : stage_.scene().targets) {
    if (!target.id.empty()) ids.push_back(target.enabled ? target.id : fmt::format("({})", target.id));
  }
  return printable(fmt::format("The ids on the screen, disabled ones in brackets: {}\nIts words: {}",
                               fmt::join(ids, " "), fmt::join(stage_.scene().words, " | ")));
}

}  // namespace mythtrail::window
