// Short quests that between them use every station type and every kind of question.
#pragma once

#include <array>
#include <string_view>

namespace mythtrail::fuzz {

inline constexpr std::array<std::string_view, 3> sample_quests = {
    R"(id: mill
title: Mill
difficulty: medium
language: de
check_in: [gps, hand]
map: a.map
reward_card: rat
cards: [{id: rat, name: Rat, attack: 2, life: 3}, {id: zap, name: Zap, damage: 2}]
stations:
- {id: a, type: info, at: "47.07, 15.43", text: "![Wheel](a.png) turns.", radius: 30}
- {id: b, type: find, after: a, at: N 47° 04.216 E 015° 25.862, target: "47.071, 15.431", text: Go.}
- {id: c, type: fight, after: a, at: "47.07, 15.432", enemy: {name: Rat, level: hard, deck: {rat: 10, zap: 10}}}
- {id: d, type: info, after: {any: [b, {all: [a, c]}]}, at: "47.07, 15.433", text: End., then: Done.}
)",
    R"(id: ask
title: Ask
anywhere: true
stations:
- {id: a, type: info, at: "0, 0", text: Go.}
- id: b
  type: quiz
  after: a
  at: 40, 0
  questions:
  - {ask: One, choices: [x, y], answer: x, hint: H, explain: E}
  - {ask: Many, choices: [x, y, z], answer: [x, y]}
  - {ask: Number, answer: 4.5, tolerance: 0.5}
  - {ask: ___ and ___, blanks: [[x, y], z]}
  - {ask: Sort, order: [x, y, z]}
- id: c
  type: survey
  optional: true
  after: a
  at: 0, 40
  questions: [{ask: Fun}, {ask: Best, choices: [x, y]}, {ask: Why, reply: text}]
)",
    R"(id: play
title: Play
anywhere: true
ring: [b, c]
stations:
- {id: a, type: info, at: "0, 0", text: Go.}
- {id: b, type: memory, after: a, at: "60, 0", wins: 2, level: 2}
- {id: c, type: geo-poker, after: a, at: "0, 60", spots: ["0, 70", "9, 70", "9, 80", "0, 80", "5, 90"]}
- {id: d, type: fight, after: {all: [b, c]}, at: "60, 60", enemy: {name: Wolf, deck: wolf-pack}}
)"};

}  // namespace mythtrail::fuzz
