// Two players on foot, each with a replica, a clock and a shaky receiver of their own.
#include <deque>

#include "game/device/geogame/session.h"
#include "game/device/kinds.h"
#include "game/side/geogame/poker.h"
#include "tests/device/devices.h"

namespace mythtrail::device {
namespace {

using namespace std::chrono_literals;
using geogame::Millis;
using geogame::Place;
using geogame::Ruling;
using geogame::Seat;

constexpr geo::Point school_gate{48.41, 15.6};

// Places are counted from 1 here, as on the screen.
struct Pupil {
  Device device;
  WallTime watch;
  double speed;
  std::optional<GeoSession> session;
  geo::Offset at;
  std::deque<int> route;
  bool waits = true;  // Until the game says that they are free.

  geogame::Play& play() { return session.value().play(); }
  Seat seat() { return session.value().stored().seat; }

  void live_a_second(Rng& rng) {
    watch += 1s;
    if (!session) return;
    must(session->keep_up(watch));
    if (session->stored().clock(watch) <= 0s) return;
    if (!route.empty() && play().walker(seat()).at == route.front() - 1) route.pop_front();
    if (!route.empty() && (!waits || play().is_free(seat()))) {
      const geo::Offset goal = play().setup().layout.at(route.front() - 1);
      const double share = speed / std::max(speed, geogame::metres_apart(at, goal));
      at = {std::lerp(at.east, goal.east, share), std::lerp(at.north, goal.north, share)};
    }
    const geo::Offset shaken{at.east + rng.between(-15, 15) / 10.0, at.north + rng.between(-15, 15) / 10.0};
    play().observe(seat(), {geo::moved(school_gate, shaken), geo::Source::gps, 2});
    must(session->keep_up(watch));
  }

  std::string board() {
    std::string squares;
    for (Place place = 0; place < 9; ++place) {
      const auto owner = geogame::marked_by(play().match().board, place);
      squares += !owner ? '.' : owner == Seat::x ? 'x' : 'o';
    }
    return squares;
  }
};

class TwoDevices : public Devices {
 protected:
  TwoDevices() { join(ben.device, ana.device, group); }

  void invite(const geogame::Terms& terms = {.sync = 20s}) {
    ref = must(
        Geogames(ana.device)
            .offer(group.id, ben.device.player(), {terms, geogame::usual_layout(terms.game->places, 30)}));
    meet(ana.device, ben.device);
  }

  void begin(Pupil& pupil, geogame::Driver driver = geogame::Driver::receiver) {
    must(Geogames(pupil.device).begin(ref, school_gate, pupil.watch));
    pupil.session = must(GeoSession::open(pupil.device, ref, driver, pupil.watch));
  }

  void start() {
    invite();
    begin(ben);
    meet(ana.device, ben.device);
    begin(ana);
  }

  void pass(std::chrono::seconds time) {
    for (; time > 0s; --time) {
      for (Pupil* pupil : {&ana, &ben}) pupil->live_a_second(rng);
    }
  }

  // One sync each way, and one for what the first brought about.
  void in_range() {
    meet(ana.device, ben.device);
    meet(ana.device, ben.device);
    for (Pupil* pupil : {&ana, &ben}) must(pupil->session.value().keep_up(pupil->watch));
  }

