// What the fight screen shows and what it can be asked. The rules say which moves there are; this turns taps
// into those moves, and hands out what happened one event at a time, at the pace of the animation.
#pragma once

#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "client/screens/play/fight/match.h"
#include "client/screens/play/fight/table_perks.h"
#include "game/rules/ai/computer.h"

namespace mythtrail::screens {

enum class Control : std::uint8_t {
  board,    // Where a monster card is put down, and a spell that needs no aim.
  special,  // Switches the chosen monster between its attack and its special.
  sacrifice,
  end_turn,
};

// Something to tap: a card in the player's hand or their power, a fighter, or a control.
using Spot = std::variant<fight::CardId, fight::Place, Control>;

struct LogLine {
  std::string text;
  fight::Event event;
};

class FightModel {
 public:
  explicit FightModel(std::unique_ptr<Match> match);

  [[nodiscard]] const Match& match() const { return *match_; }
  [[nodiscard]] const fight::Sight& sight() const { return match_->sight(); }
  [[nodiscard]] fight::Seat seat() const { return sight().view.seat; }
  // The real fight, as far as the player may know it.
  [[nodiscard]] const fight::State& state() const { return sight().view.state; }
  // Takes note of whatever has changed in the match by itself, such as the move of a distant rival.
  void follow();

  // ---- Showing

  // The fight as of the last event shown, which may lag behind the real one.
  [[nodiscard]] const fight::State& shown() const { return shown_; }
  [[nodiscard]] bool caught_up() const { return log_.size() == sight().events.size(); }
  // Moves shown() and the log on by one event, and returns it. Not while caught_up().
  fight::Event show_next();
  [[nodiscard]] const std::vector<LogLine>& log() const { return log_; }
  // The card that lies at `spot`, if one does and its face is known. A hero's is their power.
  [[nodiscard]] const cards::Card* card_at(const Spot& spot) const;
  // `who` has that seat. Under the standard rules a person is shown as the hero of their deck.
  [[nodiscard]] std::string portrait_of(fight::Seat seat, const Hero& who) const;
  [[nodiscard]] const TablePerks& perks() const { return perks_; }
  // Whether all that keeps `monster` from attacking is that it has only just arrived.
  [[nodiscard]] bool is_waiting(fight::Place monster) const;
  [[nodiscard]] bool has_used_power(fight::Seat seat) const {
    return shown_.to_move == seat && !shown_.power_ready;
  }
  // What the ability or the perk says that a `triggered` event is about.
  [[nodiscard]] std::string rules_in(const fight::Event& triggered) const;
  // One line on what to do now or, in the rival's turn, on what is going on.
  [[nodiscard]] std::string coaching() const;

  // ---- Choosing a move

  // The player may go on while their own moves are still being shown, but not before the rival's have been.
  [[nodiscard]] bool can_act() const;
  // Whether a move starts at `spot`.
  [[nodiscard]] bool is_usable(const Spot& spot) const;
  // Whether a tap on `spot` would complete a move of the chosen card or monster.
  [[nodiscard]] bool is_target(const Spot& spot) const { return move_to(spot).has_value(); }
  // Whether that move would be a spell that harms the player's side or helps the rival's, and is not advised.
  [[nodiscard]] bool would_backfire(const Spot& spot) const;
  // The damage that would answer an attack of the chosen monster on `target`. 0 if there is no such attack.
  [[nodiscard]] int strike_back_from(fight::Place target) const;
  // Whether the chosen card is a monster.
  [[nodiscard]] bool would_summon() const;
  [[nodiscard]] const std::optional<Spot>& chosen() const { return chosen_; }
  [[nodiscard]] bool special_chosen() const { return special_chosen_; }
  [[nodiscard]] bool only_ending_is_left() const;
  // Whether all that the chosen card lacks is stars, and no more of them than life can still buy.
  [[nodiscard]] bool sacrifice_would_help() const;

  // Whether tap() would choose or do anything. Where not, the screen is free to show the card instead.
  [[nodiscard]] bool takes_tap(const Spot& spot) const;
  // Makes a move or changes the choice. It fails only if the move could not be stored.
  Result<> tap(const Spot& spot);
  // The two ends of a drag. A drop that completes no move lets go, and coaching() says why.
  void pick_up(const Spot& spot);
  Result<> drop(const std::optional<Spot>& spot);
  void let_go();
  Result<> give_up();

  // ---- Hints

  // While can_act(). Only one such thought may run at a time.
  [[nodiscard]] Thought hint_thought() const;
  void advise(fight::Move move);
  // Where to tap next to follow the hint or the lesson.
  [[nodiscard]] std::optional<Spot> pointed_at() const;

  // ---- The rival

  [[nodiscard]] bool rival_to_move() const;
  [[nodiscard]] Thought rival_thought() { return match_->rival_thought(); }
  // A move of either side. The one that ends the fight also records its result.
  Result<> play(fight::Move move);

  // Records the result of a fight that is over, once, and returns the money that it paid.
  Result<int> settle();
  [[nodiscard]] int money_won() const { return money_won_.value_or(0); }

 private:
  [[nodiscard]] const fight::Face& own_face(fight::CardId card) const {
    return sight().view.faces[seat()][card];
  }
  [[nodiscard]] bool needs_no_aim(fight::Move move) const;
  [[nodiscard]] Spot source_of(fight::Move move) const;
  [[nodiscard]] std::optional<fight::Move> move_to(const Spot& target) const;
  [[nodiscard]] std::optional<fight::Move> intended(const Spot& target) const;
  [[nodiscard]] bool can_choose(const Spot& spot) const;
  [[nodiscard]] bool offers(fight::Move move) const;
  [[nodiscard]] std::string choice_coaching(const Spot& chosen) const;
  [[nodiscard]] std::string attack_coaching() const;
  void explain_refusal(const Spot& target);
  void list_moves();

  std::unique_ptr<Match> match_;
  TablePerks perks_;
  fight::State shown_;
  std::size_t followed_ = 0;  // Events.
  std::vector<LogLine> log_;
  std::vector<fight::Move> moves_;  // What the player may do in the real fight.
  std::optional<Spot> chosen_;
  bool special_chosen_ = false;
  // One for the whole fight, so that after advising a sacrifice it advises the card that this was for.
  std::shared_ptr<ai::Computer> adviser_;
  std::optional<Advice> advice_;
  std::string refusal_;
  std::optional<int> money_won_;
};

}  // namespace mythtrail::screens
