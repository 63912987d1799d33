// Why a move is refused. The tests hold this and legal_moves() to the same answers.
#include "game/rules/fight/rules.h"
#include "game/rules/fight/targets.h"

namespace mythtrail::fight {
namespace {

auto refuse(std::string_view reason) {
  return fail(ErrorCode::refused, "{}", reason);
}

// Whether the named functions of Move could have made it, with numbers that are in range.
bool well_formed(Move move) {
  if (move.target.seat > Seat::b || move.target.slot > hero_slot || move.slot >= max_monsters ||
      (!is_in_deck(move.card) && move.card != power_id)) {
    return false;
  }
  return move == Move::end_turn() || move == Move::sacrifice() || move == Move::summon(move.card) ||
         move == Move::cast(move.card, move.target) || move == Move::attack(move.slot, move.target) ||
         move == Move::special(move.slot, move.target) || move == Move::give_up(move.target.seat);
}

Result<void> check_play(const State& state, const Faces& faces, Move move) {
  const Side& side = state.sides[state.to_move];
  if (move.card == power_id && !state.power_ready) {
    return refuse(state.is_standard() ? tr("Your hero's power works once in each turn.")
                                      : tr("There is no such move."));
  }
  if (!playable_cards(state).contains(move.card)) return refuse(tr("That card is not in your hand."));
  const Face& face = faces[state.to_move][move.card];

  if (move.kind == Move::Kind::summon) {
    if (!face.is_monster) return refuse(tr("That card is a spell. Aim it at someone."));
    if (!side.has_room()) return refuse(tr("There is no room: five monsters is the most you can have."));
  } else {
    if (face.is_monster) return refuse(tr("That card is a monster. Put it on your side of the table."));
    const Side& aimed_at = state.sides[move.target.seat];
    if (!aimed_at.everyone().contains(move.target.slot)) return refuse(tr("There is no monster there."));
    if (!spell_targets(state, face, move.target.seat).contains(move.target.slot)) {
      if (face.reach == Reach::caster) return refuse(tr("This spell finds its own targets."));
      return refuse(move.target.is_hero() ? tr("This spell works only on monsters.")
                                          : tr("This spell works only on heroes."));
    }
  }

  const int missing = face.stars - state.stars;
  if (missing <= 0) return {};
  std::string reason = tr_n("That card costs {} star, and you have {}.",
                            "That card costs {} stars, and you have {}.", face.stars, state.stars);
  if (missing <= sacrifices_left(state))
    reason += " " + tr("Sacrifice {} life to play it now.", missing * life_per_star(state.rules));
  return refuse(reason);
}

Result<void> check_action(const State& state, Move move) {
  const Side& side = state.sides[state.to_move];
  const Side& rival = state.sides[rival_of(state.to_move)];
  if (!side.monsters.contains(move.slot)) return refuse(tr("You have no monster there."));
  if (side.asleep.contains(move.slot)) return refuse(tr("That monster is asleep."));
  if (state.is_standard() && !side.ready.contains(move.slot))
    return refuse(
        tr("A monster attacks once in a turn, and only a swift one in the turn in which it arrives."));
  if (state.turn == 1 && !state.is_standard())
    return refuse(tr("Monsters cannot act in the very first turn of a fight."));
  if (!side.ready.contains(move.slot)) return refuse(tr("That monster has already acted in this turn."));

  const Fighter& monster = side.fighters[move.slot];
  const bool special = move.kind == Move::Kind::special;
  if (special && !can_use_special(monster)) {
    if (monster.special == cards::Special::none) return refuse(tr("That monster has no special."));
    return refuse(monster.uses == 0 ? tr("That monster has used up its special.")
                                    : tr("A special costs 1 life, so the monster needs at least 2."));
  }

  if (move.target.seat == state.to_move) return refuse(tr("Monsters aim only at the other side."));
  if (!rival.everyone().contains(move.target.slot)) return refuse(tr("There is no monster there."));
  if (!attack_targets(rival).contains(move.target.slot)) {
    return refuse(tr("A monster with taunt is in the way. Aim at that one first."));
  }
  if (special && !special_targets(monster.special, rival).contains(move.target.slot)) {
    return refuse(tr("This special works only on monsters."));
  }
  return {};
}

Result<void> check_sacrifice(const State& state) {
  if (sacrifices_left(state) > 0) return {};
  if (state.sacrifices < max_sacrifices(state.rules))
    return refuse(tr("You have too little life left to sacrifice any."));
  return fail(ErrorCode::refused, "You can sacrifice at most {} life in one turn.",
              max_sacrifices(state.rules) * life_per_star(state.rules));
}

}  // namespace

Result<void> check(const State& state, const Faces& faces, Move move) {
  if (state.over()) return refuse(tr("The fight is over."));
  if (!well_formed(move)) return refuse(tr("There is no such move."));
  switch (move.kind) {
    case Move::Kind::summon:
    case Move::Kind::cast:
      return check_play(state, faces, move);
    case Move::Kind::attack:
    case Move::Kind::special:
      return check_action(state, move);
    case Move::Kind::sacrifice:
      return check_sacrifice(state);
    default:
      return {};
  }
}

}  // namespace mythtrail::fight
