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

// Plays an option, and tells how many moves that took.
inline int take(fight::State& state, const fight::Faces& faces, fight::Move option, Rng& chance) {
  fight::Resolver<> resolver(state, faces, chance);
  const int sacrifices = sacrifices_for(state, faces, option);
  for (int made = 0; made < sacrifices; ++made) resolver.sacrifice();
  resolver.apply(option);
  return sacrifices + 1;
}

}  // namespace mythtrail::ai
