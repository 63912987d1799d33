#include "client/paint/art.h"

#include <gtest/gtest.h>

#include "game/posix/installation/installed_assets.h"
#include "tests/support/scratch.h"

namespace mythtrail::paint {
namespace {

TEST(InstalledAssets, GivesTheFilesOfItsFolderAndNoOthers) {
  const test::Scratch share;
  share.write("mythtrail/art/bell.sound", "ding");
  const std::string outside = share.write("other", "secret");
  const posix::InstalledAssets assets(share / "mythtrail");
  EXPECT_EQ(assets.read("art/bell.sound"), "ding");
  for (const char* name : {"art/gong.sound", "art", "", "../other", "art/../../other", outside.c_str()})
    EXPECT_EQ(assets.read(name), std::nullopt) << name;
}

TEST(Art, ComesFromTheAssetsAndIsAnEmblemWhereTheyFail) {
  const auto dragon = [] {
    const Image image(40, 40);
    Canvas canvas(image);
    draw_art(canvas, "dragon", {0, 0, 40, 40});
    return std::vector(image.pixels().begin(), image.pixels().end());
  };
  const auto emblem = dragon();
  const test::Scratch folder;
  use_art(std::make_shared<posix::InstalledAssets>(folder.path()));
  EXPECT_EQ(dragon(), emblem);
  folder.write("art/dragon.jpg", "damaged");
  EXPECT_EQ(dragon(), emblem);
  folder.write("art/dragon.jpg", encode_jpeg(Image(8, 8), 90));
  EXPECT_EQ(std::ranges::count(dragon(), 0xFF000000), 40 * 40);
  use_art(nullptr);
}

}  // namespace
}  // namespace mythtrail::paint
