#include "sync/net/enet/burst.h"

#include <netinet/udp.h>

#include <cstring>

namespace mythtrail::sync {

bool send_burst(ENetSocket socket, const ENetAddress& to, ByteView bytes, std::size_t each) {
  // Linux before 4.18 would pass over the option, and send one long datagram.
  constexpr int off = 0;
  static const bool is_known = setsockopt(socket, SOL_UDP, UDP_SEGMENT, &off, sizeof off) == 0;
  if (!is_known) return false;

  sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(to.port), .sin_addr = {to.host}};
  iovec content{const_cast<char*>(bytes.data()), bytes.size()};
  const auto size = static_cast<std::uint16_t>(each);
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof size)> control{};
  const msghdr message{&address, sizeof address, &content, 1, control.data(), control.size()};
  cmsghdr* const option = CMSG_FIRSTHDR(&message);
  *option = {CMSG_LEN(sizeof size), SOL_UDP, UDP_SEGMENT};
  std::memcpy(CMSG_DATA(option), &size, sizeof size);
  return sendmsg(socket, &message, 0) >= 0;
}

}  // namespace mythtrail::sync
