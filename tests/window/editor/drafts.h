// What the editor's tests begin with, and what they look at in the end.
#pragma once

#include "game/device/workshop/files/quest_folder.h"
#include "game/posix/workshop/ports.h"
#include "tests/e2e/support/cli.h"
#include "tests/support/results.h"
#include "tests/window/support/authoring.h"

namespace mythtrail::test {

// A start, and one more station that is selected.
inline const std::string two_stations = to_the_drafts + R"(
  tap new-quest
  type Mill
  tap yes
  tap ground
  tap add-station
)";

inline quest::Quest draft_of(const Cli& author, const std::string& id) {
  return must(workshop::load_quest(posix::workshop_ports(), author.home() / "drafts" / id / "quest.yaml"))
      .file.quest;
}

}  // namespace mythtrail::test
