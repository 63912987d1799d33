#include "client/script/tapper.h"

#include <fmt/format.h>

#include <array>

#include "client/script/script.h"

namespace mythtrail::script {
namespace {

constexpr int inputs_between_reports = 1000;
constexpr int inputs_between_retreats = 200;     // On average.
constexpr int inputs_before_first_retreat = 25;  // On each screen.

constexpr auto ways_out = std::to_array<std::string_view>({"back", "ok", "no", "yes", "leave-game"});
// What the game itself points to as the next thing to do, besides a golden button.
constexpr auto leads = std::to_array<std::string_view>({"pointer", "hint"});

constexpr auto sample_texts = std::to_array<std::string_view>(
    {"Mia",
     "Ben",
     "The old oak",
     "cheese",
     "Why is the sky blue?",
     "7",
     "12",
     "48.2082, 16.3738",
     "127.0.0.1:9",
     "0",
     "-1",
     "1e308",
     "NaN",
     "99999999999999999999",
     "90, 180",
     " ",
     "ليلى",
     "نور 3 Nour!",
     "क्षत्रिय",
     "小明的龙",
     "👨‍👩‍👧",
     "Zoe\u0308\u0301\u0302",
     "\xE2\x80\xAEoverride",
     "<b>&amp;",
     "'; --",
     "{} {0} %s %n",
     "../up",
     "=1+1",
     "**bold** [link](x) ![](none.png)",
     "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"});

}  // namespace

Tapper::Tapper(Gestures& gestures, ui::Stage& stage, Host& host, std::uint64_t seed, int count)
    : gestures_(gestures), stage_(stage), host_(host), rng_(seed), count_(count) {}

Result<ui::Seconds> Tapper::act() {
  picker_.learn(stage_.scene());
  const std::string screen = stage_.scene().screens.back();
  if (retreating_ && stage_.depth() == 1) retreating_ = false;
  if (retreating_) return retreat();
  if (inputs_ == count_ && stage_.depth() == 1) return finish();

  const bool overdue = inputs_on_[screen] >= inputs_before_first_retreat && !left_.contains(screen);
  if (stage_.depth() > 1 &&
      (inputs_ == count_ || (planned_.empty() && (overdue || rng_.one_in(inputs_between_retreats))))) {
    left_.insert(screen);
    retreating_ = true;
    ++retreats_;
    retreat_inputs_ = 0;
    ways_tried_.clear();
    return retreat();
  }

  if (planned_.empty()) check_keyboard();
  ++inputs_on_[screen];
  const ui::Seconds lapse = do_anything();
  if (++inputs_ % inputs_between_reports == 0) report();
  return lapse;
}

ui::Seconds Tapper::do_anything() {
  const std::uint32_t lot = rng_.below(100);
  if (!planned_.empty()) {
    planned_.front()();
    planned_.pop_front();
  } else if (lot < 1) {
    planned_.assign(rng_.between(10, 80), [this] { follow_the_lead(); });
    follow_the_lead();
  } else if (lot < 66) {
    try_a_target();
  } else if (lot < 68) {
    const paint::Point centre = anywhere();
    const double factor = std::exp2(rng_.between(-20, 20) / 10.0);
    gestures_.pinch(centre, factor, rng_.between(-90, 90));
  } else if (lot < 75) {
    gestures_.tap(anywhere());
  } else if (lot < 79) {
    const paint::Point from = anywhere();
    const paint::Point to = anywhere();
    gestures_.drag(from, to, any_drag_end());
  } else if (lot < 81) {
    const paint::Point at = anywhere();
    gestures_.wheel(at, rng_.between(-5, 5));
  } else if (lot < 92) {
    gestures_.press(static_cast<ui::Key>(rng_.below(key_names.size())));
  } else if (lot < 94) {
    gestures_.press_pad(rng_.below(pad_controls.size()));
  } else if (lot < 96) {
    type_something();
  } else {
    return rng_.between(1, rng_.one_in(8) ? 90 : 5);
  }
  return rng_.between(2, 30) / 100.0;
}

void Tapper::try_a_target() {
  const ui::Scene& scene = stage_.scene();
  const ui::Target* target = picker_.pick(scene, rng_);
  if (target == nullptr) return gestures_.tap(anywhere());
  const std::string id = target->id;
  const bool is_field = bool(target->on_text);
  const bool dragged = (target->on_drag || target->on_drop) && rng_.one_in(2);
  const paint::Point elsewhere = scene.targets[rng_.below(scene.targets.size())].area.centre();

  // The wheel would take many inputs to get to the end of a long list.
  if (target->visible().inset(2).empty() && gestures_.tab_to(id)) stage_.advance(stage_.now());
  const auto at = gestures_.reach(id);
  if (!at) return;
  dragged ? gestures_.drag(*at, elsewhere, any_drag_end()) : gestures_.tap(*at);
  if (!is_field) return;
  if (rng_.one_in(2)) planned_.emplace_back([this] { gestures_.press(ui::Key::select_all); });
  planned_.emplace_back([this] { type_something(); });
  if (rng_.one_in(2)) planned_.emplace_back([this] { gestures_.press(ui::Key::enter); });
}

// Chance alone would never get to the end of a fight or a quest.
void Tapper::follow_the_lead() {
  std::vector<std::string> ids;
  for (const ui::Target& target : stage_.scene().targets) {
    if (target.enabled && target.primary) ids.push_back(target.id);
  }
  rng_.shuffle(ids);
  ids.insert(ids.begin(), leads.begin(), leads.end());
  for (const std::string& id : ids) {
    if (const auto at = gestures_.reach(id)) return gestures_.tap(*at);
  }
  try_a_target();
}

void Tapper::type_something() {
  constexpr std::uint32_t sensible = 7;
  gestures_.type(std::string(sample_texts.at(rng_.below(rng_.one_in(3) ? sensible : sample_texts.size()))));
}

paint::Point Tapper::anywhere() {
  const double across = rng_.below(1000) / 1000.0;
  return stage_.scene().targets.front().area.at(across, rng_.below(1000) / 1000.0);
}

DragEnd Tapper::any_drag_end() {
  return rng_.one_in(5) ? DragEnd::cancel : DragEnd::release;
}

// Takes the way out that it has tried least on this screen, so that no pair of screens can keep it in a
// circle.
Result<ui::Seconds> Tapper::retreat() {
  const ui::Scene& scene = stage_.scene();
  if (++retreat_inputs_ > longest_way_out) {
    return fail(ErrorCode::limit, "A dead end at {}, after {} inputs: Escape and {} do not lead out.\n{}",
                name_of(scene), inputs_, fmt::join(ways_out, ", "), describe(scene));
  }
  const auto tries = [&](std::string_view way) -> int& {
    return ways_tried_[fmt::format("{} {}", name_of(scene), way)];
  };
  std::string_view best = "escape";
  for (const std::string_view way : ways_out) {
    const ui::Target* target = scene.find(way);
    if (target != nullptr && target->enabled && tries(way) < tries(best)) best = way;
  }
  ++tries(best);
  if (best == "escape") {
    gestures_.press(ui::Key::escape);
  } else if (const auto at = gestures_.reach(best)) {
    gestures_.tap(*at);
  }
  return 1.0;
}

// Once for each kind of target, it goes round with Tab and sees what gets the focus and comes into view.
void Tapper::check_keyboard() {
  const std::string screen = name_of(stage_.scene());
  std::map<std::string, std::string> unreached;  // The kinds, by id.
  std::set<std::string> ids;
  for (const ui::Target& target : stage_.scene().targets) {
    if (!target.enabled || !target.takes_pointer() || target.by_keys != nullptr) continue;
    const std::string kind = kind_of(screen, target);
    if (!ids.insert(target.id).second) keyboard_faults_.insert(kind + " (twice)");
    if (!checked_kinds_.contains(kind)) unreached[target.id] = kind;
  }
  for (const auto& [id, kind] : unreached) checked_kinds_.insert(kind);

  const std::uint64_t stack = stage_.stack_changes();
  // Counted anew each time, since a job may add targets meanwhile, as when a folder has been listed.
  for (std::size_t tabs = 0; tabs < 2 * stage_.scene().targets.size() && !unreached.empty(); ++tabs) {
    gestures_.press(ui::Key::tab);
    stage_.advance(stage_.now());
    if (stage_.stack_changes() != stack) return;
    const ui::Target* focused = stage_.scene().find(stage_.focused());
    if (focused != nullptr && !focused->visible().empty()) unreached.erase(focused->id);
  }
  for (const auto& [id, kind] : unreached) {
    const ui::Target* target = stage_.scene().find(id);
    if (target != nullptr && target->enabled) keyboard_faults_.insert(kind);
  }
}

void Tapper::report() const {
  host_.say(fmt::format("{} inputs: {} screens, {}", inputs_, inputs_on_.size(), host_.memory_in_use()));
}

Result<ui::Seconds> Tapper::finish() {
  done_ = true;
  if (inputs_ % inputs_between_reports != 0) report();
  std::vector<std::string> screens;
  screens.reserve(inputs_on_.size());
  for (const auto& [screen, inputs] : inputs_on_) screens.push_back(fmt::format("{} {}", screen, inputs));
  host_.say(fmt::format("Inputs by screen: {}", fmt::join(screens, ", ")));
  host_.say(
      fmt::format("Found the way out {} times, from {} screens. Checked {} kinds of target by keyboard.",
                  retreats_, left_.size(), checked_kinds_.size()));
  if (keyboard_faults_.empty()) return 0.0;
  return fail(ErrorCode::invalid, "Tab does not reach these:\n{}", fmt::join(keyboard_faults_, "\n"));
}

}  // namespace mythtrail::script
