#include "game/rules/quest/rehearsal.h"

#include <algorithm>
#include <limits>
#include <map>

namespace mythtrail::quest {
namespace {

// Moments are indices into the walk.
class Rehearsal {
 public:
  struct Visit {
    Rehearsed result;
    std::size_t over = 0;  // When it was reached or, if it never was, when it opened.
  };

  Rehearsal(const Quest& quest, std::span<const geo::Fix> walk) : quest_(quest), walk_(walk) {}

  const Visit& visit(const Station& station) {
    if (const auto known = visits_.find(&station); known != visits_.end()) return known->second;
    const std::size_t opened = when_true(station.after).moment;
    Approach last = approach(station.at, station.radius, opened);
    auto outcome = last.too_early ? Rehearsed::Outcome::too_early : Rehearsed::Outcome::missed;
    if (const Place* target = target_of(station); target != nullptr && last.arrival) {
      last = approach(*target, station.radius, *last.arrival);
      outcome = Rehearsed::Outcome::target_missed;
    }
    if (last.arrival) outcome = Rehearsed::Outcome::reached;
    return visits_[&station] = {{&station, outcome, last.nearest_metres}, last.arrival.value_or(opened)};
  }

 private:
  struct Approach {
    std::optional<std::size_t> arrival;
    bool too_early = false;
    double nearest_metres = std::numeric_limits<double>::infinity();
  };
  // How a condition comes true.
  struct Way {
    bool has_gap = false;  // It counts on a station that was missed.
    std::size_t moment = 0;
  };

  [[nodiscard]] Approach approach(const Place& place, double radius, std::size_t from) const {
    const geo::Point at = locate(place, walk_.front().at);
    Approach found;
    geo::Presence presence;
    for (std::size_t moment = 0; moment < walk_.size(); ++moment) {
      presence = geo::observe(presence, at, radius, walk_[moment]);
      found.nearest_metres = std::min(found.nearest_metres, geo::metres_between(at, walk_[moment].at));
      found.too_early = found.too_early || (presence.here && moment < from);
      if (presence.here && moment >= from && !found.arrival) found.arrival = moment;
    }
    return found;
  }

  Way when_true(const Condition& condition) {
    if (condition.kind == Condition::Kind::station) {
      const Visit& before = visit(*quest_.station(condition.station));
      return {before.result.outcome != Rehearsed::Outcome::reached, before.over};
    }
    std::optional<Way> way;
    for (const Condition& part : condition.parts) {
      const Way next = when_true(part);
      if (way && condition.kind == Condition::Kind::all) {
        way = Way{way->has_gap || next.has_gap, std::max(way->moment, next.moment)};
      } else if (!way || std::pair(next.has_gap, next.moment) < std::pair(way->has_gap, way->moment)) {
        way = next;
      }
    }
    return way.value_or(Way());
  }

  const Quest& quest_;
  std::span<const geo::Fix> walk_;
  std::map<const Station*, Visit> visits_;
};

}  // namespace

std::vector<Rehearsed> rehearse(const Quest& quest, std::span<const geo::Fix> walk) {
  MT_CHECK(!walk.empty());
  Rehearsal rehearsal(quest, walk);
  std::vector<Rehearsed> results;
  results.reserve(quest.stations.size());
  for (const Station& station : quest.stations) results.push_back(rehearsal.visit(station).result);
  return results;
}

}  // namespace mythtrail::quest
