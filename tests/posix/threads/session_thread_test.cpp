#include "game/device/groups/groups.h"
#include "game/rules/ai/computer.h"
#include "game/rules/cards/catalog.h"
#include "tests/posix/running_session.h"
#include "tests/support/process.h"

namespace mythtrail::test {
namespace {

using device::Session;

TEST(SessionThread, TwoJoinByNameAndDuelWhileTheirOwnerThinksOnEveryCore) {
  const Scratch homes;
  device::Device anas = must(posix::Home(homes / "ana").create({"Ana"}));
  const device::PlayerId bens_id = must(posix::Home(homes / "ben").create({"Ben"})).player();
  const device::Group group = must(device::Groups(anas).create("4b"));
  RunningSession ana(homes / "ana");
  RunningSession ben(homes / "ben");
  const sync::Address address =
      must(ana(&Session::serve,
               device::Service{.listen = must(sync::Address::resolve("127.0.0.1:0")), .duels = true}));

  ben(&Session::start,
      device::Sync{device::ByAddress{fmt::format("localhost:{}", address.port)}, sync::spell(*group.invite)});
  ASSERT_TRUE(eventually([&] { return !ben.state().online.empty(); }));
  ben(&Session::request, device::Invite{anas.player(), cards::starter_deck()});
  ASSERT_TRUE(eventually([&] { return !ana(&Session::duels)->invitations.empty(); }));
  ana(&Session::request, device::Accept{bens_id, cards::starter_deck()});

  ai::Computer computer(must(ai::parse_level("ismcts:1000")), 1);
  const auto moves_on = [&](RunningSession& side) {
    const std::shared_ptr<const device::DuelState> state = side(&Session::duels);
    if (state->duels.empty()) return false;
    const device::LiveDuel& duel = *state->duels.front();
    if (duel.may_move) {
      const fight::Move move = &side == &ana ? computer.choose(duel.fight->view(duel.seat), posix::cores(2))
                                             : fight::Move::end_turn();
      side(&Session::request, device::PlayMove{duel.id, move});
    }
    return duel.settled;
  };
  ASSERT_TRUE(eventually([&] { return std::min(moves_on(ana), moves_on(ben)); }));
  EXPECT_EQ(ben(&Session::duels)->duels.front()->outcome->winner, anas.player());
}

}  // namespace
}  // namespace mythtrail::test
