// Memory between two devices, on lines in memory.
#include "game/device/memory/sitting.h"

#include "game/device/groups/chat.h"
#include "game/device/memory/records.h"
#include "game/rules/duel/turns/sitting.h"
#include "game/side/memory/mind.h"
#include "tests/duel/playground.h"

namespace mythtrail::device {
namespace {

using namespace std::chrono_literals;

class Sittings : public Playground {
 protected:
  static std::shared_ptr<const LiveSitting> seat(Player& player) {
    const auto state = player.arena->state();
    return state->sittings.empty() ? nullptr : state->sittings.back();
  }

  void sit(const memory::Terms& terms = {}, const memory::Pictures& pictures = {}) {
    ask(ana, InviteToSit{ben.id, sitting_terms(terms), memory_opening(90, pictures)});
    ask(ben, SitDown{ana.id, memory_opening(45)});
  }

  Player& mover() { return seat(ana)->may_move ? ana : ben; }

  void play(int most_moves = 10'000) {
    for (; most_moves > 0 && !seat(ana)->over; --most_moves) {
      const auto sitting = seat(mover());
      memory::Match match = memory_match(*sitting->story.start);
      memory::Mind mind({}, memory::Seat::a, 1);
      for (const Bytes& move : sitting->story.moves) mind.watch(match, make_move(match, move));
      const memory::Choice choice = match.choice();
      // A mind that was not dealt anew misremembers, so later rounds are played by peeking.
      const auto fits = [&](memory::Spot spot) {
        return match.layout()[spot] == choice.first.value_or(match.layout()[spot]);
      };
      const memory::Spot spot =
          match.results().size() == 1 ? mind.choose(choice) : *std::ranges::find_if(choice.spots, fits);
      ask(mover(), TakeTurn{sitting->id, sitting->story.moves.size(), memory_move(spot)});
    }
  }

  void wait(std::chrono::milliseconds time) {
    now += time;
    pump();
  }

  static std::vector<memory::Played> games(Player& player) {
    return must(MemoryRecords(*player.device).games());
  }
  static std::int64_t stored_records(Player& player) {
    return must(player.device->replica().read([](sync::Database& db) -> Result<std::int64_t> {
      return db.value<std::int64_t>("SELECT count(*) FROM duel_records").value();
    }));
  }

