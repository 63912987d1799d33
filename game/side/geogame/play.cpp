#include "game/side/geogame/play.h"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "game/side/geogame/advice.h"

namespace mythtrail::geogame {
namespace {

struct Ability {
  double pace;               // As a share of walking_speed.
  std::uint32_t slips_in_6;  // How often it goes anywhere, without thinking.
  int visits;                // How far it plans.
};

constexpr Ability ability_of(Skill skill) {
  constexpr std::array abilities{Ability{0.75, 3, 1}, Ability{0.9, 1, 2}, Ability{1, 0, 3}};
  return abilities.at(static_cast<std::size_t>(skill));
}

// With nothing to gain, the computer looks at the board again after this long.
constexpr Millis computer_rest{5000};

Sum new_sum(Rng& rng) {
  const int left = rng.between(3, 9);
  Sum sum{left, rng.between(3, 9)};
  const int first = sum.right - rng.between(0, 2);
  sum.choices = {sum.left * first, sum.left * (first + 1), sum.left * (first + 2)};
  return sum;
}

}  // namespace

double speed_of(Skill skill) {
  return ability_of(skill).pace * walking_speed;
}

Result<> check(const Setup& setup) {
  const Terms& terms = setup.terms;
  MT_TRY(check(setup.layout, terms.game->places));
  if (terms.sync < Millis(0) || terms.sync > longest_sync)
    return fail(ErrorCode::invalid, "The sync time must be from 0 to {} seconds.", seconds_in(longest_sync));
  if (terms.game->timed && (terms.limit <= Millis(0) || terms.limit > longest_match))
    return fail(ErrorCode::invalid, "This game needs a time limit, of at most a week.");
  if (setup.tempo < 1 || setup.tempo > fastest_tempo)
    return fail(ErrorCode::invalid, "The clock can run 1 to {} times as fast as a real one.", fastest_tempo);
  return {};
}

Play::Play(Setup setup, geo::Point origin, PerSeat<Driver> drivers, Skill skill)
    : setup_(std::move(setup)),
      origin_(origin),
      skill_(skill),
      rng_(~setup_.terms.seed),
      match_(settle(setup_.terms, {})) {
  for (const Seat seat : both_seats) {
    walkers_[seat] = {.driver = drivers[seat], .from = setup_.layout.start};
    if (drivers[seat] == Driver::computer) setup_.layout.speeds[seat] = speed_of(skill);
  }
}

geo::Offset Play::whereabouts(Seat seat) const {
  const Walker& walker = walkers_[seat];
  if (!walker.goal) return walker.from;
  const geo::Offset to = setup_.layout.at(*walker.goal);
  const double share = std::min(1.0, seconds_in(now_ - walker.left) / seconds_in(walker.due - walker.left));
  return {std::lerp(walker.from.east, to.east, share), std::lerp(walker.from.north, to.north, share)};
}

bool Play::stops_for_choices() const {
  return std::ranges::all_of(both_seats, [this](Seat seat) {
    return walkers_[seat].driver == Driver::hand || walkers_[seat].driver == Driver::computer;
  });
}

Millis Play::stay_left(Seat seat) const {
  const Walker& walker = walkers_[seat];
  return walker.bound ? std::max(walker.due - now_, Millis(0)) : Millis(0);
}

bool Play::has_strayed(Seat seat) const {
  return stay_left(seat) > Millis(0) && walkers_[seat].at != walkers_[seat].bound;
}

bool Play::is_free(Seat seat) const {
  const Walker& walker = walkers_[seat];
  return !match_.ending && !walker.goal && !walker.sum && walker.due <= now_;
}

std::vector<Move> Play::offered(Seat seat) const {
  const std::optional<Place> at = walkers_[seat].at;
  if (!at || !is_free(seat)) return {};
  return match_.moves(seat, *at);
}

// Where a player's plans are unknown, they are taken to walk to the nearest place that is of use.
PerSeat<Runner> Play::runners_seen_by(Seat seat) const {
  PerSeat<Runner> runners;
  for (const Seat each : both_seats) {
    const Walker& walker = walkers_[each];
    Runner& runner = runners[each];
    const bool would_come_first = each != seat && (each == Seat::x || walker.goal);
    const Millis earliest = now_ + Millis(would_come_first ? 1 : 0);
    runner = {walker.goal.value_or(walker.bound.value_or(walker.at.value_or(start_place))),
              std::max(walker.due, earliest), walker.goal.has_value()};
    if (each == seat || walker.driver != Driver::receiver || !is_free(each)) continue;
    for (Place place = 0; place < setup_.terms.game->places; ++place) {
      const Millis arrival =
          now_ + walking_time(metres_apart(walker.from, setup_.layout.at(place)), setup_.layout.speeds[each]);
      if (!match_.moves(each, place).empty() && (!runner.walking || arrival < runner.until))
        runner = {place, arrival, true};
    }
  }
  return runners;
}

std::optional<Move> Play::hint(Seat seat) const {
  if (!is_free(seat)) return std::nullopt;
  return advise(match_, setup_.layout, runners_seen_by(seat), seat, ability_of(Skill::hard).visits);
}

// Of the figures on this device, the one whose arrival or choice comes first.
std::optional<Seat> Play::next_to_act(Millis until) const {
  std::optional<Seat> first;
  const auto turn = [this](Seat seat) { return std::tuple(walkers_[seat].due, !walkers_[seat].goal, seat); };
  for (const Seat seat : both_seats) {
    const Walker& walker = walkers_[seat];
    const bool has_event = walker.driver == Driver::computer ||
                           (walker.driver == Driver::hand &&
                            (walker.goal || (walker.plan && !walker.sum) || stops_for_choices()));
    if (has_event && walker.due <= until && (!first || turn(seat) < turn(*first))) first = seat;
  }
  return first;
}

void Play::run_clock(Millis time) {
  if (time <= now_) return;
  for (const Seat seat : both_seats) {
    if (has_strayed(seat)) walkers_[seat].due += time - now_;
  }
  now_ = time;
  for (const Seat seat : both_seats) {
    if (is_free(seat)) walkers_[seat].bound.reset();
  }
  if (setup_.terms.game->timed && now_ >= setup_.terms.limit && !match_.ending)
    match_ = settle(setup_.terms, notes_, now_);
}

void Play::advance(Millis time) {
  time = std::min(time, setup_.terms.game->timed ? setup_.terms.limit : longest_match);
  awaited_.reset();
  while (const std::optional<Seat> seat = match_.ending ? std::nullopt : next_to_act(std::max(time, now_))) {
    Walker& walker = walkers_[*seat];
    run_clock(walker.due);
    if (match_.ending) break;
    if (walker.goal) {
      arrive(*seat);
    } else if (walker.driver == Driver::computer) {
      let_computer_choose(*seat);
    } else if (walker.sum || !walker.plan) {
      awaited_ = seat;
      return;
    } else if (const Place plan = *std::exchange(walker.plan, {}); !match_.moves(*seat, plan).empty()) {
      set_off(*seat, plan);
    }
  }
  if (!match_.ending || !stops_for_choices()) run_clock(time);
  for (const Seat seat : both_seats) make_lone_move(seat);
  confirm_ending();
}

void Play::hear(Notes notes) {
  const Match before = std::exchange(match_, settle(setup_.terms, notes, now_));
  notes_ = std::move(notes);
  for (const Seat seat : both_seats) {
    Walker& walker = walkers_[seat];
    const auto last = std::ranges::find(match_.claims.rbegin(), match_.claims.rend(), seat, &Claim::seat);
    if (last == match_.claims.rend() || last->move.place >= setup_.terms.game->places) continue;
    if (last->at > before.heard_until[seat]) {
      const Place place = last->move.place;
      walker = {.driver = walker.driver,
                .from = setup_.layout.at(place),
                .at = place,
                .due = match_.free_at[seat],
                .bound = place};
    } else if (last->ruling != Ruling::counts && walker.bound) {
      // A claim that has turned out to be too late costs no more waiting.
      walker.due = std::max(std::min(walker.due, now_), match_.free_at[seat]);
    }
  }
  // What the rival has done is in the past, even if this device's clock was started late.
  advance(std::max(match_.heard_until.x, match_.heard_until.o));
}

void Play::write(Seat seat, Note note) {
  note.at = std::max({note.at, match_.heard_until[seat] + Millis(1), Millis(1)});
  notes_[seat].push_back(note);
  match_ = settle(setup_.terms, notes_, now_);
}

void Play::confirm_ending() {
  for (const Seat seat : both_seats) {
    const std::optional<Note> note = match_.confirmation(seat);
    if (note && walkers_[seat].driver != Driver::remote) write(seat, *note);
  }
}

void Play::set_off(Seat seat, Place goal) {
  Walker& walker = walkers_[seat];
  const Millis walk =
      walking_time(metres_apart(walker.from, setup_.layout.at(goal)), setup_.layout.speeds[seat]);
  walker = {.driver = walker.driver, .from = walker.from, .goal = goal, .left = now_, .due = now_ + walk};
}

void Play::arrive(Seat seat) {
  Walker& walker = walkers_[seat];
  const Place place = *std::exchange(walker.goal, {});
  walker.at = place;
  walker.from = setup_.layout.at(place);
  make_lone_move(seat);
}

void Play::make_lone_move(Seat seat) {
  if (walkers_[seat].driver == Driver::remote) return;
  if (const std::vector<Move> moves = offered(seat); moves.size() == 1) make(seat, moves.front());
}

void Play::let_computer_choose(Seat seat) {
  Walker& walker = walkers_[seat];
  const Ability ability = ability_of(skill_);
  std::optional<Move> move = advise(match_, setup_.layout, runners_seen_by(seat), seat, ability.visits);
  if (move && move->place == walker.at) return make(seat, *move);
  if (!move) {
    walker.bound.reset();
    walker.due = now_ + computer_rest;
    return;
  }
  const auto anywhere = static_cast<Place>(rng_.below(setup_.terms.game->places));
  const bool slips = rng_.below(6) < ability.slips_in_6 && anywhere != walker.at;
  set_off(seat, slips && !match_.moves(seat, anywhere).empty() ? anywhere : move->place);
}

void Play::head_for(Seat seat, Place place) {
  Walker& walker = walkers_[seat];
  if (walker.driver != Driver::hand || match_.moves(seat, place).empty()) return;
  if (place == walker.at || place == walker.goal) return;
  // With a plan they would walk on, past the choice that waits at their goal.
  if (walker.goal && match_.moves(seat, *walker.goal).size() > 1) return;
  walker.plan = place;
  advance(now_);
}

void Play::rest(Seat seat) {
  if (!setup_.terms.game->timed || walkers_[seat].driver != Driver::hand || !is_free(seat)) return;
  walkers_[seat].bound.reset();
  walkers_[seat].due = setup_.terms.limit;
  advance(now_);
}

void Play::observe(Seat seat, const geo::Fix& fix) {
  Walker& walker = walkers_[seat];
  if (walker.driver != Driver::receiver) return;
  walker.from = geo::offset_from(origin_, fix.at);
  walker.at.reset();
  const double radius = arrival_radius(setup_.layout);
  for (Place place = 0; place < setup_.terms.game->places; ++place) {
    // Places lie close together here, so a player leaves one sooner than they would leave a station.
    geo::Presence& presence = presences_[seat].at(place);
    const bool near = metres_apart(walker.from, setup_.layout.at(place)) < 2 * radius;
    presence = near ? geo::observe(presence, locate(setup_.layout.at(place)), radius, fix) : geo::Presence();
    if (presence.here) walker.at = place;
  }
  advance(now_);
}

void Play::make(Seat seat, const Move& move) {
  if (std::ranges::count(offered(seat), move) == 0) return;
  write(seat, {now_, move});
  Walker& walker = walkers_[seat];
  walker.bound = move.place;
  walker.due = std::max(now_, match_.free_at[seat]);
  if (setup_.sums && walker.driver != Driver::computer) walker.sum = new_sum(rng_);
  if (awaited_ == seat) awaited_.reset();
}

bool Play::answer(Seat seat, int number) {
  std::optional<Sum>& sum = walkers_[seat].sum;
  if (!sum) return false;
  const bool right = number == sum->left * sum->right;
  sum = right ? std::nullopt : std::optional(new_sum(rng_));
  advance(now_);
  return right;
}

void Play::give_up(Seat seat) {
  if (match_.ending) return;
  write(seat, {.at = now_, .gives_up = true});
  advance(now_);
}

}  // namespace mythtrail::geogame
