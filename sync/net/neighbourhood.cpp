#include "sync/net/neighbourhood.h"

#include "base/rng.h"

namespace mythtrail::sync {
namespace {

constexpr std::size_t most_neighbours = 2048;
constexpr std::chrono::seconds gone_after{11};
constexpr std::chrono::seconds shunned_for{10};
constexpr std::chrono::minutes ask_again_after{5};

}  // namespace

void Neighbourhood::hear(const Sighting& sighting, Instant now) {
  if (!neighbours_.contains(sighting.address)) {
    // One endpoint is heard on every subnet that the two share.
    const auto is_same = [&](const auto& known) { return known.second.id == sighting.id; };
    if (neighbours_.size() >= most_neighbours || std::ranges::any_of(neighbours_, is_same)) return;
  }
  Neighbour& neighbour = neighbours_[sighting.address];
  if (neighbour.id != sighting.id) neighbour = {.id = sighting.id};
  neighbour.heard = now;
}

void Neighbourhood::learn(const Address& address, const std::vector<SpaceId>& shared, Instant now) {
  const auto found = neighbours_.find(address);
  if (found == neighbours_.end()) return;
  found->second.shared = shared;
  found->second.heard = found->second.learnt = now;
}

void Neighbourhood::note_failure(const Address& address, Instant now) {
  const auto found = neighbours_.find(address);
  if (found != neighbours_.end()) found->second.shunned_until = now + shunned_for;
}

void Neighbourhood::forget_what_was_learnt() {
  for (auto& [address, neighbour] : neighbours_) neighbour.shared.reset();
}

std::set<Address> Neighbourhood::choose(BeaconId self, const std::vector<SpaceId>& groups, Instant now) {
  std::erase_if(neighbours_, [&](const auto& known) { return now - known.second.heard > gone_after; });

  std::set<Address> chosen;
  const auto choose_first = [&](const SpaceId& group, bool by_ring) {
    std::optional<std::pair<std::uint64_t, Address>> first;
    for (const auto& [address, neighbour] : neighbours_) {
      const bool is_unknown = !neighbour.shared || now - neighbour.learnt > ask_again_after;
      const bool may_share = is_unknown || std::ranges::count(*neighbour.shared, group) > 0;
      if (now < neighbour.shunned_until || !may_share) continue;
      const std::uint64_t distance =
          static_cast<std::uint64_t>(neighbour.id) - static_cast<std::uint64_t>(self);
      const std::pair rank{by_ring ? distance : Rng(distance).next(), address};
      if (!first || rank < *first) first = rank;
    }
    if (first) chosen.insert(first->second);
  };
  for (const SpaceId& group : groups.empty() ? std::vector<SpaceId>(1) : groups) {
    choose_first(group, true);
    choose_first(group, false);
  }
  return chosen;
}

}  // namespace mythtrail::sync