  Player& ana = enter("Ana");
  Player& ben = enter("Ben");
};

TEST_F(Sittings, AGameIsPlayedOutRecordedOnceOnBothAndThenLeavesTheDisk) {
  sit({.rounds = 3});
  EXPECT_EQ(seat(ana)->story.start->seed, seat(ben)->story.start->seed);
  EXPECT_EQ(memory_match(*seat(ana)->story.start).handicap(memory::Seat::b).candidates, 4);
  EXPECT_GT(stored_records(ben), 0);
  play();
  ASSERT_EQ(games(ana).size(), 1);
  ASSERT_EQ(games(ben).size(), 1);
  EXPECT_EQ(games(ana)[0].margin, -games(ben)[0].margin);
  EXPECT_EQ(games(ana)[0].rounds, 3);
  EXPECT_EQ(stored_records(ana) + stored_records(ben), 0);
  ask(ana, Dismiss{seat(ana)->id});
  EXPECT_EQ(seat(ana), nullptr);
}

TEST_F(Sittings, GoOnAfterARestartAtAnyPoint) {
  sit({.together = true});
  Rng rng(1);
  while (!seat(ana)->over) {
    (rng.one_in(2) ? ana : ben).restart();
    for (int second = 0; second < 3; ++second) wait(1s);
    ASSERT_TRUE(seat(ana)->connected && seat(ben)->connected);
    play(rng.between(1, 6));
  }
  EXPECT_EQ(seat(ana)->story.moves, seat(ben)->story.moves);
  EXPECT_EQ(games(ben).size(), 1);
}

TEST_F(Sittings, RefuseMovesOutOfTurnOrOffTheTableAndDropOneSentTwice) {
  sit();
  const DuelId id = seat(ana)->id;
  Player& idle = &mover() == &ana ? ben : ana;
  const Bytes corner = memory_move(memory::Spot{0});
  EXPECT_TRUE(fails(idle.arena->handle(TakeTurn{id, 0, corner}, now), ErrorCode::refused, "not your turn"));
  for (const Bytes& move :
       {Bytes(), Bytes("ab"), memory_move(memory::Spot{20}), memory_move(memory::Spot{255})})
    EXPECT_TRUE(fails(mover().arena->handle(TakeTurn{id, 0, move}, now), ErrorCode::refused, "do not allow"));
  EXPECT_TRUE(fails(ana.arena->handle(PlayMove{id, fight::Move::end_turn()}, now), ErrorCode::refused,
                    "another kind"));
  EXPECT_TRUE(fails(ana.arena->handle(Rematch{id}, now), ErrorCode::refused, "no card duel"));
  ask(mover(), TakeTurn{id, 0, corner});
  ask(mover(), TakeTurn{id, 0, memory_move(memory::Spot{1})});
  EXPECT_EQ(seat(idle)->story.moves, std::vector{corner});
}

TEST_F(Sittings, OneThatIsLeftCountsForNobody) {
  sit();
  play(6);
  ask(ben, StandUp{seat(ben)->id});
  EXPECT_EQ(seat(ana)->cut_short, "Ben has left the game.");
  EXPECT_TRUE(games(ana).empty() && games(ben).empty());
  EXPECT_EQ(stored_records(ana) + stored_records(ben), 0);
}

TEST_F(Sittings, AnInvitationIsNotTakenForADuelAndTwoEqualOnesBeginTheGame) {
  const InviteToSit to_ben{ben.id, sitting_terms({.rounds = 2})};
  ask(ana, to_ben);
  EXPECT_EQ(ben.invitations().at(0).sitting, to_ben.terms);
  EXPECT_TRUE(fails(ben.arena->handle(Accept{ana.id, cards::starter_deck()}, now), ErrorCode::not_found,
                    "withdrawn"));
  ask(ben, Decline{ana.id});
  EXPECT_TRUE(ana.invitations().at(0).why.ends_with("does not want to play now."));

  must(ana.arena->handle(to_ben, now));
  ask(ben, InviteToSit{ana.id, to_ben.terms});
  EXPECT_TRUE(seat(ana)->story.start && seat(ben)->story.start);
  EXPECT_EQ(find_sitting_rules(sitting_terms({.rounds = 10})), nullptr);
}

TEST_F(Sittings, OnlyMembersOfAGroupWhoseChatIsOnTypeButAnyoneSendsPhrases) {
  sit();
  const SayText hello{seat(ana)->id, " Hi <b>Ben</b> "};
  EXPECT_TRUE(fails(ana.arena->handle(hello, now), ErrorCode::refused, "in a group"));
  ask(ana, SendEmote{hello.sitting, Emote::wow});
  const GroupId group = found(ben, {&ana});
  pump();
  ask(ana, hello);
  EXPECT_TRUE(fails(ana.arena->handle(SayText{hello.sitting, Bytes(201, 'a')}, now), ErrorCode::invalid,
                    "200 bytes"));

  // Ana's device has not heard of it.
  must(Chat(*ben.device).switch_to(group, false));
  pump();
  ask(ana, hello);
  const std::vector<Remark> heard = seat(ben)->remarks;
  ASSERT_EQ(heard.size(), 2);
  EXPECT_EQ(heard[0].text, "Wow!");
  EXPECT_EQ(heard[1].text, "Hi <b>Ben</b>");
}

TEST_F(Sittings, TheOthersPointerShowsWhereItCameToRest) {
  sit();
  for (int step = 1; step <= 50; ++step) ask(ana, PointAt{seat(ana)->id, BoardPoint{step, 700}});
  EXPECT_EQ(seat(ben)->pointer, (BoardPoint{1, 700}));
  wait(100ms);
  EXPECT_EQ(seat(ben)->pointer, (BoardPoint{50, 700}));
  ask(ana, PointAt{seat(ana)->id});
  wait(100ms);
  EXPECT_EQ(seat(ben)->pointer, std::nullopt);
}

TEST_F(Sittings, PhotosArriveWholeButAStrangersAreNotShown) {
  memory::Pictures photos;
  for (char fill = 'a'; photos.size() < memory::pair_count; ++fill)
    photos.push_back({.file = Bytes(largest_sent_picture, fill)});
  sit({}, photos);
  const turns::Start& start = *seat(ben)->story.start;
  EXPECT_FALSE(seat(ben)->acquainted);
  EXPECT_TRUE(memory_pictures(start, true) == photos);
  for (const memory::Picture& picture : memory_pictures(start, false)) EXPECT_TRUE(picture.file.empty());
}

// Two ends of the protocol alone, with everything fixed but their secrets.
class SittingEnds : public ::testing::Test {
 protected:
  std::uint64_t deal(std::uint8_t a_secret, std::uint8_t b_secret, std::size_t opening_bytes = 0) {
    const sync::SigningKey a_key(sync::Key{{1}});
    const sync::SigningKey b_key(sync::Key{{2}});
    const Bytes terms =
        turns::Terms{std::string(memory_game), {{a_key.id(), b_key.id()}}, {}, sitting_terms({}).options}
            .encoded();
    const turns::Appoint appoint = memory_sitting_rules().appoint;
    a = std::make_unique<turns::Sitting>(terms, a_key, sync::Key{{a_secret}}, Bytes(opening_bytes, 'x'),
                                         appoint);
    b = std::make_unique<turns::Sitting>(terms, b_key, sync::Key{{b_secret}}, "", appoint);
    a->session.connect();
    b->session.connect();
    exchange();
    return b->game.story().start ? b->game.story().start->seed : 0;
  }

