// Two members of a group, each with a replica on disk, at the two ends of an emulated link.
#pragma once

#include "sync/net/endpoint.h"
#include "sync/net/webrtc/webrtc_network.h"
#include "sync/net/websocket/web_server.h"
#include "tools/bench/links/emulated_network.h"
#include "tools/bench/links/timeline.h"

namespace mythtrail::bench {

enum class LinkKind : std::uint8_t { enet, webrtc, websocket };

// They are level, but for a blob that only the sender has.
struct TwoMembers {
  static Result<TwoMembers> create(const std::filesystem::path& folder, std::uint64_t blob_bytes);

  // How much of the blob's content `replica` has stored.
  [[nodiscard]] Result<double> bytes_in(sync::Replica& replica) const;

  std::filesystem::path sender_file;
  std::filesystem::path receiver_file;
  sync::SpaceId group;
  sync::BlobId blob;
  std::uint64_t blob_bytes = 0;
};

// Takes calls on the sending host. Nothing moves unless its endpoint is polled.
class Sender {
 public:
  // `folder` is for its certificate.
  static Result<std::unique_ptr<Sender>> open(const EmulatedNetwork& network, const TwoMembers& members,
                                              LinkKind kind, const std::filesystem::path& folder);

  // What the receiver dials, and with which network.
  [[nodiscard]] std::string address() const;
  [[nodiscard]] std::unique_ptr<sync::Network> network_for_receiver() const;

  sync::Replica& replica() { return replica_; }
  sync::Endpoint& endpoint() { return *endpoint_; }

 private:
  explicit Sender(sync::Replica replica) : replica_(std::move(replica)) {}

  sync::Replica replica_;
  std::unique_ptr<sync::WebServer> web_;
  sync::UdpNetwork udp_;
  std::optional<sync::WebRtcNetwork> webrtc_;
  std::optional<sync::Endpoint> endpoint_;
};

}  // namespace mythtrail::bench
