// What the network brings outside a connection, and the addresses that people type.
#include "base/text.h"
#include "game/device/workshop/maps/finder.h"
#include "game/posix/video.h"
#include "sync/net/enet/udp_beacon.h"
#include "tests/fuzz/targets.h"

namespace mythtrail::fuzz {
namespace {

bool read_beacon(ByteView datagram) {
  const auto heard = sync::Announcement::read(datagram);
  MT_CHECK(!heard || sync::Announcement::read(heard->datagram()) == heard);
  return heard.has_value();
}

bool read_search_answer(ByteView answer) {
  const auto places = workshop::places_in(answer);
  if (!accepted(places)) return false;
  for (const workshop::FoundPlace& place : *places) {
    MT_CHECK(geo::on_earth(place.at) && is_utf8(place.name) && is_utf8(place.address));
    MT_CHECK(!workshop::square_around(place.at, workshop::widest_download).empty());
  }
  return true;
}

bool read_download(ByteView answer) {
  const Result<> whole = workshop::check_is_complete(answer);
  MT_CHECK(accepted(whole) || printable(whole.error().message) == whole.error().message);
  return !whole;
}

bool read_peer_address(ByteView typed) {
  const auto peer = sync::HostAndPort::parse(typed);
  if (!accepted(peer)) return false;
  const auto again = sure(sync::HostAndPort::parse(fmt::format("{}:{}", peer->host, peer->port)));
  MT_CHECK(!peer->host.empty() && again.host == peer->host && again.port == peer->port);
  return true;
}

bool read_video_source(ByteView typed) {
  const auto source = posix::VideoSource::parse(typed);
  if (!accepted(source)) return false;
  const std::string shown = source->name();
  MT_CHECK(!source->where.empty() && printable(shown) == shown);
  MT_CHECK(source->kind != posix::VideoSource::Kind::stream || shown.find('@') == std::string::npos);
  return true;
}

bool read_from_network(ByteView input) {
  const auto [name, rest] = split_name(input);
  if (name == "beacon") return read_beacon(rest);
  if (name == "search") return read_search_answer(rest);
  if (name == "download") return read_download(rest);
  if (name == "peer") return read_peer_address(rest);
  return name == "video" && read_video_source(rest);
}

std::vector<Bytes> network_seeds() {
  return {
      named("beacon", sync::Announcement{sync::BeaconId{7}, sync::default_port}.datagram()),
      named("search",
            R"([{"lat": "48.4", "lon": "15.6", "name": "Mühle", "display_name": "Mühle, Lower Austria"},
{"lat": "-89.9", "lon": "179.9", "display_name": "7, Far Road"}])"),
      named("download", "<osm><remark> runtime error: Query timed out </remark></osm>"),
      named("peer", " 127.0.0.1:47474"),
      named("peer", "localhost"),
      named("video", "RTSP://name:secret@127.0.0.1/hall?key=1"),
      named("video", "camera: 1"),
      named("video", "hall.mp4"),
  };
}

}  // namespace

Target network_target() {
  return {"network", read_from_network, network_seeds};
}

}  // namespace mythtrail::fuzz
