#include "sync/protocol/reservations.h"

namespace mythtrail::sync {
namespace {

constexpr std::chrono::seconds longest_silence{5};
constexpr std::chrono::seconds longest_queueing{60};

}  // namespace

void Reservations::reserve(ByteView name, Holder holder, Instant now) {
  reservations_[Bytes(name)] = {holder, now};
}

bool Reservations::is_held(ByteView name, Instant now) const {
  const auto found = reservations_.find(name);
  if (found == reservations_.end()) return false;
  const auto& [holder, renewed] = found->second;
  const auto arrival = last_arrivals_.find(holder);
  const Instant extended = arrival == last_arrivals_.end() ? renewed : std::max(renewed, arrival->second);
  return now - extended < longest_silence && now - renewed < longest_queueing;
}

void Reservations::renew(ByteView name, Holder holder, Instant now) {
  last_arrivals_[holder] = now;
  const auto found = reservations_.find(name);
  if (found != reservations_.end() && found->second.holder == holder) found->second.renewed = now;
}

void Reservations::release(ByteView name, Holder holder) {
  const auto found = reservations_.find(name);
  if (found != reservations_.end() && found->second.holder == holder) reservations_.erase(found);
}

}  // namespace mythtrail::sync
