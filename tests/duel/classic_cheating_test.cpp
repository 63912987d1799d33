// Cheats with home-made cards in a duel that 0.1.0 stored, the only kind in which those count.
#include "tests/duel/cheat.h"

namespace mythtrail::device {
namespace {

using ClassicCheating = Cheating;

TEST_F(ClassicCheating, AThirdCopy) {
  start(deck_of(1, imp));
  while (!ana.duel()->outcome) play(eager(*end));
  EXPECT_EQ(ana.duel()->fight->state().sides[Seat::a].monsters.size(), 2);
  expect_caught("They played a third copy of \"Secret 00\".");
}

TEST_F(ClassicCheating, AMonsterThatDuelsForbid) {
  start(deck_of(1, cards::Monster{4, 1}));
  while (!ana.duel()->outcome) play(eager(*end));
  expect_caught("They played \"Secret 00\", which has too much attack for a duel.");
}

TEST_F(ClassicCheating, FallingSilentAfterHisOwnLastBlow) {
  start(deck_of(20, bolt));
  // He hurts himself, which takes nothing from Ana but her patience, and sends nothing after the last blow.
  for (;;) {
    const Move at_himself = Move::cast(in_hand(), fight::hero_of(Seat::a));
    const fight::Fight fight = end->table.fight();
    must(end->play(fight.check(Move::sacrifice()) ? Move::sacrifice()
                   : fight.check(at_himself)      ? at_himself
                                                  : Move::end_turn()));
    if (end->session.verdict()) break;
    talk();
  }
  transmit(end->session.take_output().frames.front());
  EXPECT_EQ(ana.duel()->outcome->words, "You win!");
  EXPECT_FALSE(ana.duel()->settled);
  EXPECT_EQ(ladder(), ana_leads);
}

}  // namespace
}  // namespace mythtrail::device
