#pragma once

#include <map>
#include <set>

#include "game/device/duels/arena.h"
#include "game/device/session/sync_state.h"
#include "game/ports/clock.h"
#include "sync/net/endpoint.h"
#include "sync/transfer_meter.h"

namespace mythtrail::device {

// An open endpoint, kept connected to the player's relays and to any other addresses that it is given. It
// lends its private lines to the Arena.
class Connections final : public DuelLines {
 public:
  Connections(Device& device, const ports::Clock& clock, sync::Endpoint endpoint)
      : device_(device), clock_(clock), endpoint_(std::move(endpoint)) {}

  // Receives, stores and answers. Returns the connections that ended.
  Result<std::vector<sync::PeerStatus>> work(sync::Instant now);
  [[nodiscard]] bool has_work(sync::Instant now) const { return endpoint_.has_work(now); }
  // Dials and hangs up as `relays` and `others` now stand, and writes what follows from what has come. Due a
  // few times a second.
  Result<> tend(const std::vector<sync::KnownRelay>& relays, const std::set<std::string>& others,
                sync::Instant now);

  // The open connections, the last try at each address that does not answer, and for a minute each connection
  // that went wrong in a way that the player should hear of.
  [[nodiscard]] bool dials(const std::string& address) const { return dialled_.contains(address); }
  [[nodiscard]] std::vector<Link> links() const;
  [[nodiscard]] sync::Address address() const { return endpoint_.address(); }
  [[nodiscard]] sync::PrivateLines& lines() const { return endpoint_.lines(); }

 private:
  struct Mishap {
    sync::Progress progress;
    sync::Instant until;
  };

  Result<> note_meetings(const std::vector<sync::PeerStatus>& peers);

  Result<sync::LineId> open(const PlayerId& player, ByteView greeting) override {
    return lines().open(player, greeting);
  }
  // These two fail only on a line that has ended, and the event that says so is on its way.
  void accept(sync::LineId line) override { lines().accept(line); }
  void send(sync::LineId line, ByteView message) override { lines().send(line, message); }
  void close(sync::LineId line) override { lines().close(line); }
  std::vector<sync::LineEvent> take_events() override { return lines().take_events(); }

  Device& device_;
  const ports::Clock& clock_;
  sync::Endpoint endpoint_;
  std::map<std::string, Bytes> dialled_;               // By address, a relay's key and token.
  std::map<std::string, Mishap> mishaps_;              // By address.
  std::map<std::string, sync::TransferMeter> meters_;  // By address.
  std::optional<std::uint64_t> followed_up_at_;        // A revision.
  sync::Instant next_follow_up_;
};

}  // namespace mythtrail::device
