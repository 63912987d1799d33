#include "game/side/geogame/match.h"

#include <algorithm>

namespace mythtrail::geogame {
namespace {

Ending ending_by_worth(const Match& match, Millis at, Ending::Cause cause) {
  const int x = match.terms.game->worth(match.board, Seat::x);
  const int o = match.terms.game->worth(match.board, Seat::o);
  return {at, cause, x == o ? std::nullopt : std::optional(x > o ? Seat::x : Seat::o)};
}

void take_note(Match& match, Seat seat, const Note& note) {
  if (note.gives_up) {
    match.ending = note.at == Millis(0) ? Ending{note.at, Ending::Cause::called_off}
                                        : Ending{note.at, Ending::Cause::given_up, rival_of(seat)};
    return;
  }
  if (!note.move) return;
  const Ruling ruling = match.rule_on(seat, *note.move, note.at);
  match.claims.push_back({seat, note.at, *note.move, ruling});
  if (ruling != Ruling::counts) return;
  match.board.apply(seat, *note.move);
  match.free_at[seat] = note.at + match.terms.sync;
  match.last_place[seat] = note.move->place;
  if (match.terms.game->is_over(match.board))
    match.ending = ending_by_worth(match, note.at, Ending::Cause::board);
}

}  // namespace

std::vector<Move> Match::moves(Seat seat, Place place) const {
  if (ending || place >= terms.game->places || place == last_place[seat]) return {};
  return terms.game->moves(board, seat, place);
}

Ruling Match::rule_on(Seat seat, const Move& move, Millis at) const {
  if (at < free_at[seat]) return Ruling::too_soon;
  if (move.place == last_place[seat]) return Ruling::same_visit;
  return std::ranges::count(moves(seat, move.place), move) > 0 ? Ruling::counts : Ruling::gone;
}

int Match::moves_made() const {
  return static_cast<int>(std::ranges::count(claims, Ruling::counts, &Claim::ruling));
}

bool Match::is_settled() const {
  return ending && !confirmation(Seat::x) && !confirmation(Seat::o);
}

std::optional<Note> Match::confirmation(Seat seat) const {
  if (!ending || ending->cause == Ending::Cause::called_off || heard_until[seat] >= ending->at)
    return std::nullopt;
  return Note{ending->at};
}

Match settle(const Terms& terms, const Notes& notes, Millis now) {
  Match match{.terms = terms, .board = terms.game->deal(Rng(terms.seed))};
  std::vector<std::pair<Seat, Note>> timeline;
  for (const Seat seat : both_seats) {
    for (const Note& note : notes[seat]) {
      if (note.at <= match.heard_until[seat] || note.at > longest_match) continue;
      match.heard_until[seat] = note.at;
      now = std::max(now, note.at);
      timeline.emplace_back(seat, note);
    }
  }
  std::ranges::sort(timeline, {}, [](const auto& entry) { return std::pair(entry.second.at, entry.first); });

  const auto is_up = [&](Millis time) { return terms.game->timed && time >= terms.limit; };
  for (const auto& [seat, note] : timeline) {
    if (match.ending || is_up(note.at)) break;
    take_note(match, seat, note);
  }
  if (!match.ending && is_up(now)) match.ending = ending_by_worth(match, terms.limit, Ending::Cause::time);
  return match;
}

}  // namespace mythtrail::geogame
