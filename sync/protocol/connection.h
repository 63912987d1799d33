// One connection from its first packet to its end: the handshake, then an exchange.
#pragma once

#include "sync/protocol/connections.h"
#include "sync/protocol/exchange.h"

namespace mythtrail::sync {

class Connection {
 public:
  // `call` is empty on the listening side. `wake` is called whenever it has queued a frame, and at its end.
  Connection(Store& store, const HouseRules& rules, Reservations& reservations, std::optional<Call> call,
             const std::optional<PlayerId>& expected, Origin origin, std::function<void()> wake, Instant now);

  void receive(ByteView packet, Instant now);
  std::optional<Bytes> next_packet();
  // No more packets will come. Those that have are still dealt with.
  void close(std::optional<Error> cause);

  // Null before the handshake is done, and after the end.
  [[nodiscard]] Exchange* exchange() const { return exchange_.get(); }
  [[nodiscard]] LineFrames* line_frames() const { return exchange_ ? exchange_->line_frames() : nullptr; }

  // Call the first before a transaction in which the exchange listens, and the second if that fails, so that
  // the progress tells only of what is on disk.
  void mark_progress();
  void end_at_mark(Error failure);

  // Ends it if it has done its job, has been closed, or is too slow to start.
  void end_if_over(Instant now);
  void end(std::optional<Error> failure);

  // Its exchange can, and it has nothing to read or send.
  [[nodiscard]] bool can_rest() const;
  [[nodiscard]] Phase phase() const;
  [[nodiscard]] Progress progress() const;
  // The memory that this peer makes us hold.
  [[nodiscard]] std::size_t backlog() const;

 private:
  std::optional<Call> call_;
  std::optional<SigningKey> invite_;
  Channel channel_;
  Progress progress_;
  std::optional<SpaceId> joined_at_mark_;
  std::uint64_t received_at_mark_ = 0;
  Exchange::Setting setting_;
  std::unique_ptr<Exchange> exchange_;
  Instant started_;
  bool closed_ = false;
  std::optional<Error> cause_of_closing_;
};

}  // namespace mythtrail::sync
