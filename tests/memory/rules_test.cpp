#include <gtest/gtest.h>

#include <set>

#include "game/content/art/manifest.h"
#include "game/side/memory/pictures.h"
#include "game/side/memory/progress.h"
#include "game/side/memory/trial.h"
#include "tests/memory/moves.h"

namespace mythtrail::memory {
namespace {

TEST(MemoryRules, APairScoresAndEarnsAnotherTurnAndAMissPassesIt) {
  Match match({}, {}, 1);
  const Seat opener = match.mover();
  take(match, 0);
  EXPECT_EQ(match.mover(), opener);
  EXPECT_EQ(match.results().back().pairs[opener], 1);
  EXPECT_FALSE(match.may_flip(card(match, 0)));
  EXPECT_FALSE(match.may_flip(Spot{card_count}));

  match.flip(card(match, 1));
  EXPECT_FALSE(match.may_flip(card(match, 1)));
  EXPECT_FALSE(match.flip(card(match, 2)).is_pair());
  EXPECT_EQ(match.mover(), rival_of(opener));
}

TEST(MemoryRules, RoundsCanBeTiedAndThePlayersTakeTurnsToBegin) {
  Match match({.rounds = 2}, {}, 2);
  const Seat opener = match.mover();
  const Layout first_layout = match.layout();
  for (int face = 0; face < 5; ++face) take(match, face);
  miss(match, 5, 6);
  for (int face = 5; face < pair_count; ++face) take(match, face);
  EXPECT_TRUE(match.round_over() && !match.over());
  EXPECT_EQ(match.outcome(opener), Outcome::tied);

  match.next_round();
  EXPECT_NE(match.layout(), first_layout);
  EXPECT_EQ(match.mover(), rival_of(opener));
  for (int face = 0; face < pair_count; ++face) take(match, face);
  EXPECT_TRUE(match.over());
  EXPECT_EQ(match.outcome(opener), Outcome::lost);
  EXPECT_EQ(played_by(match, opener).value().margin, -10);
}

TEST(MemoryRules, EveryPictureLiesTwiceAndAnywhereAndEitherPlayerBegins) {
  BySpot<int> first_face_here;
  int a_begins = 0;
  for (std::uint64_t seed = 0; seed < 2000; ++seed) {
    const Match match({}, {}, seed);
    for (int face = 0; face < pair_count; ++face)
      ASSERT_EQ(std::ranges::count(match.layout().all, static_cast<Face>(face)), 2);
    for (const Spot spot : all_spots) first_face_here[spot] += match.layout()[spot] == Face{0} ? 1 : 0;
    a_begins += match.mover() == Seat::a ? 1 : 0;
  }
  for (const int count : first_face_here.all) EXPECT_NEAR(count, 200, 50);
  EXPECT_NEAR(a_begins, 1000, 80);
}

// Two devices must deal alike, so a change here needs a new version of the game's name.
TEST(MemoryRules, ASeedAlwaysGivesTheSameLayout) {
  const Match match({}, {}, 7);
  std::string faces;
  for (const Face face : match.layout().all) faces += std::to_string(static_cast<int>(face));
  EXPECT_EQ(faces, "07819613745620832459");
}

TEST(MemoryRules, TogetherTheRoundEndsWhenTheTurnsAreUsedUp) {
  Match match({.together = true}, {{100, 100}}, 3);
  take(match, 0);
  for (int turn = 1; turn < 17; ++turn) miss(match, 1, 2);
  EXPECT_TRUE(match.over());
  EXPECT_EQ(match.outcome(Seat::a), Outcome::lost);
  EXPECT_EQ(match.outcome(Seat::b), Outcome::lost);
  for (int skill = 1; skill <= 100; ++skill)
    EXPECT_LE(turns_allowed({{skill, skill}}), turns_allowed({{skill - 1, skill - 1}}));
}

TEST(MemoryRating, AMissCostsMoreTheMoreRecentlyAndOftenThePartnerWasSeenAndTheFewerCardsThereAre) {
  const int usual = rate_miss({.times_seen = 1, .turns_ago = 6, .cards_to_remember = 12});
  EXPECT_LT(rate_miss({1, 2, 12}), usual);
  EXPECT_LT(rate_miss({2, 6, 12}), usual);
  EXPECT_LT(rate_miss({1, 6, 4}), usual);
  EXPECT_EQ(rate_miss({0, 1, 2}), 100);
  EXPECT_EQ(rate_miss({9, 1, 1}), 0);
}

TEST(MemoryRating, TheScoreIsTheMeanOfThePlayersOwnTurnsByWhatTheyWereShown) {
  const auto score_of_second = [](Fairness fairness) {
    Match match({.fairness = fairness}, {}, 4);
    miss(match, 0, 1);
    const Seat second = match.mover();
    take(match, 9);
    match.flip(card(match, 0, 1));
    match.flip(card(match, 2));
    EXPECT_EQ(match.score(rival_of(second)), 100);
    return match.score(second);
  };
  EXPECT_EQ(score_of_second(Fairness::easy), (100 + rate_miss({1, 2, 2}) + 1) / 2);
  EXPECT_EQ(score_of_second(Fairness::normal), 100);
}

TEST(MemoryRating, PassingOverAPairThatWasSeenIsAMissOfIt) {
  Match match({}, {}, 5);
  const Seat opener = match.mover();
  miss(match, 0, 1);
  match.flip(card(match, 2));
  match.flip(card(match, 0, 1));
  miss(match, 3, 4);
  EXPECT_EQ(match.score(opener), (100 + rate_miss({1, 2, 4}) + 1) / 2);
}

TEST(MemoryHandicap, FollowsTheGapBetweenTheSkills) {
  const Handicap blind{.blind = true};
  const Handicap both{.blind = true, .hurried = true};
  const std::vector<std::tuple<int, int, Handicap, Handicap>> table{{0, 19, {}, {}},
                                                                    {20, 39, {.preview = true}, {}},
                                                                    {40, 59, {.candidates = 4}, {}},
                                                                    {60, 79, {true, 4}, blind},
                                                                    {80, 100, {.candidates = 2}, both}};
  for (const auto& [least, most, weaker, stronger] : table) {
    EXPECT_EQ(handicaps(Fairness::by_skill, {{100 - least, 100}}), (BySeat<Handicap>{{weaker, stronger}}));
    EXPECT_EQ(handicaps(Fairness::by_skill, {{most, 0}}), (BySeat<Handicap>{{stronger, weaker}}));
  }
  EXPECT_EQ(handicaps(Fairness::by_skill, {{100, std::nullopt}}), BySeat<Handicap>());
  EXPECT_EQ(handicaps(Fairness::easy, {{100, 0}}), BySeat<Handicap>());
  EXPECT_EQ(handicaps(Fairness::normal, {{100, 0}}), (BySeat<Handicap>{{blind, blind}}));
  EXPECT_EQ(handicaps(Fairness::hard, {}), (BySeat<Handicap>{{both, both}}));
}

TEST(MemoryHandicap, FourCandidatesHoldThePartnerUntilTwoPairsAreLeft) {
  Match match({}, {{40, 90}}, 6);
  if (match.mover() == Seat::b) {
    match.flip(card(match, 0));
    EXPECT_TRUE(match.choice().candidates.empty());
    match.flip(card(match, 1));
  }
  for (int face = 0; face < pair_count; ++face) {
    match.flip(card(match, face));
    const std::vector<Spot> marked = match.choice().candidates;
    EXPECT_EQ(marked.size(), face < 8 ? 4 : 0);
    EXPECT_EQ(std::ranges::count(marked, card(match, face, 1)), face < 8 ? 1 : 0);
    for (const Spot spot : marked) EXPECT_TRUE(match.may_flip(spot));
    match.flip(card(match, face, 1));
  }
}

TEST(MemoryHandicap, BringsTheWinsOfGoodAndPoorRecallCloser) {
  Rng rng(1);
  const Recall good{90, 3};
  for (const Recall poor : {Recall{55, 12}, Recall{40, 20}, Recall{15, 30}}) {
    const BySeat<Skill> skills{{earned_skill(good, 300, rng), earned_skill(poor, 300, rng)}};
    const Tally without = trial({.fairness = Fairness::easy}, {{good, poor}}, skills, 2000, rng);
    const Tally with = trial({.fairness = Fairness::by_skill}, {{good, poor}}, skills, 2000, rng);
    EXPECT_LT(std::abs(with.won - with.lost), without.won - without.lost - 100) << poor.notice;
  }
}

TEST(MemoryComputer, EachLevelHasItsStatedSkillAndBeatsTheOneBelow) {
  Rng rng(2);
  for (const Level& level : levels) EXPECT_NEAR(earned_skill(level.recall, 500, rng), level.skill, 2);
  for (std::size_t level = 1; level < levels.size(); ++level)
    EXPECT_GT(trial({}, {{levels[level].recall, levels[level - 1].recall}}, {}, 200, rng).won, 150);
}

// With best play, ten pairs take about 1.61 x 10 turns. A mind that peeked would need 10.
TEST(MemoryComputer, KnowsOnlyWhatItWasShown) {
  Rng rng(3);
  Mean turns;
  while (turns.count < 200) turns.add(play_out(Match({}, {}, rng.next()), {}, rng).results().back().turns);
  EXPECT_EQ(turns.value(), 16);
}

TEST(MemoryProgress, AddsUpGamesAndPointsOutGains) {
  using enum Gain::Kind;
  std::vector<Played> games{{.score = 40, .outcome = Outcome::lost, .among_equals = true, .margin = -4}};
  EXPECT_TRUE(latest_gains(games, 50).empty());
  games.push_back({.score = 70, .outcome = Outcome::won, .rounds = 2, .margin = 3});
  EXPECT_EQ(latest_gains(games, 50),
            (std::vector<Gain>{{goal, 50}, {skill, 55}, {best_score, 70}, {first_win, 1}}));
  games.push_back({.score = 52, .outcome = Outcome::won, .together = true, .fewest_turns = 24});
  EXPECT_EQ(latest_gains(games, 50), (std::vector<Gain>{{best_together, 24}}));
  games.push_back({.score = 30, .outcome = Outcome::won, .together = true, .fewest_turns = 30});
  EXPECT_TRUE(latest_gains(games, 50).empty());

  const Progress progress = progress_of(games);
  EXPECT_EQ(progress.skills, (std::vector{40, 55, 54, 48}));
  EXPECT_EQ(progress.overall, (Tally{.won = 1, .lost = 1}));
  EXPECT_EQ(progress.among_equals, (Tally{.lost = 1}));
  EXPECT_EQ(progress.winning_margin.value(), 15);
  EXPECT_EQ(progress.losing_margin.value(), 40);
  EXPECT_EQ(progress.best_together, 24);
}

TEST(MemoryPictures, EachSetHasTenDifferentOnesFromTheArtPack) {
  for (const PictureSet set :
       {PictureSet::things, PictureSet::animals, PictureSet::heroes, PictureSet::places}) {
    const auto ids = art_of(set);
    EXPECT_GE(ids.size(), pair_count);
    EXPECT_EQ(std::set(ids.begin(), ids.end()).size(), ids.size());
    for (const std::string_view id : ids) EXPECT_NE(art::find_picture(id), nullptr) << id;
  }
}

}  // namespace
}  // namespace mythtrail::memory
