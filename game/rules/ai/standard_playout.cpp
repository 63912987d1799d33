#include "game/rules/ai/options.h"
#include "game/rules/ai/playout.h"
#include "game/rules/ai/worth.h"

namespace mythtrail::ai {
namespace {

using namespace fight;

// Plays turns under the standard rules: in each the cards that gain most, then the attacks that do.
class StandardPlayout {
 public:
  StandardPlayout(State& state, const Faces& faces, Rng& rng)
      : state_(state), faces_(faces), rng_(rng), resolver_(state, faces, rng) {}

  // Tells how many moves it made.
  int play_until(int turn) {
    while (!state_.over() && state_.turn < turn) {
      whims_ = rng_.next();
      play_cards();
      const bool was_full = !own().has_room();
      attack();
      if (was_full) play_cards();
      if (state_.over()) break;
      resolver_.end_turn();
      ++moves_;
    }
    return moves_;
  }

 private:
  struct Play {
    Points appeal = 0;
    Move move{};
  };

  [[nodiscard]] const Side& own() const { return state_.sides[state_.to_move]; }
  [[nodiscard]] const Side& rival() const { return state_.sides[rival_of(state_.to_move)]; }

  // From 0 to 63. One draw from the generator serves the whole turn.
  Points whim() {
    whims_ = std::rotr(whims_, 7);
    return static_cast<Points>(whims_ & 63);
  }

  [[nodiscard]] int force_of(const Side& side, SlotSet slots) const {
    int force = 0;
    for (const Slot slot : slots) force += side.fighters[slot].attack;
    return force;
  }

  // Life is spent only if the rival's monsters would leave some over.
  [[nodiscard]] int spare_sacrifices() const {
    constexpr int margin = 6;
    const int spare_life = own().hero().life - margin - force_of(rival(), rival().monsters);
    return std::clamp(spare_life / life_per_star(state_.rules), 0, sacrifices_left(state_));
  }

  // Tells whether it found a card worth playing.
  bool play_best_card() {
    constexpr Points for_a_star = 100;
    constexpr Points for_a_sacrifice = 110;
    const int budget = state_.stars + (state_.sacrifices == 0 ? spare_sacrifices() : 0);
    if (budget == 0) return false;
    const DeckFaces& faces = faces_[state_.to_move];
    const auto appeal_of = [&](const Face& face, Points gain) {
      return gain + whim() / 2 - for_a_sacrifice * std::max(0, face.stars - state_.stars);
    };
    // Which cards are monsters, and which can be paid for, is hard to predict, so nothing branches on it.
    int best_monster = 0;
    CardSet spells;
    for (const CardId card : own().hand) {
      const Face& face = faces[card];
      const bool affordable = face.stars <= budget;
      const int ranked = appeal_of(face, for_a_star * face.stars) * 32 + static_cast<int>(card);
      best_monster = std::max(best_monster, ranked * (affordable & face.is_monster));
      spells.bits |= static_cast<std::uint32_t>(affordable & !face.is_monster) << static_cast<int>(card);
    }
    Play best{own().has_room() ? best_monster / 32 : 0, Move::summon(static_cast<CardId>(best_monster % 32))};
    for (const CardId card : spells) {
      // Stars that would go unused cost nothing, but a card does.
      const Shot shot = best_cast(state_, faces_, card);
      if (shot.gain <= effects::card_worth + for_a_star * faces[card].stars / 3) continue;
      const Points appeal = appeal_of(faces[card], shot.gain);
      if (appeal > best.appeal) best = {appeal, Move::cast(card, shot.target)};
    }
    if (best.appeal > 0) moves_ += take(resolver_, faces_, best.move);
    return best.appeal > 0;
  }

  // The hero's power gets the stars that are left over.
  void play_cards() {
    while (!state_.over() && play_best_card()) {
    }
    if (state_.over() || !state_.power_ready || state_.stars < faces_[state_.to_move][power_id].stars) return;
    const Shot shot = best_cast(state_, faces_, power_id);
    if (shot.gain <= 0) return;
    resolver_.cast(power_id, shot.target);
    ++moves_;
  }

  void attack() {
    constexpr Points for_clearing_the_table = 60;
    const Seat there = rival_of(state_.to_move);
    for (const Slot slot : SlotSet(own().ready)) {
      if (state_.over()) return;
      if (!own().ready.contains(slot) || own().fighters[slot].attack == 0) continue;
      const bool all_out = rival().guards().empty() && force_of(own(), own().ready) >= rival().hero().life;
      // A fair trade is better than standing idle.
      Shot best{-effects::attack_worth, hero_of(state_.to_move)};
      for (const Slot target : all_out ? only_hero : attack_targets(rival())) {
        const Points gain = gain_of_attack(state_, faces_, slot, {there, target}) + whim() +
                            (target == hero_slot ? 0 : for_clearing_the_table);
        if (gain > best.gain) best = {gain, {there, target}};
      }
      if (best.target.seat != there) continue;
      resolver_.attack(slot, best.target);
      ++moves_;
    }
  }

  State& state_;
  const Faces& faces_;
  Rng& rng_;
  Resolver<Family::standard> resolver_;
  std::uint64_t whims_ = 0;
  int moves_ = 0;
};

}  // namespace

int play_until(int turn, State& state, const Faces& faces, Rng& rng) {
  return StandardPlayout(state, faces, rng).play_until(turn);
}

}  // namespace mythtrail::ai
