// A device's live duels, sittings and invitations. It has no socket, clock or thread: a Session lends it
// lines and the time. Whatever it signs is on the disk before it is sent, so a new Arena goes on where the
// last stopped.
#pragma once

#include "game/device/duels/duel_types.h"
#include "game/device/registry.h"
#include "sync/protocol/private_lines.h"

namespace mythtrail::device {

// As sync::PrivateLines describes them. A line that fails says so in an event.
class DuelLines {
 public:
  virtual ~DuelLines() = default;

  virtual Result<sync::LineId> open(const PlayerId& player, ByteView greeting) = 0;
  virtual void accept(sync::LineId line) = 0;
  virtual void send(sync::LineId line, ByteView message) = 0;
  virtual void close(sync::LineId line) = 0;
  virtual std::vector<sync::LineEvent> take_events() = 0;
};

class Arena {
 public:
  // Takes up the duels that are not settled. It belongs to the thread of its device.
  explicit Arena(Device& device);
  ~Arena();

  // Lines that were open before are lost. Null is offline.
  void use(DuelLines* lines);

  // An error is also in state().
  Result<> handle(const DuelRequest& request, sync::Instant now);
  // Call it after each poll of the lines, and poll them again soon after.
  void work(sync::Instant now);

  [[nodiscard]] std::shared_ptr<const DuelState> state();

  static LocalTable duel_table();
  static LocalTable record_table();

 private:
  class Inside;
  std::unique_ptr<Inside> inside_;
};

// If a group holds a result of a duel that this device never saw settled, adds this device's transcript. That
// convicts a rival who walked away and wrote themselves another ending.
Result<> contest_results(Device& device);

}  // namespace mythtrail::device
