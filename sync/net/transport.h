// What the protocol asks of a kind of link. Each kind has a folder of its own beside this file.
#pragma once

#include <chrono>
#include <vector>

#include "base/bytes.h"
#include "sync/net/address.h"
#include "sync/net/traffic.h"

namespace mythtrail::sync {

// A place for one connection. It is used again once that has ended.
enum class Line : std::uint16_t {};

struct TransportOptions {
  std::optional<Address> listen;  // Without it, the transport takes no calls. Port 0 picks one.
  std::size_t lines = 16;
  std::size_t lines_per_address = lines;
};

// The error of a transport that cannot listen where it was asked to.
inline tl::unexpected<Error> port_in_use(const Address& wanted) {
  return fail(ErrorCode::io,
              "Cannot listen on {}. Another program may be using that port, or the address is not this "
              "computer's. Choose another.",
              wanted.text());
}

// Lines to many peers. Each delivers its packets whole and in order, or ends. It serves one thread. Beside
// wait(), only these hold it up: receive() for some milliseconds while bulk is coming in, and the destructor
// while is_hanging_up().
class Transport {
 public:
  struct Event {
    enum class Kind : std::uint8_t {
      called,  // Someone has dialled us.
      packet,
      // Each of the rest is the last event of its line.
      hung_up,
      turned_away,  // The other side has too many unfinished handshakes from this address.
      full,         // The other side takes no more connections.
      lost,
    };

    Kind kind;
    Line line;
    Bytes packet;
  };

  virtual ~Transport() = default;

  [[nodiscard]] virtual Address address() const = 0;
  [[nodiscard]] virtual Address address_of(Line line) const = 0;
  // What messages call that peer. A transport whose addresses are made up has better words.
  [[nodiscard]] virtual std::string name_of(const Address& peer) const { return peer.text(); }
  [[nodiscard]] virtual Traffic traffic() const = 0;

  // That nobody answers shows later, as an event.
  virtual Result<Line> dial(const Address& peer) = 0;
  // Has a transport that does not listen take calls after all, at the port from which it dials, or stop that.
  // Returns whether it can.
  virtual bool answer_calls(bool /*on*/) { return false; }
  // Until this is called, a line counts among its address's unfinished handshakes.
  virtual void trust(Line line) = 0;

  // False while it is connecting, or has much still to send.
  [[nodiscard]] virtual bool is_ready(Line line) const = 0;
  // It may stay here until the next flush() or receive().
  virtual void send(Line line, ByteView packet) = 0;
  virtual void flush() = 0;
  // What has come. It also does the transport's own chores, so call it at least twice a second.
  virtual std::vector<Event> receive() = 0;

  // Ends it once what was sent has arrived. It gives no more events.
  virtual void hang_up(Line line) = 0;
  // Whether such a goodbye is still under way, which it is for half a second at most.
  [[nodiscard]] virtual bool is_hanging_up() const = 0;

  // For a caller with a thread to spare. Lets `least` pass, and then up to `patience` while nothing comes.
  virtual void wait(std::chrono::nanoseconds least, std::chrono::milliseconds patience) = 0;
  // What becomes readable when something comes, or -1 if the transport has no such thing.
  [[nodiscard]] virtual int socket() const = 0;
};

}  // namespace mythtrail::sync
