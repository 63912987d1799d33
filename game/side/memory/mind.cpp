#include "game/side/memory/mind.h"

#include <algorithm>

namespace mythtrail::memory {

void Mind::see(Spot spot, Face face, int thirds_of_attention) {
  if (rng_.between(1, 300) <= recall_.notice * thirds_of_attention) known_[spot] = face;
}

void Mind::deal(const Match& match) {
  known_ = {};
  if (!match.handicap(seat_).preview) return;
  for (const Spot spot : all_spots) see(spot, match.layout()[spot], 1);
}

void Mind::watch(const Match& match, const Flip& flip) {
  if (!flip.first) return;
  for (std::optional<Face>& known : known_.all) {
    if (rng_.between(1, 100) <= recall_.forget) known.reset();
  }
  if (!match.shows(flip, seat_)) return;
  const int attention = flip.by == seat_ && match.handicap(seat_).hurried ? 2 : 3;
  see(*flip.first, flip.first_face, attention);
  see(flip.spot, flip.face, attention);
}

Spot Mind::choose(const Choice& choice) {
  const std::vector<Spot>& spots = choice.candidates.empty() ? choice.spots : choice.candidates;
  std::vector<Spot> unknown;
  for (const Spot spot : spots) {
    const auto is_its_partner = [&](Spot other) { return other != spot && known_[other] == known_[spot]; };
    if (!known_[spot]) {
      unknown.push_back(spot);
    } else if (choice.first ? known_[spot] == choice.first : std::ranges::any_of(spots, is_its_partner)) {
      return spot;
    }
  }
  // A card is never misremembered, so what it looks for is among these.
  return unknown.at(rng_.below(unknown.size()));
}

Match play_out(Match match, const BySeat<Recall>& recalls, Rng& rng) {
  const Mind first(recalls[Seat::a], Seat::a, rng.next());
  BySeat<Mind> minds{{first, Mind(recalls[Seat::b], Seat::b, rng.next())}};
  for (;; match.next_round()) {
    for (Mind& mind : minds.both) mind.deal(match);
    while (!match.round_over()) {
      const Flip flip = match.flip(minds[match.mover()].choose(match.choice()));
      for (Mind& mind : minds.both) mind.watch(match, flip);
    }
    if (match.over()) return match;
  }
}

}  // namespace mythtrail::memory
