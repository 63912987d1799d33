#include "game/rules/quest/graph.h"

#include <algorithm>

namespace mythtrail::quest {

Graph::Graph(const Quest& quest)
    : quest_(quest), next_(quest.stations.size()), reach_(quest.stations.size()) {
  const std::size_t count = quest.stations.size();
  MT_CHECK(count <= max_stations);
  Set required;
  for (std::size_t i = 0; i < count; ++i) {
    index_.emplace(quest.stations[i].id, i);
    required[i] = !quest.stations[i].optional;
  }
  for (std::size_t i = 0; i < count; ++i) link(i, quest.stations[i].after);

  std::vector<std::size_t> path;
  Set seen;
  Set in_cycle;
  for (std::size_t i = 0; i < count; ++i) {
    if (!seen[i]) explore(i, path, seen, in_cycle);
    endings_[i] = required[i] && (reach_[i] & required).count() == 1;
  }
}

void Graph::link(std::size_t station, const Condition& after) {
  if (after.kind == Condition::Kind::station) {
    if (const auto named = index_.find(after.station); named != index_.end())
      next_[named->second].set(station);
  }
  for (const Condition& part : after.parts) link(station, part);
}

void Graph::explore(std::size_t station, std::vector<std::size_t>& path, Set& seen, Set& in_cycle) {
  seen.set(station);
  reach_[station].set(station);
  path.push_back(station);
  for (std::size_t next = 0; next < next_.size(); ++next) {
    if (!next_[station][next]) continue;
    const auto circle = std::find(path.begin(), path.end(), next);
    if (circle == path.end()) {
      if (!seen[next]) explore(next, path, seen, in_cycle);
      reach_[station] |= reach_[next];
    } else if (std::none_of(circle, path.end(), [&](std::size_t member) { return in_cycle.test(member); })) {
      cycles_.emplace_back();
      for (auto member = circle; member != path.end(); ++member) {
        in_cycle.set(*member);
        cycles_.back().push_back(&quest_.stations[*member]);
      }
    }
  }
  path.pop_back();
  order_.push_back(station);
}

std::vector<const Station*> Graph::stations_in(const Set& set) const {
  std::vector<const Station*> stations;
  for (std::size_t i = 0; i < quest_.stations.size(); ++i) {
    if (set[i]) stations.push_back(&quest_.stations[i]);
  }
  return stations;
}

std::vector<const Station*> Graph::endings() const {
  return stations_in(endings_);
}

const Station* Graph::ending(const Run& run) const {
  for (const std::string& id : run.done) {
    if (endings_[index_of(id)]) return &quest_.stations[index_of(id)];
  }
  return nullptr;
}

// Two devices may have taken branches with no ending in common. Then the earlier one decides.
Graph::Set Graph::live_endings(const Run& run) const {
  Set live = endings_;
  for (const std::string& id : run.done) {
    const std::size_t station = index_of(id);
    const Set left = live & reach_[station];
    if (!quest_.stations[station].optional && left.any()) live = left;
  }
  return live;
}

bool Graph::holds(const Condition& condition, const Set& done, Set& missing) const {
  if (condition.kind == Condition::Kind::station) {
    const std::size_t station = index_of(condition.station);
    if (!done[station]) missing.set(station);
    return done[station];
  }
  Set missing_in_parts;
  std::size_t true_parts = 0;
  for (const Condition& part : condition.parts) true_parts += holds(part, done, missing_in_parts) ? 1 : 0;
  const bool is_true =
      condition.kind == Condition::Kind::all ? true_parts == condition.parts.size() : true_parts > 0;
  if (!is_true) missing |= missing_in_parts;
  return is_true;
}

bool Graph::has_no_gap(const Run& run) const {
  Set done;
  for (const std::string& id : run.done) done.set(index_of(id));
  Set missing;
  return std::ranges::all_of(run.done, [&](const std::string& id) {
    return holds(quest_.stations[index_of(id)].after, done, missing) || run.stations.at(id).unlocked;
  });
}

void Graph::keep_one_of_the_ring(std::uint32_t entry, Set& open) const {
  bool one_is_open = false;
  for (std::size_t turn = 0; turn < quest_.ring.size(); ++turn) {
    const std::size_t station =
        index_of(quest_.ring[(entry % quest_.ring.size() + turn) % quest_.ring.size()]);
    if (one_is_open) open.reset(station);
    one_is_open = one_is_open || open[station];
  }
}

std::vector<const Station*> Graph::open(const Run& run) const {
  if (ending(run) != nullptr) return {};
  Set done;
  for (const std::string& id : run.done) done.set(index_of(id));

  Set needed = live_endings(run);
  Set open;
  for (const std::size_t station : order_) {
    if (done[station] || !(needed[station] || quest_.stations[station].optional)) continue;
    Set missing;
    const Station& here = quest_.stations[station];
    open[station] = run.stations.at(here.id).unlocked || holds(here.after, done, missing);
    if (needed[station]) needed |= missing;
  }
  keep_one_of_the_ring(run.ring_entry, open);
  return stations_in(open);
}

}  // namespace mythtrail::quest
