#include <gtest/gtest.h>

#include "base/bytes.h"
#include "base/rng.h"
#include "base/text.h"

namespace mythtrail {
namespace {

TEST(Rng, GivesThePublishedSplitMix64Sequence) {
  Rng rng(0);
  EXPECT_EQ(rng.next(), 0xE220A8397B1DCDAF);
  EXPECT_EQ(rng.next(), 0x6E789E6AA1B965F4);
}

TEST(Hex, GoesBothWays) {
  EXPECT_EQ(to_hex(Bytes("\x00\xff\x10", 3)), "00ff10");
  EXPECT_EQ(from_hex("00FF10"), Bytes("\x00\xff\x10", 3));
  EXPECT_FALSE(from_hex("0g"));
  EXPECT_FALSE(from_hex("abc"));
}

TEST(Text, FoldingIgnoresCaseSpacesAndComposition) {
  EXPECT_EQ(folded("  Große \t MU\u0308HLE\r\n"), folded("grosse mühle"));
  EXPECT_NE(folded("Mühle"), folded("Muhle"));
  EXPECT_EQ(folded(""), "");
}

TEST(Text, TerminalControlsAndBrokenBytesAreNotPrinted) {
  EXPECT_EQ(printable("a\x1b[2J\xff\u009b\nü"), "a\uFFFD[2J\uFFFD\uFFFD\nü");
  EXPECT_FALSE(is_utf8("caf\xe9"));
  EXPECT_TRUE(is_utf8("café"));
}

}  // namespace
}  // namespace mythtrail
