// The devices of `mythtrail-bench relay`, and the threads that drive them. A real engine on disk has a thread
// to itself, and all others share one.
#pragma once

#include "tools/bench/relay/engine_device.h"
#include "tools/bench/relay/relay_process.h"

namespace mythtrail::bench {

// Milliseconds from when a change was due to be written.
struct Deliveries {
  std::vector<double> on_disk;    // Until another member's engine had committed it.
  std::vector<double> in_memory;  // Until any other member had opened it.
  std::vector<double> lateness;   // Until its author got round to it.
  std::uint64_t written = 0;
  std::uint64_t expected = 0;

  [[nodiscard]] std::uint64_t missing() const { return expected - in_memory.size() - on_disk.size(); }
};

class Crowd {
 public:
  enum class Mix : std::uint8_t {
    light,    // Light devices, and an engine on disk in every fourth group. Half of each use a WebSocket.
    engines,  // Engines on UDP, which dial again. One in every group is on disk.
  };

  Crowd(std::filesystem::path folder, RelayProcess& relay, Mix mix);
  ~Crowd();

  // It is put into the relay's file. Its devices dial in the next run.
  Result<> add_group(std::size_t members);
  // A group of two that is not measured. One brings a large blob and a long log as fast as it may, and the
  // other, once connected, never reads its socket again. Both start with the next write().
  Result<> add_nuisances();

  // Returns once every device is up to date with the relay.
  Result<> connect();
  // Draws when each device writes in the next write(): at each `interval` for `time`.
  void plan(CrowdClock::duration interval, CrowdClock::duration time);
  // Then all wait until every change has come to every member, or a minute and a half has passed. `meanwhile`
  // runs on the calling thread.
  Result<Deliveries> write(const std::function<Result<>()>& meanwhile = {});

  // By engine, how many changes the relay has confirmed. May be asked during write().
  [[nodiscard]] std::map<sync::PlayerId, std::uint64_t> acknowledged() const;
  [[nodiscard]] std::uint64_t bytes_from_nuisances() const;

 private:
  struct Member;
  struct Round;
  using Members = std::vector<std::unique_ptr<Member>>;

  Result<Members> make_group(std::size_t members, Mix mix, std::optional<std::size_t> on_disk);
  Result<> run(Round& round, const std::function<Result<>()>& conduct);

  std::filesystem::path folder_;
  RelayProcess& relay_;
  Mix mix_;
  std::size_t groups_ = 0;
  CrowdClock::duration planned_time_{};
  Members members_;
  Members nuisances_;
};

}  // namespace mythtrail::bench
