#include "sync/net/stream/stream.h"

namespace mythtrail::sync::stream {

bool Stream::take(ByteView datagram, std::size_t most_held, Instant now, std::vector<Bytes>& packets) {
  const std::optional<Datagram> decoded = decode(datagram);
  if (!decoded) return false;
  if (const auto* data = std::get_if<Data>(&*decoded)) return receiver_.take(*data, most_held, packets);
  return sender_.take(std::get<Acknowledgement>(*decoded), now);
}

bool Stream::next(Urge urge, Instant now, Bytes& datagram) {
  if (receiver_.unacknowledged() >= (urge == Urge::bulk ? 2 : 1)) {
    encode(receiver_.acknowledge(), datagram);
    return true;
  }
  const std::optional<Data> data = sender_.next(now, urge == Urge::bulk);
  if (data) encode(*data, datagram);
  return data.has_value();
}

}  // namespace mythtrail::sync::stream
