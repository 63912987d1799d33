// Where a front end's requests meet the thread that holds the connections and plays the duels.
#pragma once

#include <condition_variable>
#include <mutex>

#include "game/device/arena.h"
#include "game/platform/connections.h"
#include "game/platform/doorbell.h"

namespace mythtrail::platform {

// Any thread may use it.
class DuelDesk {
 public:
  // Wakes the clerk.
  void request(device::DuelRequest request);
  // The latest, never null.
  [[nodiscard]] std::shared_ptr<const device::DuelState> state() const;
  // The same, once every request has been carried out and the revision is past `seen`, or after `patience`.
  std::shared_ptr<const device::DuelState> await(std::uint64_t seen, std::chrono::milliseconds patience);

 private:
  friend class DuelClerk;

  Doorbell bell_;
  mutable std::mutex mutex_;
  std::condition_variable shown_;
  std::vector<device::DuelRequest> requests_;
  std::size_t unanswered_ = 0;
  std::shared_ptr<const device::DuelState> state_ = std::make_shared<device::DuelState>();
};

// Works behind a desk, on the thread of its device.
class DuelClerk final : private device::DuelLines {
 public:
  DuelClerk(device::Device& device, DuelDesk& desk);

  // From now on it polls these, and answers calls on them. Null before they are destroyed.
  void use(Connections* connections);

  // Waits up to `patience` for a packet or a request, and does all that is due.
  Result<> work(std::chrono::milliseconds patience);

 private:
  Result<sync::LineId> open(const device::PlayerId& player, ByteView greeting) override;
  void accept(sync::LineId line) override;
  void send(sync::LineId line, ByteView message) override;
  void close(sync::LineId line) override;
  std::vector<sync::LineEvent> take_events() override;

  Result<> poll();
  void show(std::size_t answered);

  DuelDesk& desk_;
  Connections* connections_ = nullptr;
  device::Arena arena_;
};

}  // namespace mythtrail::platform
