#include "base/addresses.h"

#include <gtest/gtest.h>

namespace mythtrail::test {
namespace {

TEST(Addresses, ShowTheirHostUnlessItIsInDoubt) {
  EXPECT_EQ(origin_of("tcp://cam:554"), "tcp://cam:554");
  EXPECT_EQ(origin_of("rtsp://mia:a@b:c@cam/key"), "rtsp://cam/…");
  EXPECT_EQ(origin_of("http://mia:a@[::1]:80?pwd=b"), "http://[::1]:80/…");
  EXPECT_EQ(origin_of("rtsp://mia:12/34@cam"), "rtsp://…");
  EXPECT_EQ(origin_of("rtsp://mia:plum"), "rtsp://…");
  EXPECT_EQ(origin_of("http://cam&pwd=plum"), "http://…");
}

TEST(Addresses, WhatHasNoSignOfAPasswordIsShownWhole) {
  for (const char* typed : {"", "/hall/me@home 10:30.mp4", "https://example.org/tower.png"})
    EXPECT_EQ(without_password(typed), typed);
  EXPECT_EQ(without_password("mia:plum@cam"), "mia…");
  EXPECT_EQ(hiding_password_of("a=b", "Not a=b."), "Not a=b.");
  EXPECT_EQ(hiding_password_of("tcp://a:b@c", "tcp://a:b@c or tcp://a:b@c."), "tcp://c or tcp://c.");
}

}  // namespace
}  // namespace mythtrail::test
