// What moves do. Callers use rules.h; this is a header so that a search can compile the very same rules into
// its playouts, with a witness that costs nothing.
#pragma once

#include <algorithm>

#include "base/rng.h"
#include "game/rules/effects/table.h"
#include "game/rules/fight/event.h"
#include "game/rules/fight/faces.h"
#include "game/rules/fight/move.h"
#include "game/rules/fight/state.h"

namespace mythtrail::fight {

struct NoWitness {
  void operator()(const State& /*after*/, Event::Kind /*kind*/, Place /*place*/, Place /*target*/,
                  CardId /*card*/, int /*amount*/) const {}
};

template <typename Witness = NoWitness>
class Resolver {
 public:
  using Kind = Event::Kind;

  Resolver(State& state, const Faces& faces, Rng& chance, Witness witness = {})
      : state_(state), faces_(faces), chance_(chance), witness_(witness) {}

  // `move` must be legal.
  void apply(Move move) {
    switch (move.kind) {
      case Move::Kind::end_turn:
        return end_turn();
      case Move::Kind::summon:
        return summon(move.card);
      case Move::Kind::cast:
        return cast(move.card, move.target);
      case Move::Kind::attack:
        return attack(move.slot, move.target);
      case Move::Kind::special:
        return use_special(move.slot, move.target);
      case Move::Kind::sacrifice:
        return sacrifice();
      case Move::Kind::give_up:
        tell(Kind::gave_up, move.target);
        return lose(move.target.seat);
    }
  }

  void begin_turn(Seat seat) {
    state_.to_move = seat;
    const int turn = ++state_.turn;
    const int own_turns = (turn + 1) / 2;
    const bool makes_up_for_going_second = state_.rules == cards::Rules::duel && turn == 2;
    state_.stars = std::min(2 * own_turns, max_stars_a_turn) + (makes_up_for_going_second ? 1 : 0);
    state_.sacrifices = 0;
    Side& side = state_.sides[seat];
    side.ready = side.monsters - side.asleep;
    tell(Kind::turn_began, hero_of(seat), state_.stars);

    for (const Slot slot : SlotSet(side.poisoned)) tick_poison({seat, slot});
    if (!state_.over()) draw(seat);
  }

  void draw(Seat seat) {
    Side& side = state_.sides[seat];
    if (side.hand_size == max_hand) return tell(Kind::hand_full, hero_of(seat));
    if (side.pile_size == 0) {
      if (side.discards.empty()) return;
      for (const CardId card : side.discards) side.pile[side.pile_size++] = card;
      side.discards = {};
      tell(Kind::reshuffled, hero_of(seat), side.pile_size);
    }
    const int last = --side.pile_size;
    const int picked = state_.stacked ? last : static_cast<int>(chance_.below(last + 1));
    const CardId card = side.pile[picked];
    side.pile[picked] = side.pile[last];
    side.pile[last] = {};
    side.hand.insert(card);
    ++side.hand_size;
    witness_(state_, Kind::drew, hero_of(seat), hero_of(seat), card, 0);
  }

  void end_turn() {
    const Seat seat = state_.to_move;
    Side& side = mover();
    side.ready = {};
    for (const Slot slot : side.asleep | side.confused) wear_off({seat, slot});
    if (state_.turn < max_turns) return begin_turn(rival_of(seat));
    state_.outcome = Outcome::draw;
    tell(Kind::drawn, hero_of(seat));
  }

  void sacrifice() {
    mover().fighters[hero_slot].life -= life_per_star;
    ++state_.stars;
    ++state_.sacrifices;
    tell(Kind::sacrificed, hero_of(state_.to_move), life_per_star);
  }

  void summon(CardId card) {
    const Face& face = pay_for(card);
    Side& side = mover();
    const auto slot = static_cast<Slot>(std::countr_one(side.monsters.bits));
    side.fighters[slot] = {face.attack, face.life, {}, card, face.special, face.uses};
    side.monsters.insert(slot);
    if (face.taunt) side.taunts.insert(slot);
    if (state_.turn > 1) side.ready.insert(slot);
    tell(Kind::summoned, {state_.to_move, slot});
  }

  void cast(CardId card, Place target) {
    const Face& face = pay_for(card);
    witness_(state_, Kind::cast, hero_of(state_.to_move), target, card, 0);
    take_effect(effects::spell_of(face), target);
    // Only now, so that a spell cannot draw itself.
    mover().discards.insert(card);
  }

  void attack(Slot slot, Place target) {
    const Place actor{state_.to_move, slot};
    target = aim(actor, target);
    witness_(state_, Kind::attacked, actor, target, at(actor).card, 0);
    hurt(target, at(actor).attack);
  }

  void use_special(Slot slot, Place target) {
    const Place actor{state_.to_move, slot};
    target = aim(actor, target);
    Fighter& monster = at(actor);
    --monster.uses;
    --monster.life;
    witness_(state_, Kind::used_special, actor, target, monster.card, 0);
    switch (monster.special) {
      case cards::Special::sleep:
        return put_to_sleep(target);
      case cards::Special::confuse:
        return confuse(target);
      case cards::Special::weaken:
        return take_effect({cards::Effect::scale_attack, 50}, target);
      case cards::Special::poison:
        return take_effect(cards::special_poison, target);
      case cards::Special::none:
        return;
    }
  }

