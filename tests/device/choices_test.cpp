// What a player's typing and switches come to.
#include <gtest/gtest.h>

#include "game/device/duels/turn_timer.h"
#include "game/device/session/typed_relay.h"

namespace mythtrail::device {
namespace {

TEST(TypedRelay, WhatFollowsTheAddressIsTheToken) {
  const AddRelay relay = typed_relay("  localhost:7000   open sesame ");
  EXPECT_EQ(relay.address, "localhost:7000");
  EXPECT_EQ(relay.token, "open sesame");
  EXPECT_EQ(typed_relay("localhost:7000 ").token, "");
  EXPECT_EQ(typed_relay(" ").address, "");
}

TEST(TurnTimer, AnyTimerTurnsOffAndComesBackAsAMinute) {
  DuelOptions terms{.turn_time = longest_turn_time};
  toggle_turn_timer(terms);
  EXPECT_EQ(terms.turn_time.count(), 0);
  toggle_turn_timer(terms);
  EXPECT_EQ(terms.turn_time.count(), 60);
}

}  // namespace
}  // namespace mythtrail::device
