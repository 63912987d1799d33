#include "game/rules/fight/view.h"

namespace mythtrail::fight {
namespace {

// The order of a pile tells which cards have left it, so a view sorts it.
void sort_into_pile(Side& side, CardSet cards) {
  for (int i = 0; i < side.pile_size; ++i) cards.insert(side.pile[i]);
  side.pile_size = 0;
  for (const CardId card : cards) side.pile[side.pile_size++] = card;
}

}  // namespace

View view_of(const State& state, const Faces& faces, Seat seat) {
  View view{seat, state, faces};
  view.state.stacked = false;
  sort_into_pile(view.state.sides[seat], {});
  Side& rival = view.state.sides[rival_of(seat)];
  sort_into_pile(rival, std::exchange(rival.hand, {}));
  if (state.rules != cards::Rules::classic) {
    for (int i = 0; i < rival.pile_size; ++i) view.faces[rival_of(seat)][rival.pile[i]] = {};
  }
  return view;
}

State imagine(const View& view, Rng& rng) {
  State state = view.state;
  Side& rival = state.sides[rival_of(view.seat)];
  for (int dealt = 0; dealt < rival.hand_size; ++dealt) {
    CardId& picked = rival.pile[rng.below(rival.pile_size)];
    rival.hand.insert(picked);
    CardId& last = rival.pile[--rival.pile_size];
    picked = last;
    last = {};
  }
  return state;
}

}  // namespace mythtrail::fight
