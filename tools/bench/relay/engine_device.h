// A device that is the real Replica and Endpoint. It verifies, opens and stores all that it gets.
#pragma once

#include <atomic>

#include "sync/net/endpoint.h"
#include "tools/bench/relay/crowd_device.h"
#include "tools/bench/relay/websocket_dialer.h"

namespace mythtrail::bench {

class EngineDevice final : public CrowdDevice {
 public:
  static Result<std::unique_ptr<EngineDevice>> make(const Enrolment& enrolment,
                                                    const std::filesystem::path& file);

  [[nodiscard]] int socket() const override { return endpoint_->socket(); }
  Result<> dial() override { return endpoint_->keep_connected(relay_); }
  [[nodiscard]] bool is_level() const override;
  Result<> write(CrowdClock::duration stamp) override;
  Result<std::vector<CrowdClock::duration>> poll() override;

  // Writes a large blob and a long log, which nobody measures.
  Result<> hoard();
  // Without waiting for the answer.
  void hang_up();

  [[nodiscard]] const sync::PlayerId& player() const { return player_; }
  // How many of its changes the relay had confirmed at the last poll(). For any thread.
  [[nodiscard]] std::uint64_t acknowledged() const { return acknowledged_; }
  [[nodiscard]] std::uint64_t bytes_sent() const { return endpoint_->traffic().bytes_sent; }

 private:
  sync::PlayerId player_;
  sync::SpaceId group_;
  std::string relay_;
  std::vector<CrowdClock::duration> folded_;
  std::uint64_t written_ = 0;
  std::atomic<std::uint64_t> acknowledged_ = 0;
  WebSocketNetwork web_;
  std::optional<sync::Replica> replica_;
  std::optional<sync::Endpoint> endpoint_;
};

}  // namespace mythtrail::bench
