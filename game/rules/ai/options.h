// The moves that a search weighs.
//
// An option is a legal move, or the play of a card that becomes legal after sacrifices. In the second case
// it stands for those sacrifices and the play together.
#pragma once

#include "game/rules/ai/cuts.h"
#include "game/rules/fight/resolver.h"
#include "game/rules/fight/rules.h"

namespace mythtrail::ai {

// Replaces `options` with those of the player to move. A fight that is not over has at least one.
void list_options(const fight::State& state, const fight::Faces& faces, Cuts cuts, fight::MoveList& options);

// How many sacrifices must come before `option`.
[[nodiscard]] inline int sacrifices_for(const fight::State& state, const fight::Faces& faces,
                                        fight::Move option) {
  if (option.kind != fight::Move::Kind::summon && option.kind != fight::Move::Kind::cast) return 0;
  return std::max(0, faces[state.to_move][option.card].stars - state.stars);
}

// Whether an option can still be paid for and has its place or target. Abilities that its sacrifices set off
// may have taken those away.
[[nodiscard]] inline bool is_still_open(const fight::State& state, const fight::Faces& faces,
                                        fight::Move option) {
  if (state.over() || sacrifices_for(state, faces, option) > fight::sacrifices_left(state)) return false;
  if (option.kind == fight::Move::Kind::summon) return state.sides[state.to_move].has_room();
  return state.sides[option.target.seat].everyone().contains(option.target.slot);
}

// Plays an option, and tells how many moves that took.
template <fight::Family Of>
int take(fight::Resolver<Of>& resolver, const fight::Faces& faces, fight::Move option) {
  const int sacrifices = sacrifices_for(resolver.state(), faces, option);
  for (int made = 1; made <= sacrifices; ++made) {
    resolver.sacrifice();
    if (Of == fight::Family::standard && !is_still_open(resolver.state(), faces, option)) return made;
  }
  resolver.apply(option);
  return sacrifices + 1;
}

inline int take(fight::State& state, const fight::Faces& faces, fight::Move option, Rng& chance) {
  return fight::resolve(state, faces, chance, [&](auto& resolver) { return take(resolver, faces, option); });
}

}  // namespace mythtrail::ai
