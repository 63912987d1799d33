// Quests for tests, written as their authors would.
#pragma once

#include "game/rules/quest/quest_file.h"
#include "tests/support/results.h"

namespace mythtrail::test {

// Only tower.png lies beside a test's quest.
inline Result<Bytes> tower_picture(const std::string& name) {
  if (name == "tower.png") return "pixels of the tower";
  return fail(ErrorCode::not_found, "There is no such file.");
}

inline Result<quest::QuestFile> read_quest_text(std::string_view text) {
  return quest::read_quest_file(text, "q.yaml", tower_picture);
}

inline quest::Quest quest_from(std::string_view text) {
  return must(read_quest_text(text)).quest;
}

// Has every station type and question kind, and a choice of two ways.
inline constexpr std::string_view clock_quest = R"(id: clock
title: The Stopped Clock
difficulty: medium
language: de
description: Time stands *still*.
reward_card: cog
cards:
  - {id: cog, name: Cog, picture: tower.png, attack: 2, life: 2}
stations:
  - id: gate
    type: info
    at: 47.0700, 15.4300
    text: Built in **1560**. ![The tower](tower.png)
  - id: riddle
    type: quiz
    after: gate
    at: [47.0710, 15.4300]
    radius: 30
    questions:
      - {ask: "When?", choices: [1460, 1560], answer: 1560, hint: At the gate., explain: Long ago.}
      - {ask: "Metals?", choices: [Iron, Oak, Tin], answer: [Iron, Tin]}
      - {ask: "Metres high?", answer: 28.5, tolerance: 0.5}
      - {ask: ___ and ___., blanks: [[hours, the hours], minutes]}
      - {ask: Shortest first., order: [second, minute, hour]}
    then: The keeper steps aside.
  - id: well
    type: find
    after: gate
    at: N 47° 04.200 E 015° 25.920
    target: 47.0700, 15.4340
  - id: thief
    title: The thief's den
    type: fight
    after: {any: [riddle, well]}
    at: 47.0720, 15.4320
    enemy: {name: Thief, level: easy, picture: thief}
)";

inline std::string edited(std::string_view from, std::string_view to,
                          std::string text = std::string(clock_quest)) {
  return text.replace(text.find(from), from.size(), to);
}

}  // namespace mythtrail::test
