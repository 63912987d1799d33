#include "client/atlas/tile_painter.h"

#include <set>

#include "game/posix/thread_jobs.h"
#include "game/rules/map/town.h"
#include "tests/support/results.h"

namespace mythtrail::atlas {
namespace {

using test::must;

TEST(TilePainter, TwoPaintersPaintTheSameWhileTheirWishesKeepChanging) {
  const map::Map town = must(map::Map::open(must(map::pack(map::invented_town({47, 15})))));
  std::vector<TileId> wanted;
  for (const int column : {-1, 0}) {
    for (const int row : {-1, 0}) wanted.push_back({.zoom = 16, .column = column, .row = row});
  }
  const posix::Poller poller;
  posix::ThreadJobs jobs(poller);
  std::array<TilePainter, 2> painters{TilePainter(town, jobs), TilePainter(town, jobs)};
  std::array<std::map<TileId, Tile>, 2> painted;
  while (painted[0].size() + painted[1].size() < 2 * wanted.size()) {
    std::ranges::rotate(wanted, wanted.begin() + 1);
    for (std::size_t which = 0; which < painters.size(); ++which) {
      for (auto& [id, tile] : painters[which].take_painted())
        ASSERT_TRUE(painted[which].emplace(id, must(std::move(tile))).second) << "it was painted twice";
      std::vector<TileId> missing = wanted;
      std::erase_if(missing, [&](const TileId& id) { return painted[which].contains(id); });
      painters[which].want(missing);
    }
    poller.wait(std::chrono::milliseconds(5));
    must(jobs.deliver());
  }
  for (const auto& [id, tile] : painted[0]) {
    const std::span pixels = tile.picture->pixels();
    EXPECT_GT(std::set(pixels.begin(), pixels.end()).size(), 10U);
    EXPECT_TRUE(std::ranges::equal(pixels, painted[1].at(id).picture->pixels()));
    EXPECT_EQ(tile.labels.size(), painted[1].at(id).labels.size());
  }
}

}  // namespace
}  // namespace mythtrail::atlas
