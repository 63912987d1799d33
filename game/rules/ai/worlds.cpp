#include "game/rules/ai/worlds.h"

#include "game/rules/cards/catalog.h"

namespace mythtrail::ai {
namespace {

std::span<const fight::Face> duel_faces() {
  static const std::vector<fight::Face> faces = [] {
    std::vector<fight::Face> all;
    for (const cards::Card& card : cards::built_in_cards()) {
      if (cards::allowed_in_duels(card)) all.push_back(fight::face_of(card));
    }
    return all;
  }();
  return faces;
}

}  // namespace

Worlds::Worlds(const fight::View& view) : view_(view), faces_(view.faces) {
  if (view.state.rules == cards::Rules::duel) guesses_ = duel_faces();
}

fight::State Worlds::deal(Rng& rng) {
  if (!guesses_.empty()) {
    const fight::Seat rival = fight::rival_of(view_.seat);
    const fight::Side& side = view_.state.sides[rival];
    for (int i = 0; i < side.pile_size; ++i)
      faces_[rival][side.pile[i]] = guesses_[rng.below(guesses_.size())];
  }
  return fight::imagine(view_, rng);
}

}  // namespace mythtrail::ai
