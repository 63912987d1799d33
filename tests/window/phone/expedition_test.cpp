// Expeditions have no hints, so these scripts tap the steps that the computer took on the same trail.
#include "game/device/expeditions/expeditions.h"
#include "game/device/groups/groups.h"
#include "game/rules/cards/backfire.h"
#include "tests/e2e/support/cli.h"
#include "tests/expedition/runs.h"
#include "tests/support/results.h"
#include "tests/window/phone/phone.h"

namespace mythtrail::test {
namespace {

const std::string to_expeditions = "tap camp\ntap to-expeditions\n";

std::string id_of_fighter(fight::Place place) {
  const char* side = place.seat == expedition::own_seat ? "" : "rival-";
  return place.is_hero() ? fmt::format("{}hero", side) : fmt::format("{}monster-{}", side, place.slot + 1);
}

std::string id_in_hand(const fight::State& state, fight::CardId card) {
  if (card == fight::power_id) return "power";
  int number = 1;
  for (const fight::CardId held : state.sides[expedition::own_seat].hand) number += held < card ? 1 : 0;
  return fmt::format("hand-{}", number);
}

std::string taps_for(const fight::Fight& fight, fight::Move move) {
  using Kind = fight::Move::Kind;
  if (move.kind == Kind::end_turn) return "tap end-turn\n";
  if (move.kind == Kind::sacrifice) return "tap sacrifice\n";
  if (move.kind == Kind::attack)
    return fmt::format("tap monster-{}\ntap {}\n", move.slot + 1, id_of_fighter(move.target));
  const std::string card = id_in_hand(fight.state(), move.card);
  if (move.kind == Kind::summon ||
      fight.view(expedition::own_seat).faces[expedition::own_seat][move.card].reach == fight::Reach::caster)
    return fmt::format("tap {}\ntap board\n", card);
  const bool asks = cards::backfires(
      fight.card(expedition::own_seat, move.card), cards::Rules::standard,
      move.target.seat == expedition::own_seat ? cards::Aim::own_side : cards::Aim::rival_side);
  return fmt::format("tap {}\ntap {}\n{}", card, id_of_fighter(move.target), asks ? "tap yes\n" : "");
}

// Takes `run` on along won_run() until it has `steps` steps, and returns the script that does the same.
std::string taps_until(expedition::Run& run, std::size_t steps) {
  std::string script;
  while (run.steps().size() < steps) {
    const expedition::Step step = won_run().steps().at(run.steps().size());
    if (const auto* pick = std::get_if<expedition::Pick>(&step)) {
      script += fmt::format("tap pick-{}\ntap start-fight\n", pick->place + 1);
      if (run.foes().at(run.stage()).boss != nullptr) script += "tap trick-seen\n";
    } else {
      script += taps_for(run.fight(), std::get<fight::Move>(step));
    }
    must(run.take(step));
    if (run.phase() != expedition::Phase::fighting) script += "wait fight-won\nfits\ntap fight-done\n";
  }
  return script;
}

// How many steps won_run() had taken when it had so many wins.
std::size_t steps_to_win(std::size_t wins) {
  expedition::Run run = own_run(won_run().seeds().trail);
  while (run.wins() < wins) must(run.take(won_run().steps().at(run.steps().size())));
  return run.steps().size();
}

device::Device device_of(const Cli& player) {
  return must(device::Device::open(player.home() / "replica.db"));
}

void store_steps(device::Device& device, device::SavedExpedition saved,
                 std::span<const expedition::Step> steps) {
  must(device.replica().write([&](sync::Transaction&) -> Result<> {
    for (const expedition::Step& step : steps) MT_TRY(device::Expeditions(device).take(saved, step));
    return {};
  }));
}

// Stores the first steps of won_run() as the player's own expedition.
expedition::Run store_own_run(const Cli& player, std::size_t steps) {
  device::Device device = device_of(player);
  store_steps(device, must(device::Expeditions(device).begin({}, "ash", won_run().seeds().trail)),
              std::span(won_run().steps()).first(steps));
  return must(device::Expeditions(device).resume({})).value().run;
}

TEST(WindowExpedition, IsWonAndSurvivesARestartInAFight) {
  const Cli mia("Mia");
  Display display;
  expedition::Run run = store_own_run(mia, 0);
  ASSERT_TRUE(display.plays(
      mia.home(), to_expeditions + "tap go-on\ntap to-pick\n" + taps_until(run, steps_to_win(2) + 4)));
  ASSERT_TRUE(display.plays(
      mia.home(), to_expeditions +
                      "expect Fight 3 of 7\ntap go-on\ntap start-fight\nwait end-turn\nabsent hint\n" +
                      taps_until(run, won_run().steps().size()) +
                      fmt::format("wait expedition-won\nexpect {} points\ntap back\nexpect Bosses beaten: 3/",
                                  won_run().points())));
}

TEST_P(OnPhone, AnExpeditionIsBegunAndGivenUp) {
  EXPECT_TRUE(plays(Cli("Mia").home(), to_expeditions + R"(
    fits
    until trophies tap tab-trophies
    fits
    tap boss-scorch
    fits
    tap ok
    until trails tap tab-trails
    tap set-out
    tap hero-marina
    wait expedition
    fits
    tap foe-7
    fits
    tap to-pick
    fits
    tap pick-2
    tap start-fight
    tap give-up
    fits
    tap yes
    wait fight-lost
    fits
    tap fight-done
    wait expedition-lost
    fits
    tap set-out
    tap hero-flint
    wait to-pick)"));
}

TEST_P(OnPhone, AnExpeditionsLastFightsAreShown) {
  const Cli mia("Mia");
  store_own_run(mia, steps_to_win(6));
  ASSERT_TRUE(plays(mia.home(), to_expeditions + R"(
    fits
    tap go-on
    fits
    tap foe-3
    fits
    tap foe-5
    fits
    tap to-pick
    fits
    tap to-pack
    fits
  )"));

  const Cli ben("Ben");
  expedition::Run run = store_own_run(ben, won_run().steps().size() - 1);
  EXPECT_TRUE(plays(ben.home(), to_expeditions + "tap go-on\ntap start-fight\n" +
                                    taps_until(run, won_run().steps().size()) + "wait expedition-won\nfits"));
}

TEST_P(OnPhone, AGroupsTrailHasABoard) {
  const Cli owner("Maximiliane Oberhuber");
  {
    device::Device device = device_of(owner);
    const device::GroupTrail trail{
        must(device::Groups(device).create("Class 4b of the Riverside School")).id};
    const device::SavedExpedition saved = must(device::Expeditions(device).begin(trail, "rowan", 1));
    store_steps(device, saved, expedition::played_out(saved.run, ai::Level::medium(), 1).steps());
  }
  EXPECT_TRUE(plays(owner.home(), to_expeditions + R"(
    fits
    tap group-1
    wait score-1
    fits
    tap set-out
    tap hero-ash
    tap to-pick
    tap pick-1
    tap start-fight
    wait hint
    tap back
    fits
    tap back
    tap new-trail
    fits
    tap yes
    wait earlier-trail
    fits
    tap set-out
    tap hero-ash
    tap back
    wait no-score-1
    fits)"));
}

}  // namespace
}  // namespace mythtrail::test
