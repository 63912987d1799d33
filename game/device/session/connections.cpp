#include "game/device/session/connections.h"

#include <algorithm>

#include "game/device/follow_up.h"
#include "game/device/groups/wiping.h"
#include "game/device/results/meetings.h"

namespace mythtrail::device {

namespace {

constexpr std::chrono::milliseconds between_follow_ups{400};
constexpr std::chrono::minutes mishap_memory{1};
constexpr std::size_t most_mishaps = 64;

// Devices go out of reach all the time, and a stranger must not be able to put words on the screen.
bool is_worth_telling(const sync::Progress& ended) {
  if (ended.groups.empty() && !ended.peer_is_relay) return false;
  return !ended.problems.empty() || (ended.failure && ended.failure->code != ErrorCode::unreachable);
}

}  // namespace

Result<std::vector<sync::PeerStatus>> Connections::work(sync::Instant now) {
  std::vector<sync::PeerStatus> ended = endpoint_.work(now);
  for (const sync::PeerStatus& peer : ended) {
    if (is_worth_telling(peer.progress) && mishaps_.size() < most_mishaps) {
      mishaps_[peer.name] = {peer.progress, now + mishap_memory};
    }
  }
  MT_TRY(note_meetings(ended));
  return ended;
}

Result<> Connections::tend(const std::vector<sync::KnownRelay>& relays, const std::set<std::string>& others,
                           sync::Instant now) {
  std::erase_if(mishaps_, [&](const auto& entry) { return entry.second.until <= now; });

  std::map<std::string, Bytes> wanted;
  for (const std::string& address : others) wanted[address];
  for (const sync::KnownRelay& relay : relays) wanted[relay.address] = relay.key.copy() + relay.token;

  // A connection shows its token when it begins, so a relay that was added anew is dialled anew.
  std::erase_if(dialled_, [&](const auto& entry) {
    const auto still = wanted.find(entry.first);
    if (still != wanted.end() && still->second == entry.second) return false;
    endpoint_.stop_connecting(entry.first);
    return true;
  });
  for (const auto& [address, terms] : wanted) {
    if (!dialled_.contains(address)) MT_TRY(endpoint_.keep_connected(address));
    dialled_.emplace(address, terms);
  }

  MT_ASSIGN(const std::uint64_t revision, device_.revision());
  if (followed_up_at_ != revision && now >= next_follow_up_) {
    next_follow_up_ = now + between_follow_ups;
    MT_TRY(follow_up(device_));
    followed_up_at_ = revision;
  }
  const std::vector<sync::PeerStatus> peers = endpoint_.peers();
  auto earlier = std::exchange(meters_, {});
  for (const sync::PeerStatus& peer : peers) {
    if (peer.progress.phase != sync::Phase::ended)
      (meters_[peer.name] = std::move(earlier[peer.name])).note(peer.progress.fetched, now);
  }
  return note_meetings(peers);
}

std::vector<Link> Connections::links() const {
  std::vector<Link> links;
  for (sync::PeerStatus& peer : endpoint_.peers()) {
    if (const auto meter = meters_.find(peer.name); meter != meters_.end())
      peer.progress.transfer = meter->second.transfer();
    links.push_back({peer.name, std::move(peer.progress)});
  }
  for (const auto& [address, mishap] : mishaps_) {
    const auto is_back = [&peer = mishap.progress.peer](const Link& link) {
      return peer && link.progress.peer == peer;
    };
    if (std::ranges::none_of(links, is_back)) links.push_back({address, mishap.progress});
  }
  return links;
}

Result<> Connections::note_meetings(const std::vector<sync::PeerStatus>& peers) {
  if (peers.empty()) return {};
  std::vector<sync::Progress> progress;
  std::ranges::transform(peers, std::back_inserter(progress), &sync::PeerStatus::progress);
  MT_TRY(Wiping(device_).carry_out(progress));
  return Meetings(device_).note(progress, clock_.wall_time());
}

}  // namespace mythtrail::device
