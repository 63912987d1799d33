#include "game/authoring/draft/links.h"

#include <algorithm>
#include <map>
#include <set>

namespace mythtrail::draft {
namespace {

using quest::Condition;
using Joint = Condition::Kind;

Condition after_station(const quest::Station& station) {
  return {.kind = Joint::station, .station = station.id};
}

struct Wiring {
  std::vector<Condition> after;
  std::vector<std::string> ring;
};

Wiring wiring_of(const std::vector<quest::Station>& stations, Flow flow) {
  Wiring wiring{std::vector<Condition>(stations.size())};
  std::size_t finish = 0;
  for (std::size_t i = 0; i < stations.size(); ++i) finish = stations[i].optional ? finish : i;

  std::size_t previous = 0;
  Condition all_between;
  for (std::size_t i = 1; i < stations.size(); ++i) {
    wiring.after[i] = after_station(stations[flow == Flow::fixed ? previous : 0]);
    if (stations[i].optional || i == finish) continue;
    previous = i;
    all_between.parts.push_back(after_station(stations[i]));
    if (flow == Flow::ring) wiring.ring.push_back(stations[i].id);
  }
  if (flow != Flow::fixed && !all_between.parts.empty()) wiring.after[finish] = std::move(all_between);
  return wiring;
}

Condition& part_at(Condition& whole, std::span<const std::size_t> path) {
  return path.empty() ? whole : part_at(whole.parts.at(path.front()), path.subspan(1));
}

// An empty `all` stands for a part that has been taken out.
void tidy(Condition& condition) {
  if (condition.kind == Joint::station) return;
  std::vector<Condition> kept;
  for (Condition& part : condition.parts) {
    tidy(part);
    if (part != Condition() && std::ranges::find(kept, part) == kept.end()) kept.push_back(std::move(part));
  }
  if (kept.size() > 1) {
    condition.parts = std::move(kept);
  } else {
    condition = kept.empty() ? Condition() : std::move(kept.front());
  }
}

void substitute(Condition& condition, std::string_view station, const Condition& instead) {
  for (Condition& part : condition.parts) substitute(part, station, instead);
  if (condition.kind == Joint::station && condition.station == station) condition = instead;
}

// The stations of a ring share one `after`, so one whose own has changed leaves it.
void leave_ring(quest::Quest& quest, std::size_t station) {
  std::erase(quest.ring, quest.stations[station].id);
}

void note_followers(const Condition& after, std::size_t follower,
                    std::multimap<std::string_view, std::size_t>& followers) {
  if (after.kind == Joint::station) followers.emplace(after.station, follower);
  for (const Condition& part : after.parts) note_followers(part, follower, followers);
}

// The stations that `condition` waits for, however indirectly.
std::set<std::string_view> all_behind(const quest::Quest& quest, const Condition& condition) {
  std::set<std::string_view> behind;
  for (std::vector<const Condition*> left{&condition}; !left.empty();) {
    const Condition& next = *left.back();
    left.pop_back();
    for (const Condition& part : next.parts) left.push_back(&part);
    const quest::Station* named = next.kind == Joint::station ? quest.station(next.station) : nullptr;
    if (named != nullptr && behind.insert(named->id).second) left.push_back(&named->after);
  }
  return behind;
}

}  // namespace

void apply_flow(quest::Quest& quest, Flow flow) {
  Wiring wiring = wiring_of(quest.stations, flow);
  for (std::size_t i = 0; i < quest.stations.size(); ++i)
    quest.stations[i].after = std::move(wiring.after[i]);
  quest.ring = std::move(wiring.ring);
}

std::optional<Flow> flow_of(const quest::Quest& quest) {
  for (const Flow flow : {Flow::fixed, Flow::free, Flow::ring}) {
    const Wiring wiring = wiring_of(quest.stations, flow);
    if (wiring.ring == quest.ring &&
        std::ranges::equal(wiring.after, quest.stations, {}, {}, &quest::Station::after))
      return flow;
  }
  return std::nullopt;
}

bool names(const Condition& condition, std::string_view station) {
  if (condition.kind == Joint::station) return condition.station == station;
  return std::ranges::any_of(condition.parts, [&](const Condition& part) { return names(part, station); });
}

std::vector<bool> may_precede(const quest::Quest& quest, std::size_t to) {
  std::multimap<std::string_view, std::size_t> followers;
  for (std::size_t i = 0; i < quest.stations.size(); ++i)
    note_followers(quest.stations[i].after, i, followers);
  std::vector<bool> may(quest.stations.size(), true);
  for (std::vector<std::size_t> later{to}; !later.empty();) {
    const std::size_t station = later.back();
    later.pop_back();
    if (!may[station]) continue;
    may[station] = false;
    for (auto [at, end] = followers.equal_range(quest.stations[station].id); at != end; ++at)
      later.push_back(at->second);
  }
  return may;
}

void link(quest::Quest& quest, std::size_t from, std::size_t to, const PartPath& path) {
  MT_CHECK(may_precede(quest, to).at(from));
  Condition& whole = quest.stations[to].after;
  Condition& part = part_at(whole, path);
  if (part.kind == Joint::station) {
    const bool in_any =
        !path.empty() && part_at(whole, std::span(path).first(path.size() - 1)).kind == Joint::any;
    part = {.kind = in_any ? Joint::all : Joint::any, .parts = {part}};
  }
  part.parts.push_back(after_station(quest.stations[from]));
  tidy(whole);
  leave_ring(quest, to);
}

void unlink(quest::Quest& quest, std::size_t from, std::size_t to) {
  substitute(quest.stations.at(to).after, quest.stations.at(from).id, {});
  tidy(quest.stations[to].after);
  leave_ring(quest, to);
}

void remove_part(quest::Quest& quest, std::size_t station, const PartPath& path) {
  part_at(quest.stations.at(station).after, path) = {};
  tidy(quest.stations[station].after);
  leave_ring(quest, station);
}

void flip_group(quest::Quest& quest, std::size_t station, const PartPath& path) {
  Condition& group = part_at(quest.stations.at(station).after, path);
  MT_CHECK(group.kind != Joint::station);
  group.kind = group.kind == Joint::all ? Joint::any : Joint::all;
  leave_ring(quest, station);
}

void bridge(quest::Quest& quest, std::size_t station) {
  const quest::Station gone = quest.stations.at(station);
  for (quest::Station& follower : quest.stations) {
    if (!names(follower.after, gone.id)) continue;
    Condition without = follower.after;
    substitute(without, gone.id, {});
    // An arrow past the other branches would close them.
    const std::set<std::string_view> behind = all_behind(quest, without);
    const bool has_other_ways = std::ranges::includes(behind, all_behind(quest, gone.after));
    substitute(follower.after, gone.id, has_other_ways ? Condition() : gone.after);
    tidy(follower.after);
  }
  leave_ring(quest, station);
}

}  // namespace mythtrail::draft
