// One duel while the game is open: its line, its timer and its emotes.
#pragma once

#include "game/device/arena.h"
#include "game/device/duels/shelf.h"

namespace mythtrail::pb {
class DuelMessage;
}

namespace mythtrail::device {

// Empty unless they are within their limits.
[[nodiscard]] std::optional<DuelOptions> options_in(const duel::Options& signed_options);

class Bout {
 public:
  // `lines` is the arena's, and is not null while this has a line.
  Bout(Device& device, DuelLines* const& lines, ShelvedDuel shelved)
      : shelf_(device), lines_(lines), shelved_(std::move(shelved)) {}

  [[nodiscard]] const ShelvedDuel& shelved() const { return shelved_; }
  [[nodiscard]] const std::optional<sync::LineId>& line() const { return line_; }
  [[nodiscard]] bool is_calling() const { return line_ && !connected_; }
  // There is nothing left to show, say or store.
  [[nodiscard]] bool is_done() const;

  // `line` is open, and takes the place of any other.
  void connect(sync::LineId line);
  void hang_up();
  void lose_line();

  // An error is a failure to store, after which the duel is as the disk has it.
  Result<> receive(const pb::DuelMessage& message, sync::Instant now);
  // Calls the rival when that is due, and ends a turn that has run out of time.
  Result<> tend(sync::Instant now);

  Result<> play(fight::Move move);
  Result<> emote(Emote emote, sync::Instant now);
  Result<> dismiss();

  // The same pointer for as long as nothing changes.
  std::shared_ptr<const LiveDuel> picture();

 private:
  Result<> store_and_send();
  Result<> take_unknown(sync::Instant now);
  void call(sync::Instant now);
  bool note_emote(fight::Seat seat, Emote emote, sync::Instant now);
  [[nodiscard]] DuelOutcome outcome_of(const turns::Verdict& verdict) const;

  Shelf shelf_;
  DuelLines* const& lines_;
  ShelvedDuel shelved_;
  bool gone_ = false;

  std::optional<sync::LineId> line_;
  bool connected_ = false;
  sync::Instant call_at_;

  int timed_turn_ = 0;
  std::optional<sync::Instant> turn_ends_;
  fight::BySeat<LiveDuel::Said> said_;
  fight::BySeat<sync::Instant> quiet_until_;
  std::string warning_;
  std::shared_ptr<const LiveDuel> picture_;  // Null when it is out of date.
};

}  // namespace mythtrail::device
