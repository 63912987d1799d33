// Small drafts to test with.
#pragma once

#include <fmt/format.h>

#include "game/authoring/draft/stations.h"
#include "game/rules/quest/graph.h"

namespace mythtrail::test {

// Stations a, b, c and so on, 100 m apart in a line, in a fixed order.
inline quest::Quest sketch(int stations) {
  quest::Quest quest{.id = "sketch", .title = "Sketch"};
  for (int i = 0; i < stations; ++i) {
    draft::add_station(quest, {.title = std::string(1, static_cast<char>('a' + i)),
                               .at = draft::place_in(quest, geo::moved({48.4, 15.6}, {100.0 * i, 0}), {})});
  }
  return quest;
}

// As in "any(all(b c) d)".
inline std::string spelled(const quest::Condition& condition) {
  if (condition.kind == quest::Condition::Kind::station) return condition.station;
  std::vector<std::string> parts(condition.parts.size());
  std::ranges::transform(condition.parts, parts.begin(), spelled);
  return fmt::format("{}({})", condition.kind == quest::Condition::Kind::all ? "all" : "any",
                     fmt::join(parts, " "));
}

// The one-letter ids of what is open once those in `done` are.
inline std::string open_after(const quest::Quest& quest, std::string_view done,
                              std::uint32_t ring_entry = 0) {
  quest::Run run = quest::new_run(quest, ring_entry);
  for (const char id : done) run.done.emplace_back(1, id);
  std::string open;
  for (const quest::Station* station : quest::Graph(quest).open(run)) open += station->id;
  return open;
}

}  // namespace mythtrail::test
