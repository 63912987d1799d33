#pragma once

#include <cstdint>
#include <vector>

#include "base/bytes.h"
#include "base/result.h"
#include "base/rng.h"
#include "game/rules/cards/deck.h"
#include "game/rules/fight/rules.h"
#include "game/rules/fight/view.h"

namespace mythtrail::fight {

// With the moves, this decides all of a fight.
struct Setup {
  BySeat<cards::Deck> decks;
  std::uint64_t seed = 0;
  Opening opening;

  bool operator==(const Setup&) const = default;
};

// A fight on one device, with its cards, its chance and its history. Copyable.
class Fight {
 public:
  // Refuses a deck that the rules forbid. `events` gets the deal and the start of the first turn.
  [[nodiscard]] static Result<Fight> start(Setup setup, Events* events = nullptr);

  // Plays a record() again, trusting nothing in it. `events` gets all that has happened.
  [[nodiscard]] static Result<Fight> replay(ByteView record, Events* events = nullptr);
  // The set-up and the moves so far, as a pb::FightRecord.
  [[nodiscard]] Bytes record() const;

  // A fight that is played elsewhere, as far as it is known here. It has no moves, and is only looked at.
  [[nodiscard]] static Fight seen(BySeat<cards::Deck> decks, const State& state);

  // Makes the move and tells what happened. A refused move changes nothing.
  Result<Events> play(Move move);
  // Why play() would refuse it.
  [[nodiscard]] Result<void> check(Move move) const { return fight::check(state_, faces_, move); }
  [[nodiscard]] MoveList legal_moves() const { return fight::legal_moves(state_, faces_); }

  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] View view(Seat seat) const { return view_of(state_, faces_, seat); }
  [[nodiscard]] const cards::Card& card(Seat owner, CardId id) const;
  [[nodiscard]] const Setup& setup() const { return setup_; }
  [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }

 private:
  Fight(Setup setup, Events* events);

  Setup setup_;
  Faces faces_;
  Rng chance_;
  State state_;
  std::vector<Move> moves_;
};

}  // namespace mythtrail::fight
