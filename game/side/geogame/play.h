// A match as it is played on one device: who walks where, when they arrive, and how long they must stay. Time
// and fixes come in, and notes come out.
#pragma once

#include "game/rules/geo/arrival.h"
#include "game/side/geogame/match.h"
#include "game/side/geogame/solver.h"

namespace mythtrail::geogame {

// What moves a player.
enum class Driver : std::uint8_t {
  hand,      // A figure walks, at the layout's speed, to the place that is picked.
  receiver,  // They walk themselves.
  computer,
  remote,  // Another device, of which only notes come.
};

enum class Skill : std::uint8_t { easy, medium, hard };
[[nodiscard]] double speed_of(Skill skill);

// What the two players agree on. Places are metres from wherever each device's player starts.
struct Setup {
  Terms terms;
  Layout layout;
  int tempo = 1;      // The game's seconds in one real second. Above 1, nobody walks themselves.
  bool sums = false;  // After each move a player also has to solve a sum.

  bool operator==(const Setup&) const = default;
};
inline constexpr int fastest_tempo = 100;
Result<> check(const Setup& setup);

struct Sum {
  int left = 0;
  int right = 0;  // The two are multiplied.
  std::array<int, 3> choices{};
};

struct Walker {
  Driver driver = Driver::hand;
  geo::Offset from;            // Where they stand, or set off.
  std::optional<Place> at;     // The place that they are at.
  std::optional<Place> goal;   // The one that they are walking to.
  std::optional<Place> plan;   // Where they go once they are free.
  Millis left{0};              // When they set off for the goal.
  Millis due{0};               // When they get there or, without one, are free.
  std::optional<Place> bound;  // Where they have to stay until they are free.
  std::optional<Sum> sum;      // Still to be solved.
};

// While no player walks themselves or is remote, the clock stops for every choice. That is the very model of
// the Solver.
class Play {
 public:
  // The computer, if it plays, has `skill`.
  Play(Setup setup, geo::Point origin, PerSeat<Driver> drivers, Skill skill = Skill::hard);

  [[nodiscard]] const Setup& setup() const { return setup_; }
  [[nodiscard]] const Match& match() const { return match_; }
  [[nodiscard]] const Notes& notes() const { return notes_; }
  [[nodiscard]] const Walker& walker(Seat seat) const { return walkers_[seat]; }
  [[nodiscard]] Millis now() const { return now_; }
  [[nodiscard]] geo::Point locate(geo::Offset offset) const { return geo::moved(origin_, offset); }
  [[nodiscard]] geo::Offset whereabouts(Seat seat) const;

  [[nodiscard]] bool stops_for_choices() const;
  // Whose choice the clock has stopped for.
  [[nodiscard]] std::optional<Seat> awaited() const { return awaited_; }
  // What is left of the sync time. It does not run while the player is away from the place.
  [[nodiscard]] Millis stay_left(Seat seat) const;
  [[nodiscard]] bool has_strayed(Seat seat) const;
  [[nodiscard]] bool is_free(Seat seat) const;
  // The moves that `seat` may make now, where they stand.
  [[nodiscard]] std::vector<Move> offered(Seat seat) const;
  // For one who is free. See advice.h.
  [[nodiscard]] std::optional<Move> hint(Seat seat) const;

  // Runs the clock up to `time`, and never back.
  void advance(Millis time);
  // Takes the notes of both players as they are stored, in place of its own. If they hold moves that it did
  // not make itself, as after a restart, the player goes on from the last.
  void hear(Notes notes);

  // These happen at now(), and do nothing if the rules do not allow them.

  // For a hand. One who is not free goes there afterwards.
  void head_for(Seat seat, Place place);
  // For a hand in a timed game: to stay until the end.
  void rest(Seat seat);
  // For a receiver.
  void observe(Seat seat, const geo::Fix& fix);
  void make(Seat seat, const Move& move);
  // Returns whether it was right. A wrong answer brings another sum.
  bool answer(Seat seat, int number);
  void give_up(Seat seat);

 private:
  [[nodiscard]] PerSeat<Runner> runners_seen_by(Seat seat) const;
  [[nodiscard]] std::optional<Seat> next_to_act(Millis until) const;
  void run_clock(Millis time);
  void write(Seat seat, Note note);
  void confirm_ending();
  void set_off(Seat seat, Place goal);
  void arrive(Seat seat);
  void make_lone_move(Seat seat);
  void let_computer_choose(Seat seat);

  Setup setup_;
  geo::Point origin_;
  Skill skill_;
  Rng rng_;
  Notes notes_;
  Match match_;
  PerSeat<Walker> walkers_;
  PerSeat<std::array<geo::Presence, most_places>> presences_;
  Millis now_{0};
  std::optional<Seat> awaited_;
};

}  // namespace mythtrail::geogame
