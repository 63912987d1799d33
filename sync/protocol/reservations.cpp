#include "sync/protocol/reservations.h"

namespace mythtrail::sync {
namespace {

constexpr std::chrono::seconds longest_silence{5};
constexpr std::chrono::seconds longest_queueing{60};

}  // namespace

void Reservations::reserve(ByteView name, Holder holder, Instant now) {
  reservations_[Bytes(name)] = {holder, now, now};
}

bool Reservations::is_held(ByteView name, Instant now) const {
  const auto found = reservations_.find(name);
  return found != reservations_.end() && now - found->second.extended < longest_silence &&
         now - found->second.renewed < longest_queueing;
}

void Reservations::renew(ByteView name, Holder holder, Instant now) {
  if (Reservation* held = held_by(name, holder)) *held = {holder, now, now};
}

void Reservations::extend(ByteView name, Holder holder, Instant now) {
  if (Reservation* held = held_by(name, holder)) held->extended = now;
}

void Reservations::release(ByteView name, Holder holder) {
  if (held_by(name, holder) != nullptr) reservations_.erase(reservations_.find(name));
}

Reservations::Reservation* Reservations::held_by(ByteView name, Holder holder) {
  const auto found = reservations_.find(name);
  return found != reservations_.end() && found->second.holder == holder ? &found->second : nullptr;
}

}  // namespace mythtrail::sync
