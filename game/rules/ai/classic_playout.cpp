#include "game/rules/ai/options.h"
#include "game/rules/ai/playout.h"
#include "game/rules/fight/targets.h"

namespace mythtrail::ai {
namespace {

using namespace fight;
using effects::fiercest;
using effects::nobody;

// One turn of a playout, or the rest of one: cards first, then the monsters.
class HastyTurn {
 public:
  HastyTurn(State& state, const Faces& faces, Rng& rng)
      : state_(state),
        resolver_(state, faces, rng),
        seat_(state.to_move),
        faces_(faces[seat_]),
        own_(state.sides[seat_]),
        rival_(state.sides[rival_of(seat_)]),
        whims_(rng.next()) {}

  // Tells how many moves it made.
  int play() {
    play_cards();
    use_monsters();
    if (state_.over()) return moves_;
    resolver_.end_turn();
    return moves_ + 1;
  }

 private:
  static constexpr int life_to_keep = 10;

  // A few random bits. One draw from the generator serves the whole turn.
  int whim(int bits) {
    whims_ = std::rotr(whims_, bits);
    return static_cast<int>(whims_ & ((1 << bits) - 1));
  }

  [[nodiscard]] Slot target_for(const Face& face) const {
    return effects::All::with(face.effect, [&](auto rule) {
      const cards::Spell spell = effects::spell_of(face);
      return rule.hasty_target(spell, rule.helps(spell) ? own_ : rival_);
    });
  }

  // Plays the dearest card it can pay for, monsters before spells, until none is left.
  void play_cards() {
    const int spare_life = own_.hero().life - life_to_keep;
    int sacrifices =
        std::clamp(spare_life / life_per_star(state_.rules), 0, std::min(whim(2), sacrifices_left(state_)));
    CardSet passed_over;
    while (!state_.over()) {
      const int budget = state_.stars + sacrifices;
      int best = 0;
      for (const CardId card : own_.hand - passed_over) {
        const Face& face = faces_[card];
        const int appeal = (face.stars + (face.is_monster ? 4 : 0)) * 32 + static_cast<int>(card);
        best = std::max(best, face.stars <= budget ? appeal : 0);
      }
      if (best == 0) return;

      const auto card = static_cast<CardId>(best % 32);
      const Face& face = faces_[card];
      const Slot target = face.is_monster ? (own_.has_room() ? hero_slot : nobody) : target_for(face);
      if (target == nobody) {
        passed_over.insert(card);
        continue;
      }
      for (; state_.stars < face.stars; --sacrifices, ++moves_) resolver_.sacrifice();
      if (face.is_monster) {
        resolver_.summon(card);
      } else {
        resolver_.cast(card, {effects::helps(effects::spell_of(face)) ? seat_ : rival_of(seat_), target});
      }
      ++moves_;
    }
  }

  // Goes for the hero if that wins. Otherwise each monster mostly slays the fiercest rival that it can.
  void use_monsters() {
    int force = 0;
    for (const Slot slot : own_.ready) force += own_.fighters[slot].attack;
    const bool all_out = force >= rival_.hero().life;

    for (const Slot slot : SlotSet(own_.ready)) {
      if (state_.over()) return;
      ++moves_;
      const Fighter& monster = own_.fighters[slot];
      const SlotSet guards = rival_.guards();
      const SlotSet prey = !guards.empty() ? guards : all_out ? SlotSet{} : rival_.monsters;
      Slot target = fiercest(rival_, prey, monster.attack);
      if (target == nobody) {
        target = fiercest(rival_, prey);
        if (can_use_special(monster) && target != nobody && whim(1) == 0) {
          resolver_.use_special(slot, {rival_of(seat_), target});
          continue;
        }
        if (guards.empty() && (target == nobody || whim(1) == 0)) target = hero_slot;
      }
      resolver_.attack(slot, {rival_of(seat_), target});
    }
  }

  State& state_;
  Resolver<Family::classic> resolver_;
  Seat seat_;
  const DeckFaces& faces_;
  const Side& own_;
  const Side& rival_;
  std::uint64_t whims_;
  int moves_ = 0;
};

}  // namespace

int finish(State& state, const Faces& faces, Rng& rng) {
  int moves = 0;
  while (!state.over()) moves += HastyTurn(state, faces, rng).play();
  return moves;
}

}  // namespace mythtrail::ai
