// Invitations, rematches, timers, ladders and tournaments between honest devices.
#include <set>

#include "game/device/cards/statistics.h"
#include "game/device/duels/pieces.h"
#include "game/device/duels/seasons.h"
#include "game/device/duels/shelf.h"
#include "game/device/duels/tournaments.h"
#include "game/device/kinds.h"
#include "game/rules/fight/narration.h"
#include "tests/duel/playground.h"

namespace mythtrail::device {
namespace {

using namespace std::chrono_literals;

class Duels : public Playground {
 protected:
  void beats(Player& winner, Player& loser, const DuelOptions& options) {
    begin(winner, loser, options);
    give_up(loser);
  }
  Player& mover() { return ana.duel()->may_move ? ana : ben; }

  Player& ana = enter("Ana");
  Player& ben = enter("Ben");
};

TEST_F(Duels, StrangersPlayToTheEnd) {
  ask(ana, Invite{ben.id, cards::starter_deck()});
  EXPECT_EQ(ben.invitations().at(0).profile.name, "Ana");
  ask(ben, Accept{ana.id, cards::starter_deck()});
  EXPECT_EQ(ana.duel()->profile.name, "Ben");
  EXPECT_TRUE(ana.invitations().empty() && ben.invitations().empty());
  EXPECT_TRUE(fails(ana.arena->handle(Dismiss{ana.duel()->id}, now), ErrorCode::refused, "not over"));

  play_out(ana, ben);
  EXPECT_TRUE(ana.duel()->settled && ben.duel()->settled);
  EXPECT_EQ(ana.duel()->transcript, ben.duel()->transcript);
  EXPECT_EQ(must(statistics(*ben.device)).duels, 1);
  ask(ana, Dismiss{ana.duel()->id});
  EXPECT_EQ(ana.duel(), nullptr);
  EXPECT_FALSE(ben.duel()->connected);
}

TEST_F(Duels, AnInvitationIsDeclinedWithdrawnOrRefused) {
  ask(ana, Invite{ben.id, cards::starter_deck()});
  ask(ben, Decline{ana.id});
  EXPECT_EQ(ana.invitations().at(0).stage, Invitation::Stage::declined);
  ask(ana, Invite{ben.id, cards::starter_deck()});
  ask(ana, Decline{ben.id});
  EXPECT_TRUE(ana.invitations().empty() && ben.invitations().empty());
  EXPECT_TRUE(fails(ben.arena->handle(Accept{ana.id, cards::starter_deck()}, now), ErrorCode::not_found,
                    "withdrawn"));

  ask(ana, Invite{PlayerId(), cards::starter_deck()});
  EXPECT_EQ(ana.invitations().at(0).stage, Invitation::Stage::failed);
  const auto refuses = [&](const Invite& invite, ErrorCode code, std::string_view words) {
    return fails(ana.arena->handle(invite, now), code, words);
  };
  EXPECT_TRUE(refuses({ben.id, {"Same", std::vector(20, cards::starter_deck().cards[0])}}, ErrorCode::refused,
                      "at most 2 copies"));
  EXPECT_TRUE(refuses({ben.id, cards::starter_deck(), {found(ana, {})}}, ErrorCode::refused, "both are in"));
  EXPECT_TRUE(
      refuses({ben.id, cards::starter_deck(), {.turn_time = 1s}}, ErrorCode::invalid, "10 to 600 seconds"));
}

TEST_F(Duels, ARematchSwapsWhoStartsAlsoWhenBothAskAtOnce) {
  const auto ana_starts = [&] { return ana.duel()->fight->state().starter() == ana.duel()->seat; };
  begin(ana, ben);
  for (int rematch = 0; rematch < 4; ++rematch) {
    const bool started = ana_starts();
    const DuelId last = ana.duel()->id;
    give_up(ana);
    must(ben.arena->handle(Rematch{last}, now));
    if (rematch > 1) pump();
    ask(ana, rematch == 3 ? DuelRequest(Accept{ben.id}) : Rematch{last});
    EXPECT_EQ(ben.duel()->rematch_of, last);
    EXPECT_NE(ana_starts(), started);
    EXPECT_TRUE(ana.invitations().empty() && ben.invitations().empty());
  }
}

TEST_F(Duels, TheTimerEndsATurnOnlyIfAgreedAndConnected) {
  begin(ana, ben);
  now += 1h;
  pump();
  EXPECT_EQ(ana.duel()->fight->state().turn, 1);

  begin(ana, ben, {.turn_time = 30s});
  EXPECT_EQ(ben.duel()->turn_ends, now + 30s);
  now += 30s;
  pump();
  EXPECT_EQ(ana.duel()->fight->state().turn, 2);
  ana.wire.cut(true);
  now += 1h;
  pump();
  EXPECT_EQ(ana.duel()->fight->state().turn, 2);
  EXPECT_EQ(ben.duel()->turn_ends, now + 30s);
}

TEST_F(Duels, EmotesArriveButCannotFlood) {
  begin(ana, ben);
  for (const Emote emote : all_emotes) ask(ana, SendEmote{ana.duel()->id, emote});
  now += 1s;
  ask(ana, SendEmote{ana.duel()->id, Emote::wow});
  EXPECT_EQ(ben.duel()->said[fight::Seat::a].count, 2);
  EXPECT_EQ(words_of(ben.duel()->said[fight::Seat::a].emote), "Wow!");
}

TEST_F(Duels, GivingUpOfflineArrivesLater) {
  begin(ana, ben);
  ben.wire.cut(true);
  ben.arena->use(nullptr);
  must(ben.arena->handle(PlayMove{ben.duel()->id, fight::Move::give_up(fight::Seat::b)}, now));
  must(ben.arena->handle(Dismiss{ben.duel()->id}, now));
  ben.restart();
  pump();
  EXPECT_EQ(ana.duel()->outcome->words, "Ben gave up, so you win.");
  EXPECT_TRUE(ana.duel()->fight->state().over());
  EXPECT_TRUE(ana.duel()->settled);
}

TEST_F(Duels, AnAcceptanceThatNeverArrivedLeavesNoDuel) {
  ask(ana, Invite{ben.id, cards::starter_deck()});
  must(ben.arena->handle(Accept{ana.id, cards::starter_deck()}, now));
  ana.restart();
  pump();
  EXPECT_EQ(ben.duel(), nullptr);
}

TEST_F(Duels, AMoveThatCannotBeStoredIsNotSent) {
  begin(ana, ben);
  Player& player = mover();
  const auto before = player.duel();
  const auto sql = [&](const std::string& statement) {
    must(player.device->replica().write([&](sync::Transaction& it) -> Result<> {
      it.db().script(statement);
      return {};
    }));
  };
  sql("CREATE TRIGGER broken BEFORE INSERT ON duel_records BEGIN SELECT RAISE(FAIL, 'no room'); END");
  EXPECT_FALSE(player.arena->handle(PlayMove{before->id, fight::Move::sacrifice()}, now).has_value());
  sql("DROP TRIGGER broken");
  pump();
  EXPECT_EQ(ana.duel()->transcript, before->transcript);
  EXPECT_EQ(ben.duel()->transcript, before->transcript);
  play_out(ana, ben);
  EXPECT_EQ(ana.duel()->outcome->ending, DuelEnding::played_out);
}

TEST_F(Duels, ADeviceRestoredFromABackupLearnsItsOwnLaterMoves) {
  begin(ana, ben);
  const auto restore_backup = [&] {
    must(ana.device->replica().write([](sync::Transaction& it) -> Result<> {
      it.db().script("DELETE FROM duel_records WHERE number > 5; UPDATE duels SET settled = FALSE");
      return {};
    }));
    ana.restart();
  };
  play_out(ana, ben, 20);
  restore_backup();
  EXPECT_NE(ana.duel()->transcript, ben.duel()->transcript);
  pump();
  EXPECT_EQ(ana.duel()->transcript, ben.duel()->transcript);
  play_out(ana, ben);
  EXPECT_EQ(ana.duel()->outcome->ending, DuelEnding::played_out);

  const sync::Hash end = ben.duel()->transcript;
  ask(ben, Dismiss{ben.duel()->id});
  restore_backup();
  pump();
  EXPECT_EQ(ana.duel()->transcript, end);
  EXPECT_TRUE(ana.duel()->settled);
}

TEST_F(Duels, TheLadderGivesThreePointsForEachRivalAtMost) {
  Player& cleo = enter("Cleo");
  const GroupId group = found(cleo, {&ana, &ben});
  for (int i = 0; i < 4; ++i) beats(ben, ana, {group});
  beats(ana, cleo, {group});
  beats(ana, ben, {});
  begin(ana, ben, {group});
  for (Player* other : {&ana, &ben, &ana}) meet(*cleo.device, *other->device);
  for (Player& player : players) EXPECT_EQ(ladder_of(player, group), (Rows{"Ben 3", "Ana 1", "Cleo 0"}));
  EXPECT_EQ(must(Ladder(*cleo.device).head_to_head(group, ana.id, ben.id)), (Tally{.losses = 4}));

  must(Groups(*cleo.device).remove(group, ana.id));
  EXPECT_EQ(ladder_of(cleo, group), (Rows{"Ben 0", "Cleo 0"}));
}

TEST_F(Duels, AnOnlookerReplaysADuelThatTakesSeveralChanges) {
  Player& cleo = enter("Cleo");
  const GroupId group = found(cleo, {&ana, &ben});
  cards::Deck wordy = cards::starter_deck();
  for (cards::Card& card : wordy.cards) {
    card.story = card.picture = "";
    for (int i = 0; i < 250; ++i) (card.story += "🐉", card.picture += "🐉");
  }
  // Only 0.1.0 invited to a duel that counts with such cards.
  const duel::Options old{.group = group.copy()};
  const Bytes terms = turns::Terms{"cards/1", {{ana.id, ben.id}}, {}, old.encoded()}.encoded();
  for (Player* player : {&ana, &ben}) {
    must(Shelf(*player->device).add(terms, wordy, {"Rival"}));
    player->restart();
  }
  pump();
  play_out(ana, ben);
  const std::uint64_t changes = must(Groups(*cleo.device).get(group)).changes;
  for (Player* other : {&ana, &ben}) meet(*cleo.device, *other->device);
  EXPECT_GE(must(Groups(*cleo.device).get(group)).changes, changes + 2);

  const DuelReplay replay = must(Ladder(*cleo.device).replay(group, ana.duel()->id));
  EXPECT_EQ(replay.fight->state().outcome, ana.duel()->fight->state().outcome);
  EXPECT_EQ(replay.history.size(), ana.duel()->history.size());
  EXPECT_EQ(replay.result.turns, ana.duel()->fight->state().turn);
}

TEST_F(Duels, HomeMadeCardsNeedAgreementAndThenCountNowhere) {
  const GroupId group = found(ana, {&ben});
  cards::Deck own = cards::starter_deck();
  own.cards.back().name = "Mine";
  own.hero = cards::heroes().back().id;
  EXPECT_TRUE(fails(ana.arena->handle(Invite{ben.id, own}, now), ErrorCode::refused, "home-made"));
  EXPECT_TRUE(fails(ana.arena->handle(Invite{ben.id, own, {.group = group, .home_made = true}}, now),
                    ErrorCode::refused, "counts on no ladder"));
  ask(ben, Invite{ana.id, cards::starter_deck(), {group}});
  EXPECT_TRUE(fails(ana.arena->handle(Accept{ben.id, own}, now), ErrorCode::refused, "home-made"));

  ask(ana, Invite{ben.id, own, {.home_made = true}});
  EXPECT_TRUE(ben.invitations().at(0).options.home_made);
  ask(ben, Accept{ana.id, own});
  EXPECT_EQ(ben.duel()->fight->setup().decks[fight::Seat::a].hero, own.hero);
  give_up(ben);
  EXPECT_EQ(ana.duel()->outcome->ending, DuelEnding::gave_up);
}

TEST_F(Duels, ANewSeasonStartsFromNothingAndTakesNoOldWin) {
  const GroupId group = found(ana, {&ben});
  beats(ben, ana, {group});
  const DuelId old_win = ben.duel()->id;
  EXPECT_TRUE(fails(Seasons(*ben.device).begin(group), ErrorCode::refused, "begin a season"));
  must(ben.device->replica().append(group, kind::season, ""));
  must(Seasons(*ana.device).begin(group));
  meet(*ana.device, *ben.device);
  EXPECT_EQ(must(Seasons(*ben.device).list(group)).size(), 2);

  must(Shelf(*ben.device).publish(must(Shelf(*ben.device).load(old_win))));
  beats(ana, ben, {group});
  meet(*ana.device, *ben.device);
  for (Player& player : players) {
    EXPECT_EQ(ladder_of(player, group), (Rows{"Ana 1", "Ben 0"}));
    const Rung first = must(Ladder(*player.device).standings(group, SeasonId())).front();
    EXPECT_EQ(first.player.id, ben.id);
    EXPECT_EQ(first.tally, (Tally{.wins = 1}));
    must(Ladder(*player.device).replay(group, old_win));
  }
}

TEST_F(Duels, ATournamentPairsEveryoneOnce) {
  std::vector<PlayerId> ids{ana.id, ben.id};
  Player& cleo = enter("Cleo");
  Player& dan = enter("Dan");
  Player& eve = enter("Eve");
  const GroupId group = found(ana, {&ben, &cleo, &dan, &eve});
  for (Player* next : {&cleo, &dan, &eve}) {
    ids.push_back(next->id);
    must(Tournaments(*ana.device).start(group, "Cup", ids));
    std::set<std::set<PlayerId>> pairs;
    const Tournament latest = must(Tournaments(*ana.device).list(group)).front();
    for (const std::vector<Pairing>& round : latest.rounds) {
      std::set<PlayerId> busy;
      for (const Pairing& pairing : round) {
        EXPECT_TRUE(busy.insert(pairing.a.id).second && busy.insert(pairing.b.id).second);
        EXPECT_TRUE(pairs.insert({pairing.a.id, pairing.b.id}).second);
      }
    }
    EXPECT_EQ(pairs.size(), ids.size() * (ids.size() - 1) / 2);
  }
  EXPECT_TRUE(
      fails(Tournaments(*ben.device).start(group, "Mine", ids), ErrorCode::refused, "Only the owner"));
  EXPECT_TRUE(
      fails(Tournaments(*ana.device).start(group, "Solo", {ana.id, ana.id}), ErrorCode::refused, "2 to 64"));
}

TEST_F(Duels, OnlyAPairsFirstDuelCountsInATournament) {
  const GroupId group = found(ana, {&ben});
  const TournamentId cup = must(Tournaments(*ana.device).start(group, "Cup", {ana.id, ben.id}));
  beats(ana, ben, {group});
  EXPECT_FALSE(must(Tournaments(*ana.device).list(group)).at(0).finished);
  beats(ben, ana, {group, cup});
  meet(*ana.device, *ben.device);
  beats(ana, ben, {group, cup});
  const Tournament tournament = must(Tournaments(*ana.device).list(group)).at(0);
  EXPECT_TRUE(tournament.finished);
  EXPECT_EQ(tournament.standings.at(0).player.id, ben.id);
  EXPECT_EQ(tournament.standings.at(1).points, 0);
}

}  // namespace
}  // namespace mythtrail::device
