#include "sync/net/webrtc/datagram_socket.h"

#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cstring>

#include "sync/limits.h"

namespace mythtrail::sync {
namespace {

sockaddr_in socket_address(const Address& address) {
  return {.sin_family = AF_INET, .sin_port = htons(address.port), .sin_addr = {address.host}};
}

Address address_from(const sockaddr_in& address) {
  return {address.sin_addr.s_addr, ntohs(address.sin_port)};
}

// The arguments of sendmsg and recvmsg, with room for the local address.
struct Envelope {
  Envelope(const Address& to, char* bytes, std::size_t size)
      : remote(socket_address(to)), data{bytes, size} {}

  sockaddr_in remote;
  iovec data;
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(in_pktinfo))> control{};
  msghdr header{.msg_name = &remote,
                .msg_namelen = sizeof remote,
                .msg_iov = &data,
                .msg_iovlen = 1,
                .msg_control = control.data(),
                .msg_controllen = control.size()};
};

}  // namespace

std::unique_ptr<DatagramSocket> DatagramSocket::open(const Address& wanted) {
  const int descriptor = ::socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
  if (descriptor < 0) return nullptr;
  std::unique_ptr<DatagramSocket> opened(new DatagramSocket(descriptor));
  const auto set = [descriptor](int level, int name, int value) {
    return setsockopt(descriptor, level, name, &value, sizeof value) == 0;
  };
  set(SOL_SOCKET, SO_RCVBUF, 4 * limits::mib);
  set(SOL_SOCKET, SO_SNDBUF, limits::mib);
  sockaddr_in local = socket_address(wanted);
  socklen_t size = sizeof local;
  auto* const name = reinterpret_cast<sockaddr*>(&local);
  if (!set(IPPROTO_IP, IP_PKTINFO, 1) || bind(descriptor, name, size) != 0 ||
      getsockname(descriptor, name, &size) != 0) {
    return nullptr;
  }
  opened->address_ = address_from(local);
  return opened;
}

DatagramSocket::~DatagramSocket() {
  close(descriptor_);
}

std::optional<Datagram> DatagramSocket::receive() {
  std::array<char, largest_datagram> buffer;
  Envelope envelope({}, buffer.data(), buffer.size());
  const ssize_t size = recvmsg(descriptor_, &envelope.header, 0);
  if (size < 0) return std::nullopt;
  traffic_.bytes_received += size;

  in_pktinfo local{};
  if (const cmsghdr* control = CMSG_FIRSTHDR(&envelope.header))
    std::memcpy(&local, CMSG_DATA(control), sizeof local);
  const bool is_whole = (envelope.header.msg_flags & MSG_TRUNC) == 0;
  return Datagram{{address_from(envelope.remote), local.ipi_spec_dst.s_addr},
                  Bytes(buffer.data(), is_whole ? size : 0)};
}

void DatagramSocket::send(const DatagramPath& path, ByteView bytes) {
  Envelope envelope(path.remote, const_cast<char*>(bytes.data()), bytes.size());
  const in_pktinfo local{.ipi_spec_dst = {path.local_host}};
  cmsghdr* const control = CMSG_FIRSTHDR(&envelope.header);
  control->cmsg_len = CMSG_LEN(sizeof local);
  control->cmsg_level = IPPROTO_IP;
  control->cmsg_type = IP_PKTINFO;
  std::memcpy(CMSG_DATA(control), &local, sizeof local);
  if (sendmsg(descriptor_, &envelope.header, 0) > 0) traffic_.bytes_sent += bytes.size();
}

void DatagramSocket::wait(std::chrono::milliseconds patience) const {
  pollfd watched{.fd = descriptor_, .events = POLLIN};
  poll(&watched, 1, static_cast<int>(patience.count()));
}

}  // namespace mythtrail::sync
