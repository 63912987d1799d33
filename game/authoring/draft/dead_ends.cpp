// A station is only ever needed less as more is done. So one that is closed with nothing done but what it
// cannot do without stays closed in every run.
#include "game/authoring/draft/dead_ends.h"

#include <algorithm>

#include "game/rules/quest/graph.h"

namespace mythtrail::draft {
namespace {

using StationSet = std::bitset<quest::max_stations>;

class Prerequisites {
 public:
  explicit Prerequisites(const quest::Quest& quest) : quest_(quest), known_(quest.stations.size()) {
    for (std::size_t i = 0; i < quest.stations.size(); ++i) index_.emplace(quest.stations[i].id, i);
  }

  // What is done in every run in which `station` opens.
  StationSet of(std::size_t station) {
    if (!known_[station]) known_[station] = of(quest_.stations[station].after);
    return known_[station].value_or(StationSet());
  }

  [[nodiscard]] bool holds(const quest::Condition& condition, const StationSet& done) const {
    if (condition.kind == quest::Condition::Kind::station) return done[index_.at(condition.station)];
    const auto part_holds = [&](const quest::Condition& part) { return holds(part, done); };
    return condition.kind == quest::Condition::Kind::all ? std::ranges::all_of(condition.parts, part_holds)
                                                         : std::ranges::any_of(condition.parts, part_holds);
  }

 private:
  StationSet of(const quest::Condition& condition) {
    if (condition.kind == quest::Condition::Kind::station)
      return of(index_.at(condition.station)).set(index_.at(condition.station));
    const bool all = condition.kind == quest::Condition::Kind::all;
    StationSet needed = all ? StationSet() : ~StationSet();
    for (const quest::Condition& part : condition.parts) needed = all ? needed | of(part) : needed & of(part);
    return needed;
  }

  const quest::Quest& quest_;
  std::map<std::string_view, std::size_t> index_;
  std::vector<std::optional<StationSet>> known_;
};

}  // namespace

std::vector<std::size_t> never_open(const quest::Quest& quest) {
  const quest::Graph graph(quest);
  Prerequisites prerequisites(quest);
  quest::Run run = quest::new_run(quest);
  std::vector<std::size_t> closed;
  for (std::size_t i = 0; i < quest.stations.size(); ++i) {
    const quest::Station& station = quest.stations[i];
    const StationSet done = prerequisites.of(i);
    if (station.optional || !prerequisites.holds(station.after, done)) continue;
    run.ring_entry = std::ranges::find(quest.ring, station.id) - quest.ring.begin();
    run.done.clear();
    for (std::size_t before = 0; before < quest.stations.size(); ++before) {
      if (done[before]) run.done.push_back(quest.stations[before].id);
    }
    if (std::ranges::count(graph.open(run), &station) == 0) closed.push_back(i);
  }
  return closed;
}

}  // namespace mythtrail::draft
