#include "game/rules/ai/options.h"
#include "game/rules/ai/playout.h"
#include "game/rules/ai/worth.h"

namespace mythtrail::ai {
namespace {

using namespace fight;

// Plays turns under the standard rules: in each the dearest cards, then the attacks that gain most.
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

  // The card that uses most of the stars, if need be with a sacrifice. Which cards can be paid for is hard to
  // predict, so nothing branches on it.
  std::optional<CardId> dearest(CardSet cards, int budget) {
    const DeckFaces& faces = faces_[state_.to_move];
    const bool has_room = own().has_room();
    int best = 0;
    for (const CardId card : cards) {
      const Face& face = faces[card];
      const int appeal =
          4 * std::min<int>(face.stars, state_.stars) + (face.stars > state_.stars ? 1 : 2) + (whim() & 1);
      const bool playable = (face.stars <= budget) & (has_room | !face.is_monster);
      best = std::max(best, (appeal * 32 + static_cast<int>(card)) * playable);
    }
    return best == 0 ? std::nullopt : std::optional(static_cast<CardId>(best % 32));
  }

  // A spell is weighed only when it is the dearest card, and once in a turn.
  void play_hand() {
    constexpr Points for_a_star = 60;
    CardSet passed_over;
    int spare = spare_sacrifices();
    while (!state_.over() && state_.stars + spare > 0) {
      const std::optional<CardId> found = dearest(own().hand - passed_over, state_.stars + spare);
      if (!found) return;
      const CardId card = *found;
      const Face& face = faces_[state_.to_move][card];
      Shot shot;
      if (!face.is_monster) {
        shot = best_cast(state_, faces_, card);
        passed_over.insert(card);
        if (shot.gain <= effects::card_worth / 2 + for_a_star * face.stars) continue;
      }
      if (face.stars > state_.stars) {
        spare = 0;
        moves_ +=
            take(resolver_, faces_, face.is_monster ? Move::summon(card) : Move::cast(card, shot.target));
        continue;
      }
      face.is_monster ? resolver_.summon(card) : resolver_.cast(card, shot.target);
      ++moves_;
    }
  }

  // The hero's power gets the stars that are left over.
  void play_cards() {
    play_hand();
    if (state_.over() || !state_.power_ready || state_.stars < faces_[state_.to_move][power_id].stars) return;
    const Shot shot = best_cast(state_, faces_, power_id);
    if (shot.gain <= 0) return;
    resolver_.cast(power_id, shot.target);
    ++moves_;
  }

  // The most that `slot` gains by attacking one of `prey`, times 8, plus that monster's slot.
  int best_prey(Slot slot, SlotSet prey) {
    constexpr Points for_clearing_the_table = 60;
    int best = std::numeric_limits<int>::min();
    for (const Slot target : prey) {
      const Points gain = gain_of_trade(state_, faces_, slot, target) + whim() + for_clearing_the_table;
      best = std::max(best, gain * 8 + target);
    }
    return best;
  }

  void attack() {
    const Seat there = rival_of(state_.to_move);
    int force = force_of(own(), own().ready);
    for (const Slot slot : SlotSet(own().ready)) {
      if (state_.over()) return;
      const int blow = own().fighters[slot].attack;
      if (!own().ready.contains(slot) || blow == 0) continue;
      const SlotSet guards = rival().guards();
      // A fair trade is better than standing idle.
      int best = -effects::attack_worth * 8 + effects::nobody;
      if (guards.empty()) best = (effects::loss_worth(rival().hero(), true, blow) + whim()) * 8 + hero_slot;
      const SlotSet prey = !guards.empty()                ? guards
                           : force >= rival().hero().life ? SlotSet{}
                                                          : rival().monsters;
      best = std::max(best, best_prey(slot, prey));
      force -= blow;
      const auto target = static_cast<Slot>(best & 7);
      if (target == effects::nobody) continue;
      resolver_.attack(slot, {there, target});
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