  // Their watches are years apart.
  Pupil ana{player("Ana"), WallTime(1'800'000'000s), 1.3};
  Pupil ben{player("Ben"), WallTime(1'000'000'000s), 2};
  Group group = must(Groups(ana.device).create("Class"));
  GeoMatchRef ref;
  Rng rng{1};
};

TEST_F(TwoDevices, BothClaimOnePlaceOutOfRangeAndAgreeWhenTheyMeet) {
  start();
  ana.route = {7, 5, 3};
  ben.route = {8, 5, 2};
  pass(30s);
  in_range();
  EXPECT_EQ(ana.board(), "......xo.");
  EXPECT_EQ(ben.board(), "......xo.");

  pass(120s);
  EXPECT_EQ(ana.board(), "..x.x.xo.");
  EXPECT_EQ(ben.board(), ".o..o.xo.");
  for (Pupil* pupil : {&ana, &ben}) {
    EXPECT_EQ(pupil->play().match().ending.value().winner, pupil->seat());
    EXPECT_FALSE(pupil->play().match().is_settled());
  }

  in_range();
  EXPECT_EQ(ana.board(), ".o..o.xo.");
  EXPECT_EQ(ana.play().match(), ben.play().match());
  EXPECT_TRUE(ana.play().match().is_settled());
  EXPECT_EQ(ana.play().match().ending.value().winner, Seat::o);
  const auto lost = std::ranges::find(ana.play().match().claims, Ruling::gone, &geogame::Claim::ruling);
  ASSERT_NE(lost, ana.play().match().claims.end());
  EXPECT_EQ(std::pair(lost->seat, int{lost->move.place} + 1), std::pair(Seat::x, 5));
}

TEST_F(TwoDevices, AWinThatTheMeetingUndoesIsPlayedOn) {
  start();
  ana.route = {7, 5, 3};
  ben.route = {8, 5};
  pass(150s);
  ASSERT_TRUE(ana.play().match().ending);
  in_range();
  EXPECT_FALSE(ana.play().match().ending);
  ana.route = {2, 1};
  pass(100s);
  in_range();
  EXPECT_EQ(ben.board(), "xxx.o.xo.");
  EXPECT_EQ(ana.play().match(), ben.play().match());
  EXPECT_TRUE(ben.play().match().is_settled());
}

TEST_F(TwoDevices, WhoeverRunsOffBeforeTheSyncTimeMustGoBackAndServeIt) {
  start();
  ben.waits = false;
  ben.speed = 4;
  ben.route = {7, 8};
  pass(90s);
  EXPECT_EQ(ben.play().walker(Seat::o).at, 7);
  EXPECT_EQ(ben.board(), "......o..");
  EXPECT_TRUE(ben.play().has_strayed(Seat::o));
  EXPECT_GT(ben.play().stay_left(Seat::o), 10s);

  ben.waits = true;
  ben.at = ben.play().setup().layout.at(6);
  pass(2s);
  ben.route = {8};
  pass(40s);
  EXPECT_EQ(ben.board(), "......oo.");
}

TEST_F(TwoDevices, AClaimWrittenWithinTheSyncTimeCountsOnNeitherDevice) {
  start();
  for (const Place place : {0, 1, 2}) {
    const geogame::Move move = ben.play().match().moves(Seat::o, place).at(0);
    must(Geogames(ben.device).write(ref, {Millis(1000 + 9000 * place), move}));
  }
  must(ben.device.replica().append(group.id, kind::geogame_note, "not a note"));
  must(ben.device.replica().append(group.id, kind::geogame_offer, "not an offer"));
  in_range();
  EXPECT_EQ(ana.board(), "o........");
  EXPECT_EQ(ben.board(), "o........");
}

TEST_F(TwoDevices, ARestartKeepsTheClockAndTheWait) {
  start();
  ben.route = {7};
  pass(15s);
  const Millis left = ben.play().stay_left(Seat::o);
  ASSERT_GT(left, 10s);
  ben.session.reset();
  pass(5s);
  begin(ben);
  EXPECT_EQ(ben.board(), "......o..");
  EXPECT_EQ(ben.play().stay_left(Seat::o), left - 5s);
}

TEST_F(TwoDevices, AHostWhoStartsLateGainsNoTime) {
  invite();
  begin(ben);
  ben.route = {7, 8};
  pass(80s);
  meet(ana.device, ben.device);
  begin(ana);
  EXPECT_EQ(ana.play().now(), ben.play().notes().o.back().at);
  EXPECT_GT(ana.play().now(), 30s);
}

TEST_F(TwoDevices, ALoserWhoseGameIsClosedStillConfirmsTheEnding) {
  start();
  ben.session.reset();
  ana.route = {7, 8, 9};
  pass(120s);
  meet(ana.device, ben.device);
  pass(1s);
  EXPECT_TRUE(ana.play().match().is_settled());

  must(Geogames(ana.device).put_away(ref, Score{"geogame", 200, true}));
  EXPECT_TRUE(must(Geogames(ana.device).list()).empty());
  EXPECT_FALSE(must(Geogames(ana.device).get(ref)).start);
  EXPECT_EQ(must(Scores(ana.device).history("geogame")).size(), 1U);
}

TEST_F(TwoDevices, OnlyTheFirstOfTwoGetsACard) {
  invite({&geogame::poker, 5s, 60s, 9});
  begin(ben, geogame::Driver::hand);
  meet(ana.device, ben.device);
  begin(ana, geogame::Driver::hand);
  for (Pupil* pupil : {&ana, &ben}) pupil->play().head_for(pupil->seat(), 2);
  pass(40s);
  const geogame::Move swap = ben.play().offered(Seat::o).at(0);
  ben.play().make(Seat::o, swap);
  pass(1s);
  ASSERT_EQ(ana.play().offered(Seat::x).at(0).take, swap.take);
  ana.play().make(Seat::x, ana.play().offered(Seat::x).at(0));
  pass(30s);
  in_range();
  EXPECT_TRUE(ana.play().match().is_settled());
  EXPECT_EQ(ana.play().match(), ben.play().match());
  EXPECT_TRUE(ana.play().match().board.carried.o.has(swap.take.value()));
  EXPECT_EQ(ana.play().match().board.carried.x, geogame::poker.deal(Rng(9)).carried.x);
}

TEST_F(TwoDevices, AnOfferNeedsASoundFieldAndAnAnswer) {
  geogame::Setup setup{.layout = geogame::usual_layout(9, 30)};
  EXPECT_TRUE(fails(Geogames(ana.device).offer(group.id, ana.device.player(), setup), ErrorCode::refused,
                    "another member"));
  setup.layout.places[8] = setup.layout.places[1];
  EXPECT_TRUE(fails(Geogames(ana.device).offer(group.id, ben.device.player(), setup), ErrorCode::invalid,
                    "Places 2 and 9 are the same"));

  invite();
  EXPECT_TRUE(fails(Geogames(ana.device).begin(ref, school_gate, ana.watch), ErrorCode::refused,
                    "Ben has not accepted"));
  EXPECT_EQ(must(Geogames(ben.device).list()).size(), 1U);
  must(Geogames(ana.device).call_off(ref));
  meet(ana.device, ben.device);
  EXPECT_TRUE(must(Geogames(ben.device).list()).empty());
  EXPECT_TRUE(
      fails(Geogames(ben.device).begin(ref, school_gate, ben.watch), ErrorCode::refused, "called off"));
}

}  // namespace
}  // namespace mythtrail::device
