// The devices of `mythtrail-bench relay`. Each is a real Replica and Endpoint with a UDP socket of its own,
// and checks, opens and stores all that it gets. One in each group keeps its replica on disk and has a thread
// to itself; the others keep theirs in memory, and share one thread per core.
#pragma once

#include "sync/net/endpoint.h"

namespace mythtrail::bench {

// Milliseconds from when a change was due to be written until another member's device had committed it.
struct Deliveries {
  std::vector<double> in_memory;
  std::vector<double> on_disk;
  std::uint64_t written = 0;
  std::uint64_t expected = 0;

  [[nodiscard]] std::uint64_t missing() const { return expected - in_memory.size() - on_disk.size(); }
};

class Crowd {
 public:
  using Clock = std::chrono::steady_clock;

  Crowd(std::filesystem::path folder, sync::KnownRelay relay);
  ~Crowd();

  // Its devices connect in the next run.
  Result<> add_group(std::size_t members);
  // A group of two that is not measured. One brings a large blob and a long log as fast as it may, and the
  // other, once connected, never reads its socket again. Both start with the next write().
  Result<> add_nuisances();

  // Returns once every device is up to date with the relay.
  Result<> connect();
  // Every device writes a change at each `interval` for `time`, and then all wait until every change has come
  // to every member, or a minute and a half has passed. `meanwhile` runs on the calling thread.
  Result<Deliveries> write(Clock::duration interval, Clock::duration time,
                           const std::function<Result<>()>& meanwhile = {});

  // By player, how many changes the relay had confirmed when it was last quiet. May be asked during write().
  [[nodiscard]] std::map<sync::PlayerId, std::uint64_t> acknowledged() const;
  [[nodiscard]] std::uint64_t bytes_from_nuisances() const;

 private:
  struct Member;
  struct Round;

  Result<std::vector<std::unique_ptr<Member>>> make_group(std::size_t members, bool with_disk);
  Result<> run(Round& round, const std::function<Result<>()>& conduct);

  std::filesystem::path folder_;
  sync::KnownRelay relay_;
  std::vector<std::unique_ptr<Member>> members_;
  std::vector<std::unique_ptr<Member>> nuisances_;
};

}  // namespace mythtrail::bench
