#include "game/platform/connections.h"

#include <algorithm>

#include "game/device/follow_up.h"
#include "game/device/quests.h"
#include "game/device/relays.h"
#include "game/device/results/meetings.h"

namespace mythtrail::platform {
namespace {

constexpr std::chrono::milliseconds tending_interval{500};
constexpr std::chrono::minutes mishap_memory{1};
constexpr std::size_t most_mishaps = 64;

// Devices go out of reach all the time, and a stranger must not be able to put words on the screen.
bool is_worth_telling(const sync::Progress& ended) {
  if (ended.groups.empty() && !ended.peer_is_relay) return false;
  return !ended.problems.empty() || (ended.failure && ended.failure->code != ErrorCode::unreachable);
}

Result<> note_meetings(device::Device& device, const std::vector<sync::PeerStatus>& peers) {
  std::vector<sync::Progress> progress;
  std::ranges::transform(peers, std::back_inserter(progress), &sync::PeerStatus::progress);
  return device::Meetings(device).note(progress, std::chrono::system_clock::now());
}

}  // namespace

Result<Connections> Connections::open(device::Device& device, const sync::EndpointOptions& options) {
  MT_TRY(device::Quests(device).check_files());
  MT_ASSIGN(sync::Endpoint endpoint, sync::Endpoint::open(device.replica(), options));
  return Connections(device, std::move(endpoint));
}

void Connections::keep_connected(std::set<std::string> addresses) {
  others_ = std::move(addresses);
}

Result<std::vector<sync::PeerStatus>> Connections::poll(std::chrono::milliseconds patience) {
  std::vector<sync::PeerStatus> ended = endpoint_.poll(patience);
  const Clock::time_point now = Clock::now();
  for (const sync::PeerStatus& peer : ended) {
    if (is_worth_telling(peer.progress) && mishaps_.size() < most_mishaps) {
      mishaps_[peer.address.text()] = {peer.progress, now + mishap_memory};
    }
  }
  MT_TRY(note_meetings(*device_, ended));
  if (now >= next_tending_) {
    next_tending_ = now + tending_interval;
    std::erase_if(mishaps_, [&](const auto& entry) { return entry.second.until <= now; });
    MT_TRY(tend());
  }
  return ended;
}

Result<> Connections::tend() {
  std::map<std::string, Bytes> wanted;
  for (const std::string& address : others_) wanted[address];
  MT_ASSIGN(const auto relays, device::Relays(*device_).list());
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

  MT_ASSIGN(const std::uint64_t revision, device_->revision());
  if (followed_up_at_ != revision) MT_TRY(device::follow_up(*device_));
  followed_up_at_ = revision;
  return note_meetings(*device_, endpoint_.peers());
}

std::vector<device::Link> Connections::links() const {
  std::vector<device::Link> links;
  for (sync::PeerStatus& peer : endpoint_.peers())
    links.push_back({peer.address.text(), std::move(peer.progress)});
  for (const auto& [address, mishap] : mishaps_) {
    const auto is_back = [&peer = mishap.progress.peer](const device::Link& link) {
      return peer && link.progress.peer == peer;
    };
    if (std::ranges::none_of(links, is_back)) links.push_back({address, mishap.progress});
  }
  return links;
}

}  // namespace mythtrail::platform
