#pragma once

#include <deque>
#include <functional>
#include <map>
#include <set>
#include <string>

#include "client/script/gestures.h"
#include "client/script/host.h"
#include "client/script/target_picker.h"

namespace mythtrail::script {

// Random input, which checks on its way that there is a way out of everywhere, and that the keyboard reaches
// whatever the pointer does. docs/window-scripts.md has the rules.
class Tapper {
 public:
  // The most inputs that the way back to the first screen may take.
  static constexpr int longest_way_out = 120;

  Tapper(Gestures& gestures, ui::Stage& stage, Host& host, std::uint64_t seed, int count);

  // Gives one input to the current scene, and returns how far the clock should move on before the next. Fails
  // at a dead end and, once it is through, if any target lacks a way by keyboard.
  Result<ui::Seconds> act();
  [[nodiscard]] bool done() const { return done_; }
  // Whether it is looking for the way out, which may have to wait for work on other threads.
  [[nodiscard]] bool retreating() const { return retreating_; }

 private:
  ui::Seconds do_anything();
  void try_a_target();
  void follow_the_lead();
  void type_something();
  [[nodiscard]] paint::Point anywhere();
  [[nodiscard]] DragEnd any_drag_end();
  Result<ui::Seconds> retreat();
  void check_keyboard();
  void report() const;
  Result<ui::Seconds> finish();

  Gestures& gestures_;
  ui::Stage& stage_;
  Host& host_;
  Rng rng_;
  int count_;
  TargetPicker picker_;
  std::deque<std::function<void()>> planned_;
  int inputs_ = 0;
  bool done_ = false;

  std::map<std::string, int> inputs_on_;  // By the id of the top screen.
  std::set<std::string> left_;            // The screens from which a retreat has begun.
  bool retreating_ = false;
  int retreats_ = 0;
  int retreat_inputs_ = 0;
  std::map<std::string, int> ways_tried_;  // In this retreat.

  std::set<std::string> checked_kinds_;
  std::set<std::string> keyboard_faults_;
};

}  // namespace mythtrail::script
