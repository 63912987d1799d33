#include "sync/protocol/connection.h"

#include "sync/limits.h"
#include "sync/store/store.h"

namespace mythtrail::sync {

Connection::Connection(Store& store, const HouseRules& rules, Reservations& reservations,
                       std::optional<Call> call, const std::optional<PlayerId>& expected, Origin origin,
                       std::function<void()> wake, Instant now)
    : call_(std::move(call)),
      invite_(call_ && call_->invite ? std::optional(invite_key(*call_->invite)) : std::nullopt),
      channel_(store.identity().key(),
               {.side = call_ ? Side::dialer : Side::listener,
                .claims = {store.is_relay(), call_ && call_->live, call_ ? call_->token : Bytes()},
                .invite = invite_,
                .expected = expected}),
      setting_{store, rules, reservations, channel_, progress_, origin, std::move(wake)},
      started_(now) {}

void Connection::receive(ByteView packet, Instant now) {
  if (phase() == Phase::ended) return;
  progress_.bytes_received += packet.size();
  if (const auto received = channel_.receive(packet); !received) return end(received.error());
  if (!exchange_ && channel_.peer()) exchange_ = std::make_unique<Exchange>(setting_, call_, invite_, now);
}

std::optional<Bytes> Connection::next_packet() {
  auto packet = channel_.next_packet();
  if (packet) progress_.bytes_sent += packet->size();
  return packet;
}

void Connection::close(std::optional<Error> cause) {
  closed_ = true;
  cause_of_closing_ = std::move(cause);
}

void Connection::mark_progress() {
  joined_at_mark_ = progress_.joined;
  received_at_mark_ = progress_.changes_received;
}

void Connection::end_at_mark(Error failure) {
  progress_.joined = joined_at_mark_;
  progress_.changes_received = received_at_mark_;
  end(std::move(failure));
}

void Connection::end_if_over(Instant now) {
  const Phase now_in = phase();
  if (now_in == Phase::ended) return;
  if (now_in == Phase::up_to_date && call_ && !call_->live) return end(std::nullopt);

  if (closed_ && !(exchange_ && exchange_->can_listen(now))) {
    if (cause_of_closing_ || now_in == Phase::up_to_date) return end(cause_of_closing_);
    return end(
        Error{ErrorCode::unreachable,
              tr("The other side went away before the sync was done. What was stored is kept; try again.")});
  }
  if (now_in == Phase::connecting && now - started_ >= limits::handshake_time) {
    const std::string who = call_ && !call_->address.empty() ? call_->address : tr("The other side");
    end(Error{
        ErrorCode::unreachable,
        tr("{} did not answer within {} seconds. Check the address, that Mythtrail is running there, and "
           "that both are on one network. Where devices cannot reach each other, use a relay or a bundle.",
           who, limits::handshake_time.count())});
  }
}

void Connection::end(std::optional<Error> failure) {
  if (phase() == Phase::ended) return;
  if (exchange_) {
    exchange_->describe(progress_);
    if (failure && !closed_) exchange_->say_goodbye(*failure);
    exchange_.reset();
  }
  setting_.wake();
  progress_.phase = Phase::ended;
  progress_.failure = std::move(failure);
}

bool Connection::can_rest() const {
  return exchange_ && !closed_ && exchange_->can_rest() && backlog() == 0;
}

Phase Connection::phase() const {
  if (!exchange_) return progress_.phase;
  return exchange_->is_up_to_date() ? Phase::up_to_date : Phase::syncing;
}

Progress Connection::progress() const {
  Progress progress = progress_;
  progress.phase = phase();
  if (exchange_) exchange_->describe(progress);
  return progress;
}

std::size_t Connection::backlog() const {
  return exchange_ ? channel_.unsent_bytes() + channel_.unread_bytes() + exchange_->gathered_bytes() : 0;
}

}  // namespace mythtrail::sync
