// One ENet host: reliable, ordered packets to many peers, with the limits that an open port needs.
#pragma once

#include <chrono>
#include <memory>
#include <vector>

#include "base/bytes.h"
#include "sync/net/address.h"
#include "sync/net/traffic.h"

// NOLINTBEGIN: ENet's own names.
struct _ENetHost;
struct _ENetEvent;
// NOLINTEND

namespace mythtrail::sync {

// A place for one connection. It is used again once that has ended.
enum class Line : std::uint16_t {};

enum class Happening : std::uint8_t {
  called,  // Someone has dialled us.
  packet,
  hung_up,
  turned_away,  // The other side has too many unfinished handshakes from this address.
  full,         // The other side takes no more connections.
  lost,
};

class Transport {
 public:
  struct Event {
    Happening kind;
    Line line;
    Bytes packet;
  };

  // Without `listen` it takes no calls.
  static Result<Transport> open(const std::optional<Address>& listen, std::size_t lines);
  Transport(Transport&&) noexcept;
  Transport& operator=(Transport&&) = delete;
  ~Transport();

  [[nodiscard]] int socket() const;
  [[nodiscard]] Address address() const;
  [[nodiscard]] Address address_of(Line line) const;
  [[nodiscard]] Traffic traffic() const { return traffic_; }

  void limit_lines_per_address(std::size_t lines) { most_per_address_ = lines; }

  Result<Line> dial(const Address& peer);

  // Until this is called, a line counts among its address's unfinished handshakes.
  void trust(Line line);

  // False while it is connecting, or has much still to send.
  [[nodiscard]] bool is_ready(Line line) const;
  void send(Line line, ByteView packet);
  void flush();

  // Ends it once what was sent has arrived. It gives no more events.
  void hang_up(Line line);
  [[nodiscard]] bool is_hanging_up() const;

  // Sends and receives, after waiting up to `patience` for a datagram.
  std::vector<Event> exchange(std::chrono::milliseconds patience);

 private:
  struct LineState;
  Transport(_ENetHost* host, std::size_t lines);
  [[nodiscard]] bool has_room_for(std::uint32_t host) const;
  void take(const _ENetEvent& event, std::vector<Event>& events);
  void tend_lines();
  void after_sending();

  _ENetHost* host_;
  std::vector<LineState> lines_;  // Never resized, because queued packets point into it.
  std::size_t most_lines_;
  std::size_t most_per_address_;
  Traffic traffic_;
  std::chrono::steady_clock::time_point tended_;
};

}  // namespace mythtrail::sync
