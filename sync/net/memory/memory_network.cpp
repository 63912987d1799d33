#include "sync/net/memory/memory_network.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace mythtrail::sync {

class MemoryTransport final : public Transport {
 public:
  MemoryTransport(MemorySubnet& subnet, const Address& address, const TransportOptions& options)
      : subnet_(subnet), address_(address), options_(options), answers_calls_(options.listen) {
    subnet_.transports_[address_] = this;
  }
  ~MemoryTransport() override {
    while (!ends_.empty()) hang_up(ends_.begin()->first);
    subnet_.transports_.erase(address_);
  }
  MemoryTransport(const MemoryTransport&) = delete;
  MemoryTransport& operator=(const MemoryTransport&) = delete;

  [[nodiscard]] Address address() const override { return address_; }
  [[nodiscard]] Address address_of(Line line) const override { return ends_.at(line).address; }
  [[nodiscard]] Traffic traffic() const override { return traffic_; }

  Result<Line> dial(const Address& peer) override {
    if (is_full()) return fail(ErrorCode::limit, "All {} connections are in use.", options_.lines);
    const Line line = add_end({.address = peer});
    const auto found = subnet_.transports_.find(peer);
    if (found == subnet_.transports_.end() || !found->second->answers_calls_) {
      events_.push_back({Event::Kind::lost, line});
    } else if (MemoryTransport& other = *found->second; other.is_full()) {
      events_.push_back({Event::Kind::full, line});
    } else {
      ends_[line] = {peer, &other, other.add_end({address_, this, line})};
      other.events_.push_back({Event::Kind::called, ends_[line].line});
    }
    return line;
  }

  bool answer_calls(bool on) override {
    answers_calls_ = on;
    return true;
  }

  void trust(Line /*line*/) override {}
  [[nodiscard]] bool is_ready(Line line) const override { return ends_.at(line).transport != nullptr; }

  void send(Line line, ByteView packet) override {
    const FarEnd& end = ends_.at(line);
    end.transport->events_.push_back({Event::Kind::packet, end.line, Bytes(packet)});
    traffic_.bytes_sent += packet.size();
    end.transport->traffic_.bytes_received += packet.size();
  }

  void flush() override {}

  std::vector<Event> receive() override {
    for (const Line line : std::exchange(ended_, {})) ends_.erase(line);
    for (const Event& event : events_) {
      if (event.kind != Event::Kind::called && event.kind != Event::Kind::packet)
        ended_.push_back(event.line);
    }
    return std::exchange(events_, {});
  }

  void hang_up(Line line) override {
    if (const FarEnd end = ends_.extract(line).mapped(); end.transport != nullptr) {
      end.transport->ends_.at(end.line).transport = nullptr;
      end.transport->events_.push_back({Event::Kind::hung_up, end.line});
    }
    std::erase_if(events_, [line](const Event& event) { return event.line == line; });
  }

  [[nodiscard]] bool is_hanging_up() const override { return false; }
  // Nothing can come while the one thread waits.
  void wait(std::chrono::nanoseconds /*least*/, std::chrono::milliseconds /*patience*/) override {}
  [[nodiscard]] int socket() const override { return -1; }

 private:
  struct FarEnd {
    Address address;
    MemoryTransport* transport = nullptr;  // Null once it has hung up, or if it never answered.
    Line line{};
  };

  [[nodiscard]] bool is_full() const { return ends_.size() >= options_.lines; }

  Line add_end(const FarEnd& end) {
    std::uint16_t number = 0;
    while (!ends_.emplace(Line{number}, end).second) ++number;
    return Line{number};
  }

  MemorySubnet& subnet_;
  Address address_;
  TransportOptions options_;
  bool answers_calls_;
  std::map<Line, FarEnd> ends_;
  std::vector<Event> events_;
  std::vector<Line> ended_;  // By the events handed out last, whose taker may still ask for their addresses.
  Traffic traffic_;
};

class MemoryBeacon final : public Beacon {
 public:
  MemoryBeacon(MemorySubnet& subnet, const Address& listening) : subnet_(subnet), listening_(listening) {
    change_id();
  }
  ~MemoryBeacon() override { subnet_.announced_.erase(id_); }
  MemoryBeacon(const MemoryBeacon&) = delete;
  MemoryBeacon& operator=(const MemoryBeacon&) = delete;

  [[nodiscard]] BeaconId id() const override { return id_; }

  void change_id() override {
    subnet_.announced_.erase(id_);
    id_ = BeaconId{++subnet_.beacon_ids_};
    if (listening_.port != 0) subnet_.announced_[id_] = listening_;
  }

  std::vector<Sighting> poll(Instant /*now*/) override {
    std::vector<Sighting> others;
    for (const auto& [id, address] : subnet_.announced_) {
      if (address.host != listening_.host) others.push_back({id, address});
    }
    return others;
  }

 private:
  MemorySubnet& subnet_;
  Address listening_;
  BeaconId id_{};
};

MemoryNetwork::MemoryNetwork(MemorySubnet& subnet)
    : subnet_(subnet),
      host_(std::bit_cast<std::uint32_t>(std::array<std::uint8_t, 4>{10, 0, 0, ++subnet.machines_})) {}

Result<std::unique_ptr<Transport>> MemoryNetwork::open_transport(const TransportOptions& options) {
  constexpr std::uint16_t first_free_port = 50'000;
  Address address{host_, options.listen.value_or(Address()).port};
  if (subnet_.transports_.contains(address)) return port_in_use(address);
  if (address.port == 0) address.port = first_free_port;
  while (subnet_.transports_.contains(address)) ++address.port;
  return std::make_unique<MemoryTransport>(subnet_, address, options);
}

Result<std::unique_ptr<Beacon>> MemoryNetwork::open_beacon(Replica& /*replica*/, const Address& listening) {
  return std::make_unique<MemoryBeacon>(subnet_, Address{host_, listening.port});
}

Lookup MemoryNetwork::look_up(const HostAndPort& where) {
  return [where] { return where.numeric() ? Result<Address>(*where.numeric()) : where.unknown(); };
}

std::size_t MemoryNetwork::transport_count() const {
  return std::ranges::count_if(subnet_.transports_,
                               [this](const auto& entry) { return entry.first.host == host_; });
}

}  // namespace mythtrail::sync
