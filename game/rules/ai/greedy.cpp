#include "game/rules/ai/greedy.h"

#include "game/rules/ai/options.h"
#include "game/rules/ai/worth.h"

namespace mythtrail::ai {
namespace {

using namespace fight;

// What the rival's hero has left once its poison has ticked.
int life_to_take(const State& state, Seat rival) {
  const Fighter& hero = state.sides[rival].hero();
  return hero.life - hero.poison[0];
}

// About as much as the abilities of `face` can add to the damage of this turn, and rather more.
int threat_of_abilities(const Face& face, const Side& side) {
  int damage = 0;
  for (const cards::Ability& ability : face.abilities) {
    const effects::Threat threat = effects::All::with(
        ability.effect, [&](auto rule) { return rule.threat(effects::spell_of(ability)); });
    const bool on_many = ability.target == cards::Target::friends || ability.target == cards::Target::kin;
    constexpr int large_attack = 10;
    damage += (threat.damage + threat.doublings * large_attack) * (on_many ? side.ready.size() : 1);
  }
  return damage;
}

int likely_damage(const State& state, const Faces& faces) {
  const Side& side = state.sides[state.to_move];
  const DeckFaces& own = faces[state.to_move];
  int damage = 0;
  for (const Slot slot : side.ready) damage += side.fighters[slot].attack;
  for (const Slot slot : side.monsters) {
    const Face& face = own[side.fighters[slot].card];
    if (face.abilities[0].when > cards::Trigger::arrives_to_kin)
      damage += 2 * threat_of_abilities(face, side);
  }
  for (const CardId card : playable_cards(state)) {
    const Face& face = own[card];
    if (face.stars > state.stars + sacrifices_left(state)) continue;
    damage += (face.has(cards::Keyword::swift) ? face.attack : 0) + threat_of_abilities(face, side);
  }
  return damage;
}

// No less than the damage that the player to move can still do in this turn.
int most_damage(const State& state, const Faces& faces) {
  if (state.is_standard()) return likely_damage(state, faces);
  constexpr int venom = cards::special_poison.amount / cards::special_poison.turns;
  const Side& side = state.sides[state.to_move];
  const DeckFaces& own = faces[state.to_move];
  int damage = 0;
  int doublings = 0;
  for (const Slot slot : side.ready | side.asleep) {
    const Fighter& monster = side.fighters[slot];
    damage += std::max<int>({monster.attack, own[monster.card].attack, venom});
  }
  for (const CardId card : side.hand) {
    const Face& face = own[card];
    if (face.stars > state.stars + sacrifices_left(state)) continue;
    if (face.is_monster) {
      damage += std::max<int>(face.attack, venom);
    } else {
      const effects::Threat threat =
          effects::All::with(face.effect, [&](auto rule) { return rule.threat(effects::spell_of(face)); });
      damage += threat.damage;
      doublings += threat.doublings;
    }
  }
  return damage << doublings;
}

// Looks depth first for options that win in this turn with no help from chance.
class KillFinder {
 public:
  // Under the standard rules its bound on the damage is looser, so it would look much longer in vain.
  explicit KillFinder(const View& view)
      : faces_(view.faces), positions_left_(view.state.is_standard() ? 5'000 : 50'000) {}

  std::optional<Move> first_option(const State& state) {
    const Seat rival = rival_of(state.to_move);
    if (most_damage(state, faces_) < life_to_take(state, rival)) return std::nullopt;
    MoveList options;
    list_options(state, faces_, Cuts{}, options);
    for (const Move option : options) {
      if (option == Move::end_turn() || !leads_to_the_hero(state, option)) continue;
      if (!state.is_standard() && involves_chance(state, faces_, option)) continue;
      if (--positions_left_ < 0) break;
      State next = state;
      Rng unused;
      take(next, faces_, option, unused);
      if (unused != Rng() || next.winner() == rival) continue;
      if (life_to_take(next, rival) <= 0 || first_option(next)) return option;
    }
    return std::nullopt;
  }

 private:
  static bool leads_to_the_hero(const State& state, Move option) {
    const Side& side = state.sides[state.to_move];
    const SlotSet guards = state.sides[rival_of(state.to_move)].guards();
    // With no taunt in the way, one order of the monsters is as good as any other.
    const bool acts = option.kind == Move::Kind::attack || option.kind == Move::Kind::special;
    if (acts && guards.empty() && option.slot != *(side.ready - side.confused).begin()) return false;
    return option.kind == Move::Kind::summon || option.target.seat == state.to_move ||
           option.target.is_hero() || guards.contains(option.target.slot);
  }

  const Faces& faces_;
  int positions_left_;
};

// In halves of a point of life.
int worth(const Side& side) {
  int sum = 2 * (side.hero().life - side.hero().poison_left()) + side.hand_size;
  for (const Slot slot : side.monsters) {
    const Fighter& monster = side.fighters[slot];
    const bool hindered = (side.asleep | side.confused).contains(slot);
    sum += (hindered ? 1 : 2) * monster.attack + 2 * std::max(0, monster.life - monster.poison_left()) +
           (side.guards().contains(slot) ? 2 : 0);
  }
  return sum;
}

int lead_in(const View& view, const State& state) {
  if (state.winner())
    return state.winner() == view.seat ? std::numeric_limits<int>::max() / 2
                                       : std::numeric_limits<int>::min() / 2;
  if (state.is_standard()) return lead_of(view.seat, state, view.faces);
  return worth(state.sides[view.seat]) - worth(state.sides[rival_of(view.seat)]);
}

// Calls visit(move, gain) for each legal move that leaves the player better off than before.
void for_gainful_moves(const View& view, Rng& rng, auto visit) {
  const int lead = lead_in(view, view.state);
  for (const Move move : legal_moves(view.state, view.faces)) {
    if (move == Move::end_turn() || move == Move::sacrifice()) continue;
    State next = imagine(view, rng);
    apply(next, view.faces, move, rng);
    // A card is there to be played, so most of what it was worth in the hand does not count against that.
    const bool plays_a_card =
        move.kind == Move::Kind::summon || (move.kind == Move::Kind::cast && move.card != power_id);
    const int gain =
        lead_in(view, next) - lead + (next.is_standard() && plays_a_card ? effects::card_worth / 2 : 0);
    if (gain > 0) visit(move, gain);
  }
}

}  // namespace

Move greedy_move(const View& view, Rng& rng) {
  const State& state = view.state;
  if (const std::optional<Move> kill = KillFinder(view).first_option(state)) {
    return sacrifices_for(state, view.faces, *kill) > 0 ? Move::sacrifice() : *kill;
  }

  Move best = Move::end_turn();
  int best_gain = 0;
  for_gainful_moves(view, rng, [&](Move move, int gain) {
    if (gain <= best_gain) return;
    best = move;
    best_gain = gain;
  });
  return best;
}

Move careless_move(const View& view, Rng& rng) {
  Move chosen = Move::end_turn();
  int seen = 0;
  for_gainful_moves(view, rng, [&](Move move, int /*gain*/) {
    if (rng.one_in(++seen)) chosen = move;
  });
  return chosen;
}

}  // namespace mythtrail::ai
