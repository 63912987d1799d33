// The smallest things that happen in a fight. Effects are made of them, and so are the moves of resolver.h.
#pragma once

#include <algorithm>

#include "base/rng.h"
#include "game/rules/fight/event.h"
#include "game/rules/fight/faces.h"
#include "game/rules/fight/state.h"
#include "game/rules/fight/supply.h"
#include "game/rules/fight/targets.h"

namespace mythtrail::fight {

// The engine is compiled once for each, so that a classic playout pays nothing for abilities.
enum class Family : std::uint8_t { classic, standard };

// The abilities that one move may set off. Any more do nothing, so that every chain ends.
inline constexpr int max_chain = 24;

struct NoWitness {
  void operator()(const State& /*after*/, Event::Kind /*kind*/, Place /*place*/, Place /*target*/,
                  CardId /*card*/, int /*amount*/) const {}
};

// `place` must hold a fighter. hurt() may take it away or end the fight.
template <Family Of, typename Witness>
class Steps {
 public:
  using Kind = Event::Kind;

  Steps(State& state, const Faces& faces, Rng& chance, Witness witness = {})
      : state_(state), faces_(faces), chance_(chance), witness_(witness) {}

  [[nodiscard]] const State& state() const { return state_; }

  void draw(Seat seat) {
    Side& side = state_.sides[seat];
    if (side.hand_size == max_hand) return tell(Kind::hand_full, hero_of(seat));
    if (side.pile_size == 0) {
      if (standard) return tire(seat);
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

  void hurt(Place place, int amount, Kind kind = Kind::damaged) {
    if (standard && amount == 0) return;
    if (standard && state_.has_shield(place)) {
      state_.sides[place.seat].shielded.erase(place.slot);
      return tell(Kind::shield_broke, place);
    }
    Fighter& fighter = at(place);
    fighter.life = std::max(0, fighter.life - amount);
    tell(kind, place, amount);
    if (fighter.life == 0) return place.is_hero() ? lose(place.seat) : remove(place);
    if (!place.is_hero()) set_off(place, cards::Trigger::hurt);
  }

  // Of a monster.
  void remove(Place place) {
    set_off(place, cards::Trigger::falls);
    Side& side = state_.sides[place.seat];
    const CardId card = std::exchange(at(place), {}).card;
    side.discards.insert_if(!standard || is_in_deck(card), card);
    const auto erase_from = [&](auto&... sets) { (sets.erase(place.slot), ...); };
    erase_from(side.monsters, side.taunts, side.asleep, side.confused, side.ready, side.shielded,
               side.poisoned, side.listeners);
    witness_(state_, Kind::died, place, place, card, 0);
    announce(cards::Trigger::friend_falls, place);
  }

  void heal(Place place, int amount) {
    Fighter& fighter = at(place);
    // A boss may begin with more life than a hero can regain.
    if (place.is_hero()) amount = std::clamp(hero_life - fighter.life, 0, amount);
    if (standard) amount = std::min(amount, max_life - fighter.life);
    if (standard && amount == 0) return;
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
    constexpr int strongest_dose = 255;
    for (int turn = 0; turn < turns; ++turn) {
      std::uint8_t& dose = at(place).poison[turn];
      dose = std::min(dose + amount / turns, strongest_dose);
    }
    state_.sides[place.seat].poisoned.insert(place.slot);
    tell(Kind::poisoned, place, amount);
  }

  void put_to_sleep(Place place) {
    at(place).asleep_until = next_turn_of(place.seat);
    state_.sides[place.seat].asleep.insert(place.slot);
    state_.sides[place.seat].ready.erase(place.slot);
    tell(Kind::fell_asleep, place);
  }

  void confuse(Place place) {
    at(place).confused_until = next_turn_of(place.seat) + 2;
    state_.sides[place.seat].confused.insert(place.slot);
    tell(Kind::confused, place);
  }

  void shield(Place place) {
    state_.sides[place.seat].shielded.insert(place.slot);
    tell(Kind::shielded, place);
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
    if (!place.is_hero()) fighter.attack = face_at(place).attack;
    tell(Kind::cleansed, place);
  }

  void summon_ant(Seat seat) {
    if (state_.sides[seat].has_room()) announce_joining(put(seat, ant_id));
  }

 protected:
  static constexpr bool standard = Of == Family::standard;

  Fighter& at(Place place) { return state_.sides[place.seat].fighters[place.slot]; }
  const Face& face_at(Place monster) { return faces_[monster.seat][at(monster).card]; }
  void tell(Kind kind, Place place, int amount = 0) {
    witness_(state_, kind, place, place, at(place).card, amount);
  }

  void lose(Seat loser) {
    state_.outcome = loser == Seat::a ? Outcome::b_won : Outcome::a_won;
    tell(Kind::won, hero_of(rival_of(loser)));
  }

  // Stands a monster in the lowest free slot.
  Place put(Seat seat, CardId card) {
    const Face& face = faces_[seat][card];
    Side& side = state_.sides[seat];
    const auto slot = static_cast<Slot>(std::countr_one(side.monsters.bits));
    side.fighters[slot] = {face.attack, face.life, {}, card, face.special, face.uses};
    side.monsters.insert(slot);
    side.taunts.insert_if(face.has(cards::Keyword::taunt), slot);
    side.ready.insert_if(standard ? face.has(cards::Keyword::swift) : state_.turn > 1, slot);
    if constexpr (standard) {
      side.shielded.insert_if(face.has(cards::Keyword::shield), slot);
      side.listeners.insert_if(face.abilities[0].when >= cards::Trigger::turn_ends, slot);
    }
    tell(Kind::summoned, {seat, slot});
    return {seat, slot};
  }

  // Abilities wait in line until what set them off is over. These three put them there.

  // The monster's own ability, if it has that trigger.
  void set_off(Place monster, cards::Trigger trigger) {
    if (standard && face_at(monster).abilities[0].when == trigger)
      line_up({face_at(monster).abilities[0], monster, at(monster).card, monster});
  }

  // Those of the others on the side of `subject`, by slot and then the perks.
  void announce(cards::Trigger trigger, Place subject) {
    if (standard && !state_.sides[subject.seat].listeners.empty()) tell_listeners(trigger, subject);
  }

  [[gnu::noinline]] void tell_listeners(cards::Trigger trigger, Place subject) {
    const Seat seat = subject.seat;
    for (const Slot slot : state_.sides[seat].listeners - only_hero - SlotSet::of({subject.slot})) {
      const Face& face = face_at({seat, slot});
      if (face.abilities[0].when != trigger) continue;
      if (trigger == cards::Trigger::kin_joins && face.tribe != face_at(subject).tribe) continue;
      line_up({face.abilities[0], {seat, slot}, at({seat, slot}).card, subject});
    }
    if (!state_.sides[seat].listeners.contains(hero_slot)) return;
    const auto& perks = faces_[seat].perks.abilities;
    for (int i = 0; i < perks.size(); ++i) {
      if (perks[i].when == trigger) line_up({perks[i], hero_of(seat), static_cast<CardId>(i), subject});
    }
  }

  void announce_joining(Place newcomer) {
    if (state_.sides[newcomer.seat].listeners.empty()) return;
    announce(cards::Trigger::kin_joins, newcomer);
    announce(cards::Trigger::friend_joins, newcomer);
  }

  State& state_;
  const Faces& faces_;
  Rng& chance_;
  [[no_unique_address]] Witness witness_;
  cards::SmallList<Act, standard ? max_chain : 1> line_;

 private:
  [[nodiscard]] int next_turn_of(Seat seat) const { return state_.turn + (seat == state_.to_move ? 2 : 1); }

  void line_up(const Act& act) {
    if (!line_.full()) line_.push_back(act);
  }

  void tire(Seat seat) {
    if (state_.over()) return;
    tell(Kind::tired, hero_of(seat));
    hurt(hero_of(seat), tiredness_damage);
  }
};

}  // namespace mythtrail::fight
