#include <gmock/gmock.h>

#include "base/rng.h"
#include "client/paint/image.h"
#include "game/authoring/metadata/pictures.h"
#include "tests/media/tagged_pictures.h"
#include "tests/support/results.h"

namespace mythtrail::test {
namespace {

using metadata::strip_picture;

std::pair<int, std::vector<std::uint32_t>> as_shown(ByteView file) {
  const paint::Image image = must(paint::Image::decode(file));
  return {image.width(), {image.pixels().begin(), image.pixels().end()}};
}

TEST(PictureMetadata, GoesAndLeavesTheVeryFileThatHadNone) {
  for (const auto& [tagged, plain] : {std::pair(tagged_jpeg(), plain_picture("jpg")),
                                      {tagged_png(), plain_picture("png")},
                                      {tagged_gif(), plain_gif()}}) {
    EXPECT_EQ(must(strip_picture(tagged)), plain);
    EXPECT_EQ(must(strip_picture(plain)), plain);
  }
}

TEST(PictureMetadata, APhotoStaysTheSameWayUp) {
  for (int orientation = 2; orientation <= 8; ++orientation) {
    for (const bool little_endian : {false, true}) {
      const Bytes tagged = tagged_jpeg(orientation, little_endian);
      const Bytes stripped = must(strip_picture(tagged));
      EXPECT_EQ(stripped.find(secret), Bytes::npos);
      EXPECT_EQ(as_shown(stripped), as_shown(tagged));
      EXPECT_NE(as_shown(stripped), as_shown(plain_picture("jpg")));
      EXPECT_EQ(must(strip_picture(stripped)), stripped);
    }
  }
  const Bytes only_turned = *from_hex("4d4d002a00000008000101120003000000010006000000000000");
  EXPECT_EQ(must(strip_picture(plain_picture("png").insert(33, chunk("eXIf", exif_data(6, true))))),
            plain_picture("png").insert(33, chunk("eXIf", only_turned)));
}

TEST(PictureMetadata, GoesFromBetweenScansWhoseOwnMarksStay) {
  const Bytes start = "\xFF\xD8" + segment(0xEE, *from_hex("41646f626500640000000002"));
  const Bytes scan = segment(0xDA, "head") + *from_hex("12ff00e1ffd034ffd756");
  EXPECT_EQ(must(strip_picture(start + scan + segment(0xE1, secret) + scan + "\xFF\xD9")),
            start + scan + scan + "\xFF\xD9");
}

TEST(PictureMetadata, WhatCannotBeTakenApartIsRefused) {
  for (const Bytes& file :
       {Bytes(), "RIFF....WEBP" + secret, tagged_jpeg().substr(0, 90), tagged_png().substr(0, 60),
        tagged_gif().substr(0, 30), plain_picture("png").insert(8, chunk("CgBI", secret)),
        plain_gif().insert(19, secret)})
    EXPECT_TRUE(fails(strip_picture(file), ErrorCode::invalid, "not a whole PNG, JPEG or GIF"));
}

TEST(PictureMetadata, WhateverIsLeftOfADamagedFileLosesNothingMore) {
  Rng rng(1);
  int accepted = 0;
  for (const Bytes& whole : {tagged_jpeg(6), tagged_png(), tagged_gif()}) {
    for (int round = 0; round < 2000; ++round) {
      Bytes file = whole;
      for (int damage = 0; damage < 3; ++damage)
        file[rng.below(file.size())] = static_cast<char>(rng.below(256));
      if (round % 4 == 0) file.resize(rng.below(file.size()));
      const Result<Bytes> stripped = strip_picture(file);
      if (!stripped) continue;
      ++accepted;
      ASSERT_EQ(must(strip_picture(*stripped)), *stripped) << round;
    }
  }
  EXPECT_GT(accepted, 2000);
}

}  // namespace
}  // namespace mythtrail::test