  // What effects are made of, with draw(). `place` must hold a fighter, and hurt() may take it away or end
  // the fight.

  [[nodiscard]] const State& state() const { return state_; }

  void hurt(Place place, int amount, Kind kind = Kind::damaged) {
    Fighter& fighter = at(place);
    fighter.life = std::max(0, fighter.life - amount);
    tell(kind, place, amount);
    if (fighter.life > 0) return;
    if (place.is_hero()) return lose(place.seat);

    Side& side = state_.sides[place.seat];
    const CardId card = fighter.card;
    fighter = {};
    side.discards.insert(card);
    for (SlotSet* set :
         {&side.monsters, &side.taunts, &side.asleep, &side.confused, &side.ready, &side.poisoned}) {
      set->erase(place.slot);
    }
    witness_(state_, Kind::died, place, place, card, 0);
  }

  void heal(Place place, int amount) {
    Fighter& fighter = at(place);
    if (place.is_hero()) amount = std::min(amount, hero_life - fighter.life);
    fighter.life += amount;
    tell(Kind::healed, place, amount);
  }

  void set_attack(Place place, int attack) {
    Fighter& monster = at(place);
    const int before = monster.attack;
    monster.attack = std::clamp(attack, 0, max_attack);
    tell(Kind::attack_changed, place, monster.attack - before);
  }

  void poison(Place place, int amount, int turns) {
    for (int turn = 0; turn < turns; ++turn) at(place).poison[turn] += amount / turns;
    state_.sides[place.seat].poisoned.insert(place.slot);
    tell(Kind::poisoned, place, amount);
  }

  void cleanse(Place place) {
    Side& side = state_.sides[place.seat];
    Fighter& fighter = at(place);
    // A monster that slept through the start of this turn has not acted in it. One that put itself to sleep
    // has.
    if (place.seat == state_.to_move && fighter.asleep_until == state_.turn) side.ready.insert(place.slot);
    for (SlotSet* set : {&side.asleep, &side.confused, &side.poisoned}) set->erase(place.slot);
    fighter.poison = {};
    fighter.asleep_until = fighter.confused_until = 0;
    if (!place.is_hero()) fighter.attack = faces_[place.seat][fighter.card].attack;
    tell(Kind::cleansed, place);
  }

 private:
  Side& mover() { return state_.sides[state_.to_move]; }
  Fighter& at(Place place) { return state_.sides[place.seat].fighters[place.slot]; }
  void tell(Kind kind, Place place, int amount = 0) {
    witness_(state_, kind, place, place, at(place).card, amount);
  }

  [[nodiscard]] int next_turn_of(Seat seat) const { return state_.turn + (seat == state_.to_move ? 2 : 1); }

  const Face& pay_for(CardId card) {
    const Face& face = faces_[state_.to_move][card];
    state_.stars -= face.stars;
    mover().hand.erase(card);
    --mover().hand_size;
    return face;
  }

  // Spends the monster's action, and tells where it really lands.
  Place aim(Place actor, Place target) {
    mover().ready.erase(actor.slot);
    if (!state_.is_confused(actor) || !chance_.one_in(2)) return target;
    tell(Kind::fumbled, actor);
    return actor;
  }

  void take_effect(const cards::Spell& spell, Place target) {
    effects::All::with(spell.effect, [&](auto rule) { rule.cast(*this, spell, target); });
  }

  void lose(Seat loser) {
    state_.outcome = loser == Seat::a ? Outcome::b_won : Outcome::a_won;
    tell(Kind::won, hero_of(rival_of(loser)));
  }

  void tick_poison(Place place) {
    auto& doses = at(place).poison;
    const int due = doses[0];
    doses = {doses[1], doses[2], 0};
    if (doses[0] == 0) state_.sides[place.seat].poisoned.erase(place.slot);
    hurt(place, due, Kind::poison_hurt);
  }

  void put_to_sleep(Place place) {
    at(place).asleep_until = next_turn_of(place.seat);
    state_.sides[place.seat].asleep.insert(place.slot);
    tell(Kind::fell_asleep, place);
  }

  void confuse(Place place) {
    at(place).confused_until = next_turn_of(place.seat) + 2;
    state_.sides[place.seat].confused.insert(place.slot);
    tell(Kind::confused, place);
  }

  void wear_off(Place place) {
    Side& side = state_.sides[place.seat];
    Fighter& monster = at(place);
    if (monster.asleep_until == state_.turn) {
      monster.asleep_until = 0;
      side.asleep.erase(place.slot);
      tell(Kind::woke, place);
    }
    if (monster.confused_until == state_.turn) {
      monster.confused_until = 0;
      side.confused.erase(place.slot);
      tell(Kind::came_to, place);
    }
  }

  State& state_;
  const Faces& faces_;
  Rng& chance_;
  [[no_unique_address]] Witness witness_;
};

}  // namespace mythtrail::fight