  void exchange() {
    for (int round = 0; round < 6; ++round) {
      for (const Bytes& frame : a->session.take_output().frames) must(b->session.receive(frame));
      for (const Bytes& frame : b->session.take_output().frames) must(a->session.receive(frame));
    }
  }

  std::unique_ptr<turns::Sitting> a;
  std::unique_ptr<turns::Sitting> b;
};

TEST_F(SittingEnds, TheLayoutDependsOnTheSecretsOfBoth) {
  const std::uint64_t seed = deal(1, 2);
  EXPECT_EQ(deal(1, 2), seed);
  EXPECT_NE(deal(3, 2), seed);
  EXPECT_NE(deal(1, 3), seed);
}

TEST_F(SittingEnds, AnOpeningOfAnyLengthUpToTheLimitArrives) {
  for (const std::size_t size : {std::size_t{48 << 10}, std::size_t{96 << 10} + 1, turns::longest_opening}) {
    deal(1, 2, size);
    EXPECT_EQ(b->game.story().start->openings[turns::Party::a].size(), size);
  }
  deal(1, 2, turns::longest_opening + 1);
  EXPECT_EQ(b->session.verdict().value().foul, "They brought far more than a game needs.");
}

TEST_F(SittingEnds, AnIllegalMoveOrASecondDealEndsTheGame) {
  for (const turns::Step& step :
       {turns::Step{memory_move(memory::Spot{20})}, turns::Step{memory_move({}), true}}) {
    deal(1, 2);
    turns::Sitting& honest = a->session.may_step() ? *b : *a;
    (a->session.may_step() ? a : b)->session.step(step);
    exchange();
    EXPECT_EQ(honest.session.verdict().value().ending, turns::Ending::foul);
    EXPECT_EQ(honest.session.verdict().value().winner, honest.session.party());
    EXPECT_TRUE(honest.game.story().moves.empty());
  }
}

}  // namespace
}  // namespace mythtrail::device
