#include <gmock/gmock.h>

#include "client/screens/play/duel/deck_choice.h"
#include "client/screens/play/duel/live_match.h"
#include "client/screens/play/duel/replay_match.h"
#include "client/screens/play/duel/shared_match.h"
#include "client/screens/play/fight/fight_model.h"
#include "tests/client/table/new_player.h"

namespace mythtrail::screens {
namespace {

using fight::Move;
using fight::Seat;
using test::must;

class Duelling : public test::NewPlayer {
 protected:
  fight::Setup setup() {
    const cards::Deck deck = must(device::Decks(player).chosen()).deck;
    return {.decks = {{deck, deck}}, .seed = 5, .opening = {.rules = cards::Rules::duel, .starter = Seat::a}};
  }
};

TEST_F(Duelling, AForbiddenDeckSaysWhyAndCannotBeChosen) {
  const device::DeckId unfinished = must(device::Decks(player).create({.name = "A beginning"}));
  DeckChoice choice(player);
  must(choice.refresh({}));
  ASSERT_EQ(choice.options().size(), 2);
  EXPECT_THAT(choice.options().back().faults,
              ::testing::ElementsAre(::testing::HasSubstr("at least 20 cards")));
  choice.choose(unfinished);
  EXPECT_EQ(choice.chosen(), &choice.options().front().owned);
}

TEST_F(Duelling, OnOneDeviceEachSeesOnlyTheirOwnHandAndThenTheOthersTurn) {
  must(SharedMatch::start(player, setup(), "Tom"));
  const auto first = must(SharedMatch::resume(player));
  must(first->play(Move::end_turn()));
  const auto second = must(SharedMatch::resume(player));
  EXPECT_EQ(second->guest().value().name, "Tom");
  EXPECT_EQ(second->sight().events.at(second->watched()).kind, fight::Event::Kind::turn_began);
  for (const SharedMatch* match : {first.get(), second.get()}) {
    EXPECT_TRUE(std::ranges::all_of(match->sight().cards[rival_of(match->sight().view.seat)],
                                    [](const cards::Card& card) { return card.name.empty(); }));
  }
  must(second->play(Move::give_up(Seat::b)));
  EXPECT_EQ(must(SharedMatch::resume(player)), nullptr);
}

TEST_F(Duelling, ALiveDuelTakesOneMoveAtATimeAndNoneWithoutAConnection) {
  device::LiveDuel duel{.connected = true, .may_move = true};
  duel.fight = must(fight::Fight::start(setup(), &duel.history));
  std::vector<device::DuelRequest> sent;
  auto owned =
      std::make_unique<LiveMatch>(std::make_shared<device::LiveDuel>(duel),
                                  [&](device::DuelRequest request) { sent.push_back(std::move(request)); });
  LiveMatch& match = *owned;
  FightModel model(std::move(owned));
  const auto publish = [&] {
    match.update({.duels = {std::make_shared<device::LiveDuel>(duel)}});
    model.follow();
    while (!model.caught_up()) model.show_next();
  };

  publish();
  for (int taps = 0; taps < 2; ++taps) {
    must(model.tap(Control::sacrifice));
    publish();
  }
  EXPECT_EQ(sent.size(), 1);
  duel.history.push_back(must(duel.fight->play(Move::sacrifice())).at(0));
  publish();
  EXPECT_TRUE(model.can_act());
  duel.connected = duel.may_move = false;
  publish();
  EXPECT_FALSE(model.can_act());
}

TEST_F(Duelling, ADuelThatCountsHasNoHints) {
  device::LiveDuel duel;
  duel.fight = must(fight::Fight::start(setup(), &duel.history));
  EXPECT_TRUE(LiveMatch(std::make_shared<device::LiveDuel>(duel), {}).allows_hints());
  duel.options.group = device::GroupId();
  EXPECT_FALSE(LiveMatch(std::make_shared<device::LiveDuel>(duel), {}).allows_hints());
}

TEST_F(Duelling, AReplayOpensAtAnyTurnAndCallsNobodyYou) {
  auto replay = std::make_shared<device::DuelReplay>();
  replay->result.players[Seat::a].profile.name = "Ana";
  replay->result.players[Seat::b].profile.name = "Ben";
  fight::Fight& fight = replay->fight.emplace(must(fight::Fight::start(setup(), &replay->history)));
  while (!fight.state().over()) {
    for (const fight::Event& event : must(fight.play(fight.legal_moves()[0])))
      replay->history.push_back(event);
  }
  auto owned = std::make_unique<ReplayMatch>(replay, Seat::a, 3);
  ReplayMatch& match = *owned;
  FightModel model(std::move(owned));
  EXPECT_EQ(model.shown().turn, 3);
  EXPECT_FALSE(model.can_act());
  while (!match.at_end()) match.step();
  while (!model.caught_up()) model.show_next();
  EXPECT_EQ(model.shown().outcome, fight.state().outcome);
  for (const LogLine& line : model.log())
    EXPECT_THAT(line.text, ::testing::Not(::testing::ContainsRegex("[Yy]our?\\b")));
}

}  // namespace
}  // namespace mythtrail::screens
