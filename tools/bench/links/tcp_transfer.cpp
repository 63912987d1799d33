#include "tools/bench/links/tcp_transfer.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <unistd.h>

#include <array>

namespace mythtrail::bench {
namespace {

// Closing it drops what is unsent, so that nothing goes on using the link.
class TcpSocket {
 public:
  explicit TcpSocket(int descriptor) : descriptor_(descriptor) {
    const linger at_once{.l_onoff = 1, .l_linger = 0};
    MT_CHECK(setsockopt(descriptor_, SOL_SOCKET, SO_LINGER, &at_once, sizeof at_once) == 0);
  }
  TcpSocket(const EmulatedNetwork& network, HostNumber host)
      : TcpSocket(network.on(host, [] { return socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0); })) {}
  ~TcpSocket() { close(descriptor_); }
  TcpSocket(const TcpSocket&) = delete;
  TcpSocket& operator=(const TcpSocket&) = delete;

  int operator*() const { return descriptor_; }

 private:
  int descriptor_;
};

}  // namespace

Result<Timeline> transfer_by_tcp(const EmulatedNetwork& network, const std::string& congestion_control,
                                 std::uint64_t bytes, const Cutoff& cutoff) {
  const TcpSocket listener(network, sending_host);
  const TcpSocket receiver(network, receiving_host);
  if (setsockopt(*listener, IPPROTO_TCP, TCP_CONGESTION, congestion_control.data(),
                 static_cast<socklen_t>(congestion_control.size())) != 0) {
    return fail(ErrorCode::not_found, "This kernel's TCP has no {0}. Load the module tcp_{0}, or use --tcp.",
                congestion_control);
  }
  const sync::Address where = EmulatedNetwork::address(sending_host, sync::default_port);
  const sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(where.port), .sin_addr = {where.host}};
  const auto* const name = reinterpret_cast<const sockaddr*>(&address);
  MT_CHECK(bind(*listener, name, sizeof address) == 0 && listen(*listener, 1) == 0);

  Bytes buffer(256 << 10, 'x');
  std::optional<TcpSocket> sender;
  std::uint64_t sent = 0;
  std::uint64_t received = 0;
  Timeline timeline;
  MT_CHECK(connect(*receiver, name, sizeof address) == 0 || errno == EINPROGRESS);
  while (received < bytes && !cutoff.ends(timeline)) {
    std::array watched{pollfd{*receiver, POLLIN, 0}, sender ? pollfd{sent < bytes ? **sender : -1, POLLOUT, 0}
                                                            : pollfd{*listener, POLLIN, 0}};
    poll(watched.data(), watched.size(), 20);
    if (watched[1].revents != 0 && !sender) {
      sender.emplace(accept4(*listener, nullptr, nullptr, SOCK_NONBLOCK));
    } else if (watched[1].revents != 0) {
      const std::size_t size = std::min<std::uint64_t>(buffer.size(), bytes - sent);
      sent += std::max<ssize_t>(send(**sender, buffer.data(), size, MSG_NOSIGNAL), 0);
    }
    if (watched[0].revents != 0) {
      const ssize_t size = recv(*receiver, buffer.data(), buffer.size(), 0);
      if (size <= 0) return fail(ErrorCode::unreachable, "The TCP connection was lost.");
      received += size;
    }
    timeline.note(static_cast<double>(received));
  }
  return timeline;
}

}  // namespace mythtrail::bench
