// A game of Memory at the pace at which people follow it. It has no window, and is told the time.
#pragma once

#include <deque>

#include "client/ui/scene.h"
#include "game/side/memory/mind.h"

namespace mythtrail::screens {

class MemoryModel {
 public:
  enum class Role : std::uint8_t { here, computer, away };
  struct Player {
    Role role = Role::here;
    memory::Recall recall;  // The computer's.
  };

  enum class Phase : std::uint8_t {
    ready,  // For a preview.
    preview,
    choosing,
    showing,  // Both cards of a turn.
    round_over,
    over,
  };
  enum class Side : std::uint8_t {
    down,
    up,
    veiled,
    taken
  };  // A veiled card is turned, but not for these eyes.
  // What is worth a sound.
  enum class Cue : std::uint8_t { deal, preview, flip, marks, pair, miss, own_turn, round_over, over };

  // At the usual speed.
  static constexpr ui::Seconds preview_time = 4;
  static constexpr ui::Seconds showing_time = 2;
  static constexpr ui::Seconds hurried_time = 0.7;
  static constexpr ui::Seconds pair_time = 1.2;
  static constexpr ui::Seconds thinking_time = 0.9;

  MemoryModel(memory::Match match, const memory::BySeat<Player>& players, std::uint64_t seed,
              ui::Seconds now);

  [[nodiscard]] const memory::Match& match() const { return match_; }
  [[nodiscard]] Phase phase() const { return phase_; }
  [[nodiscard]] bool is_here(memory::Seat seat) const { return players_[seat].role == Role::here; }
  // Whose turn is on the table.
  [[nodiscard]] memory::Seat actor() const { return turn_ ? turn_->by : match_.mover(); }
  // The latest card of that turn.
  [[nodiscard]] const std::optional<memory::Flip>& turn() const { return turn_; }
  [[nodiscard]] Side side_of(memory::Spot spot) const;
  [[nodiscard]] bool is_marked(memory::Spot spot) const;

  // A player here is to turn a card.
  [[nodiscard]] bool awaits_choice() const;
  // While awaits_choice(): the card that they would turn if they forgot nothing.
  [[nodiscard]] memory::Spot best_card() const { return best_card_; }
  // The next move of a player who is not the computer. The rules allow it. It shows once those before it
  // have.
  void add_move(memory::Spot spot) { moves_.push_back(spot); }
  // Takes the moves so far without showing them.
  void catch_up(ui::Seconds now);

  void advance(ui::Seconds now);
  // When advance() has something to do.
  [[nodiscard]] std::optional<ui::Seconds> due() const;
  // Whether the player can cut a wait short, or has to say that they are ready.
  [[nodiscard]] bool may_go_on() const;
  void go_on(ui::Seconds now);

  // Every card lies face down, and no time passes.
  void pause(ui::Seconds now) { paused_at_ = paused_at_.value_or(now); }
  void resume(ui::Seconds now);
  void set_speed(int percent) { speed_percent_ = percent; }

  std::vector<Cue> take_cues() { return std::exchange(cues_, {}); }

 private:
  void enter(Phase phase, ui::Seconds now, ui::Seconds lasts = 0);
  void begin_round(ui::Seconds now);
  void begin_choice(ui::Seconds now);
  void end_turn(ui::Seconds now);
  void flip_next(ui::Seconds now);
  [[nodiscard]] bool has_move() const;
  [[nodiscard]] bool is_seen(const memory::Flip& flip) const;

  memory::Match match_;
  memory::BySeat<Player> players_;
  memory::BySeat<memory::Mind> minds_;
  std::deque<memory::Spot> moves_;
  Phase phase_ = Phase::choosing;
  std::optional<memory::Flip> turn_;
  memory::Spot best_card_{};
  ui::Seconds until_ = 0;
  std::optional<ui::Seconds> paused_at_;
  int speed_percent_ = 100;
  std::vector<Cue> cues_;
};

}  // namespace mythtrail::screens
