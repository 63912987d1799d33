#include "sync/protocol/forwarder.h"

#include "sync/limits.h"

namespace mythtrail::sync {

void Forwarder::work(const std::vector<ConnectionId>& awake) {
  std::vector<std::pair<ConnectionId, pb::LinePacket>> packets;
  const std::set<SpaceId> no_groups;
  for (const ConnectionId id : awake) {
    LineFrames* line_frames = frames_of(id);
    if (line_frames == nullptr) {
      see_off(id);
      continue;
    }
    Guest& guest = guests_.try_emplace(id, Guest{line_frames->peer().key}).first->second;
    const std::set<SpaceId>& groups = line_frames->peer_is_guest() ? line_frames->groups() : no_groups;
    if (guest.groups != groups) seat(id, guest, groups);
    for (pb::LinePacket& packet : line_frames->take_packets()) packets.emplace_back(id, std::move(packet));
  }
  for (auto& [from, packet] : packets) forward(from, std::move(packet));
}

void Forwarder::see_off(ConnectionId id) {
  const auto guest = guests_.find(id);
  if (guest == guests_.end()) return;
  seat(id, guest->second, {});
  guests_.erase(guest);
}

void Forwarder::seat(ConnectionId id, Guest& guest, const std::set<SpaceId>& groups) {
  const std::set<SpaceId> before = std::exchange(guest.groups, groups);
  LineFrames* const own_frames = frames_of(id);
  const auto tell_whole = [&](const SpaceId& group) {
    pb::Frame frame;
    frame.mutable_presence()->set_group(group.copy());
    frame.mutable_presence()->set_whole(true);
    if (groups.contains(group)) {
      for (const auto& [player, devices] : present_.at(group))
        frame.mutable_presence()->add_came(player.copy());
    }
    if (own_frames != nullptr) own_frames->send(frame);
  };
  for (const SpaceId& group : before) {
    if (groups.contains(group)) continue;
    auto& players = present_.at(group);
    players.at(guest.player).erase(id);
    if (players.at(guest.player).empty()) {
      players.erase(guest.player);
      tell_group(group, guest.player, false);
    }
    if (players.empty()) present_.erase(group);
    tell_whole(group);
  }
  for (const SpaceId& group : groups) {
    if (before.contains(group)) continue;
    if (!present_[group].contains(guest.player)) tell_group(group, guest.player, true);
    present_[group][guest.player].insert(id);
    tell_whole(group);
  }

  for (const auto& [leg, route] : routes_of(id)) {
    const std::set<SpaceId>& theirs = guests_.at(route.to).groups;
    if (std::ranges::any_of(groups, [&](const SpaceId& group) { return theirs.contains(group); })) continue;
    cut(leg, pb::LinePacket::LOST);
    if (own_frames != nullptr) own_frames->send_end(leg.second, pb::LinePacket::LOST);
  }
}

void Forwarder::tell_group(const SpaceId& group, const PlayerId& player, bool came) {
  pb::Frame frame;
  pb::Presence& presence = *frame.mutable_presence();
  presence.set_group(group.copy());
  (came ? presence.mutable_came() : presence.mutable_left())->Add(player.copy());
  for (const auto& [member, devices] : present_.at(group)) {
    for (const ConnectionId device : devices) {
      if (LineFrames* line_frames = frames_of(device)) line_frames->send(frame);
    }
  }
}

void Forwarder::forward(ConnectionId from, pb::LinePacket packet) {
  const Guest& sender = guests_.at(from);
  const Leg leg{from, packet.line()};
  if (const auto callee = PlayerId::from(packet.player())) {
    const pb::LinePacket::End refusal = connect(from, packet.line(), *callee);
    if (refusal != pb::LinePacket::NONE) return frames_of(from)->send_end(packet.line(), refusal);
    packet.set_player(sender.player.copy());
  }
  const auto route = routes_.find(leg);
  if (route == routes_.end()) return;
  if (packet.end() != pb::LinePacket::NONE) return cut(leg, packet.end());

  // The line pays for a full queue, and not the connection of the one who is being flooded.
  LineFrames& receiver = *frames_of(route->second.to);
  if (!receiver.is_congested()) return receiver.send(std::move(packet));
  cut(leg, pb::LinePacket::TOO_FAST);
  frames_of(from)->send_end(leg.second, pb::LinePacket::TOO_FAST);
}

// Of several devices of the callee, it is the one that came last among those that answer.
pb::LinePacket::End Forwarder::connect(ConnectionId from, std::uint64_t line, const PlayerId& callee) {
  std::set<ConnectionId> devices;
  for (const SpaceId& group : guests_.at(from).groups) {
    const auto& players = present_.at(group);
    if (const auto found = players.find(callee); found != players.end())
      devices.insert(found->second.begin(), found->second.end());
  }
  if (devices.empty() && callee == host_) return pb::LinePacket::NOT_ANSWERING;
  if (devices.empty() || callee == guests_.at(from).player) return pb::LinePacket::OFFLINE;
  std::erase_if(devices, [&](ConnectionId id) { return !frames_of(id)->peer_answers_lines(); });
  if (devices.empty()) return pb::LinePacket::NOT_ANSWERING;

  const ConnectionId to = *devices.rbegin();
  const auto placed =
      std::ranges::count_if(routes_of(from), [](const auto& each) { return each.second.is_callers; });
  if (static_cast<std::size_t>(placed) >= limits::lines || routes_.contains({from, line}) ||
      routes_.contains({to, line})) {
    return pb::LinePacket::TOO_MANY;
  }
  routes_[{from, line}] = {to, true};
  routes_[{to, line}] = {from, false};
  return pb::LinePacket::NONE;
}

void Forwarder::cut(Leg leg, pb::LinePacket::End why) {
  const ConnectionId other = routes_.extract(leg).mapped().to;
  routes_.erase({other, leg.second});
  if (LineFrames* line_frames = frames_of(other)) line_frames->send_end(leg.second, why);
}

std::vector<std::pair<Forwarder::Leg, Forwarder::Route>> Forwarder::routes_of(ConnectionId id) const {
  return {routes_.lower_bound({id, 0}), routes_.upper_bound({id, UINT64_MAX})};
}

}  // namespace mythtrail::sync
