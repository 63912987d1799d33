// A class with a short quest. The command line sets each scene, and the window is what is tested.
#pragma once

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/e2e/support/cli.h"
#include "tests/window/support/display.h"

namespace mythtrail::test {

inline const std::string to_the_group = "tap sync\ntap group-1\n";
inline const std::string to_the_roster = "tap camp\ntap to-workshop\ntap to-hand-out\n";
inline const std::string to_the_results = "tap camp\ntap to-workshop\ntap to-results\n";

class SchoolDay : public ::testing::Test {
 protected:
  static constexpr std::string_view river_quest = R"(id: river
title: River Walk
difficulty: easy
stations:
  - {id: gate, type: info, at: '48.4, 15.6', text: Off you go.}
  - id: bridge
    type: quiz
    after: gate
    at: 48.4, 15.6
    questions: [{ask: Which river is this, answer: Danube}]
  - id: tower
    title: Powder tower
    type: quiz
    after: bridge
    at: 48.401, 15.6
    questions: [{ask: What was kept here, answer: Gunpowder}]
)";
  static constexpr std::string_view wrong_once = "goto 48.4,15.6\nvisit gate\nanswer bridge 1 Rhine\n";
  static constexpr std::string_view to_the_end =
      "goto 48.4,15.6\nvisit gate\nanswer bridge 1 Danube\ngoto 48.401,15.6\nanswer tower 1 Gunpowder\n";

  SchoolDay() {
    teacher({"quest", "publish", teacher.files.write("river.yaml", river_quest), "--group", "4b"});
  }

  void join(const Cli& player) const { player({"group", "join", invite, "--peer", served.address}); }
  void sync(const Cli& player) const { player({"sync", served.address}); }

  // The teacher does not hear of it.
  void join_by_bundle(const Cli& player) const {
    teacher({"bundle", "export", player.files / "class.bundle"});
    player({"group", "join", invite, "--bundle", player.files / "class.bundle"});
  }

  void make_leader(const Cli& colleague) const {
    join(colleague);
    teacher({"group", "lead", "4b", colleague({"status"}).at("name")});
    sync(colleague);
  }

  static void play(const Cli& player, std::string_view steps) {
    player({"quest", "play", "river", "--script", player.files.write("steps", steps)});
  }

  static std::string bundle_of(const Cli& player) {
    player({"bundle", "export", player.files / "own.bundle"});
    return player.files / "own.bundle";
  }

  ::testing::AssertionResult plays(const Cli& player, const std::string& script) {
    return display.plays(player.home(), script);
  }

  Display display;
  const Cli teacher{"Teacher"};
  const std::string invite = teacher({"group", "create", "4b"}).at("invite");
  const Serving served{teacher};
  const Cli foxes{"Foxes"};
  const Cli owls{"Owls"};
};

}  // namespace mythtrail::test
