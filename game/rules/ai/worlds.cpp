#include "game/rules/ai/worlds.h"

#include "game/rules/cards/catalog.h"

namespace mythtrail::ai {
namespace {

// Guessing a list takes as long as several moves, and each list gives many hands.
constexpr int deals_for_each_guess = 64;

template <cards::Rules Under>
std::span<const fight::Face> likely_faces() {
  static const std::vector<fight::Face> faces = [] {
    std::vector<fight::Face> all;
    for (const cards::Card& card : cards::built_in_cards()) {
      if (Under == cards::Rules::standard || cards::allowed_in_duels(card))
        all.push_back(fight::face_of(card, Under));
    }
    return all;
  }();
  return faces;
}

}  // namespace

Worlds::Worlds(const fight::View& view) : view_(view), faces_(view.faces) {
  if (view.state.rules == cards::Rules::duel) guesses_ = likely_faces<cards::Rules::duel>();
  if (view.state.is_standard()) guesses_ = likely_faces<cards::Rules::standard>();
}

fight::State Worlds::deal(Rng& rng) {
  if (!guesses_.empty() && (!view_.state.is_standard() || dealt_++ % deals_for_each_guess == 0)) {
    // With chance of its own, so that the same `rng` deals the same hand whether or not a guess is due.
    Rng guessing(~rng.state() + dealt_);
    const fight::Seat rival = fight::rival_of(view_.seat);
    const fight::Side& side = view_.state.sides[rival];
    for (int i = 0; i < side.pile_size; ++i)
      faces_[rival][side.pile[i]] = guesses_[guessing.below(guesses_.size())];
  }
  return fight::imagine(view_, rng);
}

}  // namespace mythtrail::ai
