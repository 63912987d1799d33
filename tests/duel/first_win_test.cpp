#include "game/device/cards/collection.h"
#include "game/rules/progress/rewards.h"
#include "tests/duel/playground.h"

namespace mythtrail::device {
namespace {

using DuelRewards = Playground;

TEST_F(DuelRewards, OnlyTheFirstWinThatIsPlayedOutAgainstARivalPays) {
  Player& ana = enter("Ana");
  Player& ben = enter("Ben");
  const auto money = [](Player& player) { return must(Collection(*player.device).money()); };
  begin(ana, ben);
  give_up(ben);
  EXPECT_EQ(money(ana), 0);

  std::map<PlayerId, int> wins;
  while (wins[ana.id] < 2 && wins[ben.id] < 2) {
    begin(ana, ben);
    play_out(ana, ben);
    if (const auto winner = ana.duel()->outcome.value().winner) ++wins[*winner];
    for (Player* each : {&ana, &ben})
      ASSERT_EQ(money(*each), wins[each->id] > 0 ? progress::first_duel_win_money : 0);
  }
}

}  // namespace
}  // namespace mythtrail::device
