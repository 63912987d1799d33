#include "base/rng.h"
#include "client/paint/map/labels.h"
#include "game/rules/map/town.h"
#include "tests/map/survey.h"

namespace mythtrail::test {
namespace {

map::Drawing small_drawing() {
  return {box_within(100),
          "Us",
          {{.kind = map::Kind::street,
            .level = map::Level::bridge,
            .zoom = 13,
            .name = "Brücke",
            .lines = {{{5, 6}, {9, 2}}}},
           {.kind = map::Kind::water, .lines = {{{0, 0}, {map::world_units, 0}, {7, map::world_units}}}}}};
}

TEST(MapFile, AnyViewHoldsExactlyTheFeaturesThatTouchIt) {
  const map::Drawing town = map::invented_town(surveyed({}));
  const map::Map map = must(map::Map::open(must(map::pack(town))));
  EXPECT_EQ(map.bounds(), town.bounds);
  Rng rng(3);
  for (int round = 0; round < 20; ++round) {
    const map::Spot spot =
        map::spot_of(surveyed({1.0 * rng.between(-500, 500), 1.0 * rng.between(-500, 500)}));
    const map::Box view = map::Box{spot, spot}.grown(rng.between(1, 150));
    const int zoom = rng.between(12, 19);
    auto expected = town.features;
    std::erase_if(expected, [&](const map::Feature& feature) {
      return feature.zoom > zoom || map::box_of(feature.lines).overlap(view).empty();
    });
    EXPECT_TRUE(std::ranges::is_permutation(must(map.features(view, zoom)), expected)) << round;
  }
}

TEST(MapFile, EveryCutIsNamedAndNoChangedByteGivesAnotherMap) {
  const Bytes file = must(map::pack(small_drawing()));
  const map::Box world{{0, 0}, {map::world_units, map::world_units}};
  const auto features_of = [&](const Bytes& bytes) {
    return map::Map::open(bytes).and_then([&](const map::Map& map) { return map.features(world, 20); });
  };
  const auto whole = must(features_of(file));
  EXPECT_TRUE(std::ranges::is_permutation(whole, small_drawing().features));
  for (std::size_t at = 0; at < file.size(); ++at) {
    EXPECT_TRUE(fails(map::Map::open(file.substr(0, at)), ErrorCode::damaged, "cut off")) << at;
    Bytes changed = file;
    changed[at] ^= 1;
    EXPECT_EQ(features_of(changed).value_or(whole), whole) << at;
  }
  Bytes newer = file;
  newer[8] = 2;
  EXPECT_TRUE(fails(map::Map::open(newer), ErrorCode::too_new, "newer Mythtrail"));
  EXPECT_TRUE(fails(map::Map::open("<osm/>"), ErrorCode::invalid, "map import"));
}

TEST(MapFile, KindsOfALaterVersionArePassedOverAndMonotonyStillOpens) {
  map::Drawing drawing = small_drawing();
  drawing.features.resize(5000, {.kind = static_cast<map::Kind>(250), .lines = {{{5, 6}}}});
  const map::Map map = must(map::Map::open(must(map::pack(drawing))));
  EXPECT_EQ(must(map.features({{0, 0}, {10, 10}}, 20)).size(), 2);
}

TEST(MapLabels, StayUprightAndApartHoweverTheMapIsTurned) {
  const map::Drawing town = map::invented_town(surveyed({}));
  const paint::Sheet sheet(town.bounds, 17);
  const paint::Labels labels = paint::find_labels(sheet, paint::Rect::around({}, 900), town.features, 1);
  for (int degrees = 0; degrees < 360; degrees += 37) {
    const auto placed = paint::place_labels(labels, degrees);
    EXPECT_GT(placed.size(), 12);
    // Painted one by one, no two share a pixel.
    const paint::Image page(1500, 1500);
    const std::span<std::uint32_t> pixels = page.pixels();
    paint::Canvas canvas(page);
    for (const paint::PlacedLabel& name : placed) {
      EXPECT_LE(std::abs(name.rotation), 90);
      const paint::Image& letters = *name.picture();
      const paint::Point at =
          paint::Point{750, 750 + name.label->drop} + paint::turned(name.label->at, degrees);
      const std::span<std::uint32_t> ink = letters.pixels();
      int shared = 0;
      for (int i = 0; i < std::ssize(ink); i += 3) {
        if (ink[i] >> 24 < 128) continue;
        const auto [y, x] = std::div(i, letters.width());
        const paint::Point on =
            at + paint::turned({x - letters.width() / 2.0, y - letters.height() / 2.0}, name.rotation);
        shared += pixels[static_cast<int>(on.y) * 1500 + static_cast<int>(on.x)] != 0 ? 1 : 0;
      }
      EXPECT_EQ(shared, 0) << name.label->text << " at " << degrees;
      canvas.transformed(at, name.rotation, 1, [&] {
        canvas.image(letters, paint::Rect::around({}, {1.0 * letters.width(), 1.0 * letters.height()}));
      });
    }
  }
}

}  // namespace
}  // namespace mythtrail::test
