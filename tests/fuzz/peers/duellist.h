// A player who takes every invitation and always makes the same move in the same position.
#pragma once

#include "game/device/duels/arena.h"

namespace mythtrail::fuzz {

// It is its own line to its one rival.
class Duellist final : private device::DuelLines {
 public:
  // Its secrets follow from `entropy`, whatever the rival does.
  Duellist(device::Device& device, const sync::PlayerId& rival, std::uint64_t entropy);

  void ask(const device::DuelRequest& request);
  // The rival calls, with a pb::DuelCall.
  void ring(ByteView greeting);
  // A pb::DuelMessage.
  void hear(ByteView message);
  void lose_the_line();
  void wait(std::chrono::seconds time);

  // Of its latest duel or sitting.
  [[nodiscard]] std::optional<device::DuelId> game();
  [[nodiscard]] std::shared_ptr<const device::DuelState> state() { return arena_.state(); }

  std::optional<Bytes> greeting;  // Of its latest call.
  std::vector<Bytes> sent;

 private:
  Result<sync::LineId> open(const sync::PlayerId& player, ByteView call) override;
  void accept(sync::LineId /*line*/) override {}
  void send(sync::LineId /*line*/, ByteView message) override { sent.emplace_back(message); }
  void close(sync::LineId /*line*/) override {}
  std::vector<sync::LineEvent> take_events() override { return std::exchange(events_, {}); }

  void take(sync::LineEvent::Kind kind, ByteView message);
  void act();
  [[nodiscard]] std::optional<device::DuelRequest> next_request();

  device::Arena arena_;
  sync::PlayerId rival_;
  std::uint64_t entropy_;
  sync::Instant now_{std::chrono::hours(1)};
  std::uint64_t lines_made_ = 0;  // The last is the one in use.
  std::vector<sync::LineEvent> events_;
};

// Twenty cards that end a duel in a few turns.
[[nodiscard]] cards::Deck quick_deck();
// That deck where it is allowed, and otherwise the starter deck.
[[nodiscard]] cards::Deck deck_for(const device::DuelOptions& options);
[[nodiscard]] fight::Move eager_move(const fight::Fight& fight, fight::Seat seat);

// Passes on what each says until both are silent, or the second has heard `most` messages, and returns those.
// The one who invited has just been asked to.
std::vector<Bytes> let_play(Duellist& speaker, Duellist& hearer, std::size_t most);

}  // namespace mythtrail::fuzz
