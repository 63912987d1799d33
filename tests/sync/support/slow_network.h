// A machine of a MemorySubnet whose link has a rate, by a clock that the test moves.
#pragma once

#include <set>

#include "sync/net/memory/memory_network.h"

namespace mythtrail::test {

struct Uplink {
  std::int64_t bytes_per_tick = 0;
  std::optional<sync::Address> reaches_only;       // Calls to anybody else go unanswered.
  std::optional<sync::Address> takes_callers_for;  // The address that it believes every caller to have.

  std::int64_t bytes_sent = 0;
  std::vector<sync::Address> dialled;
  bool answers_calls = false;

  // The lines that had more to send in the last tick share the next.
  void tick() {
    const auto is_spent = [&](const auto& line) { return line.second >= share; };
    const std::int64_t busy = std::ranges::count_if(spent, is_spent);
    for (auto& [line, bytes] : spent) bytes = std::max<std::int64_t>(0, bytes - share);
    share = bytes_per_tick / std::max<std::int64_t>(1, busy);
  }
  std::int64_t share = bytes_per_tick;
  std::map<sync::Line, std::int64_t> spent;
};

class SlowTransport final : public sync::Transport {
 public:
  SlowTransport(std::unique_ptr<Transport> inner, Uplink& uplink)
      : inner_(std::move(inner)), uplink_(uplink) {}

  [[nodiscard]] sync::Address address() const override { return inner_->address(); }
  [[nodiscard]] sync::Address address_of(sync::Line line) const override {
    return uplink_.takes_callers_for.value_or(inner_->address_of(line));
  }
  [[nodiscard]] sync::Traffic traffic() const override { return inner_->traffic(); }

  Result<sync::Line> dial(const sync::Address& peer) override {
    uplink_.dialled.push_back(peer);
    MT_ASSIGN(const sync::Line line, inner_->dial(peer));
    if (uplink_.reaches_only.value_or(peer) != peer) silent_.insert(line);
    return line;
  }
  bool answer_calls(bool on) override { return inner_->answer_calls(uplink_.answers_calls = on); }
  void trust(sync::Line line) override { inner_->trust(line); }

  [[nodiscard]] bool is_ready(sync::Line line) const override {
    return inner_->is_ready(line) && !silent_.contains(line) && uplink_.spent[line] < uplink_.share;
  }
  void send(sync::Line line, ByteView packet) override {
    uplink_.spent[line] += std::ssize(packet);
    uplink_.bytes_sent += std::ssize(packet);
    inner_->send(line, packet);
  }
  void flush() override {}
  std::vector<Event> receive() override { return inner_->receive(); }

  void hang_up(sync::Line line) override {
    silent_.erase(line);
    inner_->hang_up(line);
  }
  [[nodiscard]] bool is_hanging_up() const override { return false; }
  void wait(std::chrono::nanoseconds /*least*/, std::chrono::milliseconds /*patience*/) override {}
  [[nodiscard]] int socket() const override { return -1; }

 private:
  std::unique_ptr<Transport> inner_;
  Uplink& uplink_;
  std::set<sync::Line> silent_;
};

class SlowNetwork final : public sync::Network {
 public:
  SlowNetwork(sync::MemorySubnet& subnet, std::int64_t bytes_per_tick)
      : uplink{bytes_per_tick}, inner_(subnet) {}

  Result<std::unique_ptr<sync::Transport>> open_transport(const sync::TransportOptions& options) override {
    MT_ASSIGN(auto transport, inner_.open_transport(options));
    return std::make_unique<SlowTransport>(std::move(transport), uplink);
  }
  Result<std::unique_ptr<sync::Beacon>> open_beacon(sync::Replica& replica,
                                                    const sync::Address& listening) override {
    return inner_.open_beacon(replica, listening);
  }
  sync::Lookup look_up(const sync::HostAndPort& where) override { return inner_.look_up(where); }
  std::vector<sync::Address> reachable_addresses(const sync::Address& listening) override {
    return {listening};
  }

  Uplink uplink;

 private:
  sync::MemoryNetwork inner_;
};

}  // namespace mythtrail::test
