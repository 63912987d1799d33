#include "game/side/memory/match.h"

#include <algorithm>

#include "base/result.h"

namespace mythtrail::memory {

std::optional<Seat> RoundResult::leader() const {
  if (pairs[Seat::a] == pairs[Seat::b]) return std::nullopt;
  return pairs[Seat::a] > pairs[Seat::b] ? Seat::a : Seat::b;
}

Match::Match(const Terms& terms, const BySeat<Skill>& skills, std::uint64_t seed)
    : terms_(terms),
      skills_(skills),
      handicaps_(handicaps(terms.together ? Fairness::easy : terms.fairness, skills)),
      deals_(seed),
      opener_(deals_.one_in(2) ? Seat::a : Seat::b) {
  MT_CHECK(terms.rounds >= 1 && terms.rounds <= most_rounds);
  next_round();
}

void Match::next_round() {
  MT_CHECK(results_.empty() || (round_over() && !over()));
  round_ = {.marks = Rng(deals_.next()), .mover = std::exchange(opener_, rival_of(opener_))};
  for (const Spot spot : all_spots) round_.layout[spot] = static_cast<Face>(index_of(spot) / 2);
  deals_.shuffle(round_.layout.all);
  results_.emplace_back();
}

std::optional<int> Match::turn_limit() const {
  return terms_.together ? std::optional(turns_allowed(skills_)) : std::nullopt;
}

bool Match::round_over() const {
  return results_.back().cleared() || results_.back().turns == turn_limit();
}

bool Match::may_flip(Spot spot) const {
  return index_of(spot) < card_count && !round_over() && !round_.taken_by[spot] && spot != round_.first;
}

Choice Match::choice() const {
  Choice choice{.candidates = round_.candidates};
  std::ranges::copy_if(all_spots, std::back_inserter(choice.spots),
                       [&](Spot spot) { return may_flip(spot); });
  if (round_.first) choice.first = round_.layout[*round_.first];
  return choice;
}

bool Match::shows(const Flip& flip, Seat seat) const {
  return flip.by == seat || flip.is_pair() || !handicaps_[seat].blind;
}

Flip Match::flip(Spot spot) {
  MT_CHECK(may_flip(spot));
  const Flip flip{round_.mover, spot, round_.layout[spot], round_.first,
                  round_.layout[round_.first.value_or(spot)]};
  if (flip.first) {
    end_turn(flip);
  } else {
    round_.first = spot;
    mark_candidates();
  }
  return flip;
}

Spot Match::partner_of(Spot spot) const {
  return *std::ranges::find_if(
      all_spots, [&](Spot other) { return other != spot && round_.layout[other] == round_.layout[spot]; });
}

// To mark every card that is left would tell nothing.
void Match::mark_candidates() {
  const int wanted = handicaps_[round_.mover].candidates;
  std::vector<Spot> spots = choice().spots;
  if (wanted == 0 || std::ssize(spots) <= wanted) return;
  const Spot partner = partner_of(round_.first.value());
  std::erase(spots, partner);
  round_.marks.shuffle(spots);
  spots.resize(wanted - 1);
  spots.push_back(partner);
  std::ranges::sort(spots);
  round_.candidates = std::move(spots);
}

Clue Match::clue_to(Spot wanted) const {
  const BySpot<Sighting>& seen = round_.seen[round_.mover];
  const auto is_to_remember = [&](Spot spot) { return seen[spot].times > 0 && may_flip(spot); };
  return {seen[wanted].times, results_.back().turns - seen[wanted].turn,
          static_cast<int>(std::ranges::count_if(all_spots, is_to_remember))};
}

// Whoever passes over a pair that they have seen misses its cards too. Otherwise turning a new card and
// guessing would cost nothing, and a poor memory would rate nearly as well as a good one.
int Match::rate_miss_after(Spot first) const {
  const Clue sought = clue_to(partner_of(first));
  int rating = rate_miss(sought);
  for (const Spot spot : all_spots) {
    if (sought.times_seen > 0 || !may_flip(spot)) continue;
    rating = std::min(rating, std::max(rate_miss(clue_to(spot)), rate_miss(clue_to(partner_of(spot)))));
  }
  return rating;
}

void Match::end_turn(const Flip& flip) {
  const Spot first = flip.first.value();
  RoundResult& result = results_.back();
  ratings_[flip.by].add(flip.is_pair() ? best_rating : rate_miss_after(first));
  for (const Spot spot : {first, flip.spot}) {
    if (flip.is_pair()) round_.taken_by[spot] = flip.by;
    for (const Seat seat : both_seats) {
      Sighting& sighting = round_.seen[seat][spot];
      if (shows(flip, seat)) sighting = {sighting.times + 1, result.turns};
    }
  }
  ++result.turns;
  if (flip.is_pair()) {
    ++result.pairs[flip.by];
  } else {
    round_.mover = rival_of(flip.by);
  }
  round_.first.reset();
  round_.candidates.clear();
}

std::span<const RoundResult> Match::finished_rounds() const {
  return std::span(results_).first(results_.size() - (round_over() ? 0 : 1));
}

int Match::rounds_won(Seat seat) const {
  return static_cast<int>(std::ranges::count_if(finished_rounds(), [&](const RoundResult& round) {
    return terms_.together ? round.cleared() : round.leader() == seat;
  }));
}

Outcome Match::outcome(Seat seat) const {
  const int won = rounds_won(seat);
  const int lost =
      terms_.together ? static_cast<int>(finished_rounds().size()) - won : rounds_won(rival_of(seat));
  return won > lost ? Outcome::won : won == lost ? Outcome::tied : Outcome::lost;
}

}  // namespace mythtrail::memory
