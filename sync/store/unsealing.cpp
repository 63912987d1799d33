#include "sync/store/unsealing.h"

#include "proto/sync/log.pb.h"
#include "sync/store/store.h"

namespace mythtrail::sync {
namespace {

// Puts the payload of a confidential change in its place, if `reader` can open it.
bool disclose(const Identity& reader, const Log& log, pb::Change& message) {
  if (!log.space->roster) return false;
  auto payload = log.space->confidential_keys(reader).open(log.id.author, message.confidential());
  if (payload) message.set_payload(std::move(*payload));
  return payload.has_value();
}

Result<Bytes> find_payload(Store& store, const ChangeAddress& address) {
  const Point point = point_of(address.position, address.order);
  const auto log = find_log(store, LogId{address.space, address.author, address.writer}.name());
  const auto change = log ? sealed_change_at(store, log->row, point) : std::nullopt;
  const auto key = change ? log->space->keys.sealing(change->epochs) : std::nullopt;
  if (key) {
    Unsealer unsealer(store.identity(), *log);
    const Link link{point, change->sealed};
    const std::vector<Change> opened = unsealer.open(*key, {&link, 1});
    if (opened.empty()) throw_damaged(tr("a change does not have its hash"));
    if (opened.front().order == address.order) return Bytes(opened.front().payload);
  }
  return fail(ErrorCode::not_found, "There is no such change on this device.");
}

}  // namespace

Order order_of(std::uint64_t lamport, const Hash& change) {
  Order order;
  std::ranges::copy(change.bytes, std::ranges::copy(big_endian(lamport).bytes, order.bytes.begin()).out);
  return order;
}

Point point_of(std::uint64_t position, const Order& order) {
  return {position, *Hash::from(order.view().substr(Number::size))};
}

std::vector<Change> Unsealer::open(const Key& key, std::span<const Link> links) {
  // A payload is shorter than its sealed change, so with this much room none is moved by a later one.
  std::size_t sealed_bytes = 0;
  for (const Link& link : links) sealed_bytes += link.sealed.size();
  payloads_.clear();
  payloads_.reserve(sealed_bytes);

  const LogId& id = log_.id;
  const LogName name = id.name();
  std::vector<Change> changes;
  changes.reserve(links.size());
  Bytes plain;
  pb::Change message;
  for (const Link& link : links) {
    if (!unseal(key, link.sealed, name.view(), plain) || !message.ParseFromString(plain)) continue;
    highest_lamport_ = std::max(highest_lamport_, message.lamport());
    if (message.has_confidential() && !disclose(reader_, log_, message)) continue;
    const std::size_t start = payloads_.size();
    payloads_ += message.payload();
    changes.push_back({.space = id.space,
                       .author = id.author,
                       .order = order_of(message.lamport(), link.point.hash),
                       .kind = Kind{message.kind()},
                       .payload = ByteView(payloads_).substr(start),
                       .writer = id.writer,
                       .position = link.point.position});
  }
  return changes;
}

// Damage to one change need not end the transaction that reads others.
Result<Bytes> stored_payload(Store& store, const ChangeAddress& address) {
  try {
    return find_payload(store, address);
  } catch (const StorageFailure& failure) {
    if (failure.error().code != ErrorCode::damaged) throw;
    return fail(failure.error());
  }
}

}  // namespace mythtrail::sync
