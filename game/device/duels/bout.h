// One game with another device while the program is open: its line, its records and its emotes.
#pragma once

#include "game/device/duels/arena.h"
#include "game/device/duels/shelf.h"

namespace mythtrail::pb {
class DuelMessage;
}

namespace mythtrail::device {

class Bout {
 public:
  // `lines` is the arena's, and is not null while this has a line.
  Bout(Device& device, DuelLines* const& lines, ShelvedDuel shelved)
      : shelved_(std::move(shelved)), shelf_(device), lines_(lines) {}
  virtual ~Bout() = default;

  [[nodiscard]] const ShelvedDuel& shelved() const { return shelved_; }
  [[nodiscard]] turns::Party party() const { return shelved_.session().party(); }
  [[nodiscard]] const std::optional<sync::LineId>& line() const { return line_; }
  [[nodiscard]] bool is_calling() const { return line_ && !connected_; }
  // There is nothing left to show, say or store.
  [[nodiscard]] bool is_done() const;

  // `line` is open, and takes the place of any other.
  void connect(sync::LineId line);
  void hang_up();
  void lose_line();

  // An error is a failure to store, after which the game is as the disk has it.
  Result<> receive(const pb::DuelMessage& message, sync::Instant now);
  // Calls the rival when that is due, and does what else time brings.
  Result<> tend(sync::Instant now);

  Result<> emote(Emote emote, sync::Instant now);
  Result<> dismiss();

  // Adds its picture, which is the same pointer for as long as nothing changes.
  virtual void show_in(DuelState& state) = 0;

 protected:
  Result<> store_and_send();
  // Lost if there is no line.
  void tell(const pb::DuelMessage& message);

  // The picture is out of date.
  virtual void changed() = 0;
  virtual Result<> keep_time(sync::Instant now) = 0;
  virtual void show_emote(turns::Party by, Emote emote) = 0;
  // Any message that is no part of the transcript.
  virtual void overhear(const pb::DuelMessage& /*message*/) {}

  ShelvedDuel shelved_;
  Shelf shelf_;
  std::string warning_;

 private:
  Result<> take_unknown(sync::Instant now);
  void call(sync::Instant now);
  bool note_emote(turns::Party party, Emote emote, sync::Instant now);

  DuelLines* const& lines_;
  bool gone_ = false;

  std::optional<sync::LineId> line_;
  bool connected_ = false;
  sync::Instant call_at_;
  turns::ByParty<sync::Instant> quiet_until_;
};

}  // namespace mythtrail::device
