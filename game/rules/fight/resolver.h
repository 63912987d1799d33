// What moves do. Callers use rules.h; this is a header so that a search can compile the very same rules into
// its playouts, with a witness that costs nothing.
#pragma once

#include "game/rules/effects/table.h"
#include "game/rules/fight/move.h"
#include "game/rules/fight/steps.h"

namespace mythtrail::fight {

template <Family Of, typename Witness = NoWitness>
class Resolver : public Steps<Of, Witness> {
  using Base = Steps<Of, Witness>;
  using Base::at, Base::tell, Base::standard;
  using Base::state_, Base::faces_, Base::chance_, Base::witness_, Base::line_;
  using Kind = Event::Kind;
  using Trigger = cards::Trigger;

 public:
  using Base::Base;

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
        return this->lose(move.target.seat);
    }
  }

  // Deals the hands from full piles, and begins the first turn.
  void begin_fight(Seat first) {
    const Seat second = rival_of(first);
    const auto hand = [&](Seat seat) {
      return opening_hand(state_.rules, seat == second) + faces_[seat].perks.cards;
    };
    for (int dealt = 0; dealt < std::max(hand(first), hand(second)); ++dealt) {
      for (const Seat seat : {first, second}) {
        if (dealt < hand(seat) && state_.sides[seat].pile_size > 0) this->draw(seat);
      }
    }
    for (const Seat seat : {first, second}) {
      if (!faces_[seat].perks.abilities.empty()) state_.sides[seat].listeners = only_hero;
      this->announce(Trigger::fight_begins, hero_of(seat));
    }
    settle();
    if (!state_.over()) begin_turn(first);
  }

  void end_turn() {
    const Seat seat = state_.to_move;
    Side& side = mover();
    side.ready = {};
    this->announce(Trigger::turn_ends, hero_of(seat));
    settle();
    if (standard && state_.over()) return;
    for (const Slot slot : side.asleep | side.confused) wear_off({seat, slot});
    if (state_.turn < max_turns) return begin_turn(rival_of(seat));
    state_.outcome = Outcome::draw;
    tell(Kind::drawn, hero_of(seat));
  }

  void sacrifice() {
    mover().fighters[hero_slot].life -= life_per_star(state_.rules);
    ++state_.stars;
    ++state_.sacrifices;
    tell(Kind::sacrificed, hero_of(state_.to_move), life_per_star(state_.rules));
    this->announce(Trigger::sacrifice, hero_of(state_.to_move));
    settle();
  }

  void summon(CardId card) {
    const Face& face = pay_for(card);
    const Place place = this->put(state_.to_move, card);
    if (!standard) return;
    this->set_off(place, Trigger::arrives);
    if (face.abilities[0].when == Trigger::arrives_to_kin && has_kin(place))
      this->set_off(place, Trigger::arrives_to_kin);
    this->announce_joining(place);
    settle();
  }

  void cast(CardId card, Place target) {
    const Place hero = hero_of(state_.to_move);
    const Face& face = pay_for(card);
    witness_(state_, Kind::cast, hero, target, card, 0);
    if constexpr (standard) {
      for (const cards::Ability& ability : face.abilities) perform({ability, hero, card, target});
    } else {
      take_effect(effects::spell_of(face), target);
    }
    if (!standard || card != power_id) {
      // Only now, so that a spell cannot draw itself.
      mover().discards.insert(card);
      this->announce(Trigger::spell_cast, hero);
    }
    settle();
  }

  void attack(Slot slot, Place target) {
    const Place actor{state_.to_move, slot};
    target = aim(actor, target);
    witness_(state_, Kind::attacked, actor, target, at(actor).card, 0);
    if constexpr (standard) {
      trade_blows(actor, target);
      settle();
    } else {
      this->hurt(target, at(actor).attack);
    }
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
        return this->put_to_sleep(target);
      case cards::Special::confuse:
        return this->confuse(target);
      case cards::Special::weaken:
        return take_effect({cards::Effect::scale_attack, 50}, target);
      case cards::Special::poison:
        return take_effect(cards::special_poison, target);
      case cards::Special::none:
        return;
    }
  }

 private:
  Side& mover() { return state_.sides[state_.to_move]; }

  void begin_turn(Seat seat) {
    state_.to_move = seat;
    state_.stars = stars_in_turn(state_.rules, ++state_.turn) +
                   (standard ? faces_[seat].perks.stars + underdog_stars(state_, seat) : 0);
    state_.sacrifices = 0;
    state_.power_ready = standard;
    Side& side = state_.sides[seat];
    side.ready = side.monsters - side.asleep;
    tell(Kind::turn_began, hero_of(seat), state_.stars);

    for (const Slot slot : SlotSet(side.poisoned)) tick_poison({seat, slot});
    settle();
    if (!state_.over()) this->draw(seat);
  }

  const Face& pay_for(CardId card) {
    const Face& face = faces_[state_.to_move][card];
    state_.stars -= face.stars;
    if (standard && card == power_id) {
      state_.power_ready = false;
    } else {
      mover().hand.erase(card);
      --mover().hand_size;
    }
    return face;
  }

  bool has_kin(Place monster) {
    return !kin_of({.source = monster, .card = at(monster).card}, mover(), faces_[monster.seat]).empty();
  }

  // Spends the monster's action, and tells where it really lands.
  Place aim(Place actor, Place target) {
    mover().ready.erase(actor.slot);
    if (!state_.is_confused(actor) || !chance_.one_in(2)) return target;
    tell(Kind::fumbled, actor);
    return actor;
  }

  // Both blows have the strength that they had before either fell.
  void trade_blows(Place actor, Place target) {
    const int blow = at(actor).attack;
    const int answer = strike_back(state_, faces_, actor, target);
    const bool drains =
        this->face_at(actor).has(cards::Keyword::drain) && blow > 0 && !state_.has_shield(target);
    this->set_off(actor, Trigger::attacks);
    if (answer > 0) witness_(state_, Kind::struck_back, target, actor, at(target).card, 0);
    this->hurt(target, blow);
    if (answer > 0) this->hurt(actor, answer);
    if (drains && !state_.over()) this->heal(hero_of(actor.seat), blow);
  }

  void take_effect(const cards::Spell& spell, Place target) {
    effects::All::with(spell.effect, [&](auto rule) { rule.cast(*this, spell, target); });
  }

  // On the rival's side first, and on each side by slot.
  void perform(const Act& act, bool tells = false) {
    const Seat seat = act.source.seat;
    const Reached reached = reached_by(act, state_, faces_);
    if (state_.over() || (reached.own | reached.rival).empty()) return;
    if (tells) {
      const bool perk = act.source.is_hero();
      witness_(state_, Kind::triggered, act.source, act.source, perk ? CardId{} : act.card,
               perk ? static_cast<int>(act.card) : 0);
    }
    const cards::Spell spell = effects::spell_of(act.ability);
    // One loop for both sides, the rival's in the low byte.
    const cards::SmallSet<int, unsigned> both{reached.rival.bits | static_cast<unsigned>(reached.own.bits)
                                                                       << 8};
    effects::All::with(spell.effect, [&](auto rule) {
      for (const int one : both)
        rule.cast(*this, spell, {one < 8 ? rival_of(seat) : seat, static_cast<Slot>(one % 8)});
    });
  }

  // Lets the abilities in line act, and those that they set off.
  void settle() {
    if (standard && !line_.empty()) work_off_line();
  }

  [[gnu::noinline]] void work_off_line() {
    for (int next = 0; next < line_.size(); ++next) perform(Act(line_[next]), true);
    while (!line_.empty()) line_.pop_back();
  }

  void tick_poison(Place place) {
    auto& doses = at(place).poison;
    const int due = doses[0];
    doses = {doses[1], doses[2], 0};
    if (doses[0] == 0) state_.sides[place.seat].poisoned.erase(place.slot);
    this->hurt(place, due, Kind::poison_hurt);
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
};

// Returns use(resolver), with the resolver for the rules of `state`.
template <typename Witness = NoWitness>
auto resolve(State& state, const Faces& faces, Rng& chance, auto use, Witness witness = {}) {
  if (state.is_standard()) {
    Resolver<Family::standard, Witness> resolver(state, faces, chance, witness);
    return use(resolver);
  }
  Resolver<Family::classic, Witness> resolver(state, faces, chance, witness);
  return use(resolver);
}

}  // namespace mythtrail::fight
