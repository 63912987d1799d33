#include "sync/net/webrtc/datagram_socket.h"

#include <winsock2.h>
// These need the one above.
#include <mswsock.h>
#include <ws2tcpip.h>

#include "sync/limits.h"

namespace mythtrail::sync {
namespace {

sockaddr_in socket_address(const Address& address) {
  sockaddr_in converted{.sin_family = AF_INET, .sin_port = htons(address.port)};
  converted.sin_addr.s_addr = address.host;
  return converted;
}

Address address_from(const sockaddr_in& address) {
  return {address.sin_addr.s_addr, ntohs(address.sin_port)};
}

// The arguments of WSASendMsg and WSARecvMsg, with room for the local address.
struct Envelope {
  Envelope(const Address& to, char* bytes, std::size_t size)
      : remote(socket_address(to)), data{static_cast<ULONG>(size), bytes} {}

  sockaddr_in remote;
  WSABUF data;
  struct {
    WSACMSGHDR kind{sizeof(WSACMSGHDR) + sizeof(IN_PKTINFO), IPPROTO_IP, IP_PKTINFO};
    IN_PKTINFO local{};
  } control;
  WSAMSG header{.name = reinterpret_cast<sockaddr*>(&remote),
                .namelen = sizeof remote,
                .lpBuffers = &data,
                .dwBufferCount = 1,
                .Control = {sizeof control, reinterpret_cast<char*>(&control)}};
};

// No library exports it.
LPFN_WSARECVMSG receiving_function(SOCKET socket) {
  GUID name = WSAID_WSARECVMSG;
  LPFN_WSARECVMSG function = nullptr;
  DWORD size = 0;
  MT_CHECK(WSAIoctl(socket, SIO_GET_EXTENSION_FUNCTION_POINTER, &name, sizeof name, &function,
                    sizeof function, &size, nullptr, nullptr) == 0);
  return function;
}

}  // namespace

std::unique_ptr<DatagramSocket> DatagramSocket::open(const Address& wanted) {
  const SOCKET made =
      WSASocketW(AF_INET, SOCK_DGRAM, 0, nullptr, 0, WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT);
  if (made == INVALID_SOCKET) return nullptr;
  // A handle has 32 bits that count, also in a 64-bit program.
  std::unique_ptr<DatagramSocket> opened(new DatagramSocket(static_cast<int>(made)));
  const auto set = [made](int level, int name, int value) {
    return setsockopt(made, level, name, reinterpret_cast<const char*>(&value), sizeof value) == 0;
  };
  set(SOL_SOCKET, SO_RCVBUF, 4 * limits::mib);
  set(SOL_SOCKET, SO_SNDBUF, limits::mib);
  set(SOL_SOCKET, SO_EXCLUSIVEADDRUSE, 1);
  u_long never_blocks = 1;
  sockaddr_in local = socket_address(wanted);
  int size = sizeof local;
  auto* const name = reinterpret_cast<sockaddr*>(&local);
  if (ioctlsocket(made, FIONBIO, &never_blocks) != 0 || !set(IPPROTO_IP, IP_PKTINFO, 1) ||
      bind(made, name, size) != 0 || getsockname(made, name, &size) != 0) {
    return nullptr;
  }
  opened->address_ = address_from(local);
  return opened;
}

DatagramSocket::~DatagramSocket() {
  closesocket(descriptor_);
}

std::optional<Datagram> DatagramSocket::receive() {
  static const LPFN_WSARECVMSG receive_message = receiving_function(descriptor_);
  std::array<char, largest_datagram> buffer;
  Envelope envelope({}, buffer.data(), buffer.size());
  DWORD size = 0;
  if (receive_message(descriptor_, &envelope.header, &size, nullptr, nullptr) != 0) {
    // The other two are news that an earlier datagram of ours found nobody, and more may wait behind it.
    const int error = WSAGetLastError();
    if (error != WSAEMSGSIZE && error != WSAECONNRESET && error != WSAENETRESET) return std::nullopt;
    size = 0;
  }
  traffic_.bytes_received += size;
  return Datagram{{address_from(envelope.remote), envelope.control.local.ipi_addr.s_addr},
                  Bytes(buffer.data(), size)};
}

void DatagramSocket::send(const DatagramPath& path, ByteView bytes) {
  Envelope envelope(path.remote, const_cast<char*>(bytes.data()), bytes.size());
  envelope.control.local.ipi_addr.s_addr = path.local_host;
  if (DWORD size = 0; WSASendMsg(descriptor_, &envelope.header, 0, &size, nullptr, nullptr) == 0)
    traffic_.bytes_sent += size;
}

void DatagramSocket::wait(std::chrono::milliseconds patience) const {
  WSAPOLLFD watched{.fd = static_cast<SOCKET>(descriptor_), .events = POLLRDNORM};
  WSAPoll(&watched, 1, static_cast<int>(patience.count()));
}

}  // namespace mythtrail::sync
