#include "tools/bench/links/two_members.h"

#include <sstream>

#include "sync/bundle.h"
#include "sync/crypto/primitives.h"
#include "tools/bench/links/page.h"
#include "tools/bench/relay/websocket_dialer.h"

namespace mythtrail::bench {
namespace {

std::string web_address() {
  return EmulatedNetwork::address(sending_host, sync::default_port).text();
}

Result<> carry_bundle(sync::Replica& from, sync::Replica& to, const std::optional<sync::InviteCode>& invite) {
  std::stringstream bundle;
  MT_TRY(sync::export_bundle(from, bundle));
  MT_TRY(sync::import_bundle(to, bundle, invite));
  return {};
}

}  // namespace

Result<TwoMembers> TwoMembers::create(const std::filesystem::path& folder, std::uint64_t blob_bytes) {
  TwoMembers members{folder / "sender.db", folder / "receiver.db"};
  MT_ASSIGN(auto sender, sync::Replica::create(members.sender_file, sync::new_recovery_code(), {}));
  MT_ASSIGN(auto receiver, sync::Replica::create(members.receiver_file, sync::new_recovery_code(), {}));
  MT_ASSIGN(const sync::Group group, sender.create_group({"Class"}));
  MT_TRY(carry_bundle(sender, receiver, group.invite));
  MT_TRY(carry_bundle(receiver, sender, std::nullopt));

  Bytes content(blob_bytes, '\0');
  sync::fill_random({reinterpret_cast<std::uint8_t*>(content.data()), content.size()});
  MT_ASSIGN(members.blob,
            sender.write([&](sync::Transaction& it) { return it.add_blob(group.id, content); }));
  members.group = group.id;
  members.blob_bytes = blob_bytes;
  return members;
}

Result<double> TwoMembers::bytes_in(sync::Replica& replica) const {
  MT_ASSIGN(const sync::BlobProgress progress, replica.blob_progress(group, blob));
  if (progress.bytes == 0) return 0.0;
  return static_cast<double>(blob_bytes) *
         (static_cast<double>(progress.bytes_here) / static_cast<double>(progress.bytes));
}

Result<std::unique_ptr<Sender>> Sender::open(const EmulatedNetwork& network, const TwoMembers& members,
                                             LinkKind kind, const std::filesystem::path& folder) {
  MT_ASSIGN(sync::Replica replica, sync::Replica::open(members.sender_file, {}));
  std::unique_ptr<Sender> sender(new Sender(std::move(replica)));
  sync::Network* own = &sender->udp_;
  if (kind == LinkKind::webrtc) own = &sender->webrtc_.emplace(sender->udp_, folder);
  if (kind == LinkKind::websocket) {
    const auto no_pages = [](const sync::HttpRequest&) { return sync::HttpResponse{.status = 404}; };
    MT_ASSIGN(sender->web_,
              network.on(sending_host, [&] { return sync::WebServer::open(web_address(), {no_pages}, {}); }));
    sender->udp_.also_listen(
        [&web = *sender->web_](const sync::TransportOptions&) { return web.transport(); });
  }
  MT_ASSIGN(sender->endpoint_, network.on(sending_host, [&] {
    return sync::Endpoint::open(sender->replica_, *own,
                                {.listen = EmulatedNetwork::address(sending_host, 0)});
  }));
  return sender;
}

std::string Sender::address() const {
  return web_ ? web_address() : endpoint_->address().text();
}

std::unique_ptr<sync::Network> Sender::network_for_receiver() const {
  if (web_) return std::make_unique<WebSocketNetwork>();
  if (!webrtc_) return std::make_unique<sync::UdpNetwork>();
  return std::make_unique<PageNetwork>(*webrtc_->webrtc_address(std::array{endpoint_->address()}));
}

}  // namespace mythtrail::bench
