#include "game/rules/progress/wanderers.h"

#include <algorithm>

#include "base/rng.h"
#include "game/rules/cards/catalog.h"

namespace mythtrail::progress {
namespace {

constexpr std::int64_t microdegrees = 1'000'000;
constexpr std::int64_t row_count = 20'000;  // From pole to pole, a kilometre each.
constexpr std::int64_t row_height = 180 * microdegrees / row_count;
constexpr double widest_cell_metres = 2'000;  // From corner to corner, at a pole.

// Twice row_count times the cosine of the row's latitude, by Bhaskara's fraction in place of std::cos, whose
// last digit differs between platforms.
std::int64_t cells_in_row(std::int64_t row) {
  constexpr std::int64_t half_turn = 2 * row_count;
  const std::int64_t latitude = 2 * row + 1 - row_count;
  return half_turn * (half_turn * half_turn - 4 * latitude * latitude) /
         (half_turn * half_turn + latitude * latitude);
}

ai::Level drawn_level(Rng& rng, bool is_first) {
  if (!is_first && rng.one_in(4)) return ai::Level::hard();
  return rng.one_in(3) ? ai::Level::medium() : ai::Level::easy();
}

// The one who comes after `beaten` others.
Wanderer wanderer_of(std::int64_t row, std::int64_t column, int beaten) {
  const std::string id = fmt::format("{}/{}/{}", row, column, beaten);
  Rng rng = Rng::from(id);
  const std::int64_t width = 360 * microdegrees / cells_in_row(row);
  const std::int64_t north = row * row_height + rng.below(row_height);
  const std::int64_t east = column * 360 * microdegrees / cells_in_row(row) + rng.below(width);
  const auto& decks = cards::enemy_decks();
  const std::string& deck = decks[rng.below(decks.size())].id;
  return {.id = id,
          .at = {static_cast<double>(north - 90 * microdegrees) / microdegrees,
                 static_cast<double>(east - 180 * microdegrees) / microdegrees},
          .deck = deck,
          .level = drawn_level(rng, beaten == 0)};
}

}  // namespace

std::vector<Wanderer> wanderers_near(geo::Point centre, double metres,
                                     const std::function<bool(const Wanderer&)>& is_beaten) {
  if (!geo::on_earth(centre) || !(metres >= 0)) return {};
  metres = std::min(metres, wanderer_horizon_metres);

  const auto rows_away = static_cast<std::int64_t>(metres / 990) + 1;
  // Near a pole the rows curl up, and a straight line crosses more cells than its length suggests.
  const std::int64_t columns_away = 4 * rows_away;
  const auto centre_row = static_cast<std::int64_t>((centre.lat + 90) / 180 * row_count);

  std::vector<std::pair<double, Wanderer>> found;
  for (std::int64_t row = std::max<std::int64_t>(centre_row - rows_away, 0);
       row <= std::min(centre_row + rows_away, row_count - 1); ++row) {
    const std::int64_t cells = cells_in_row(row);
    const auto first = static_cast<std::int64_t>((centre.lon + 180) / 360 * cells) - columns_away;
    for (std::int64_t step = 0; step < std::min(cells, 2 * columns_away + 1); ++step) {
      const std::int64_t column = ((first + step) % cells + cells) % cells;
      Wanderer wanderer = wanderer_of(row, column, 0);
      if (geo::metres_between(centre, wanderer.at) > metres + widest_cell_metres) continue;
      for (int beaten = 1; is_beaten(wanderer); ++beaten) wanderer = wanderer_of(row, column, beaten);
      const double away = geo::metres_between(centre, wanderer.at);
      if (away <= metres) found.emplace_back(away, std::move(wanderer));
    }
  }
  std::ranges::sort(found, {}, &std::pair<double, Wanderer>::first);

  std::vector<Wanderer> nearest_first;
  nearest_first.reserve(found.size());
  for (auto& entry : found) nearest_first.push_back(std::move(entry.second));
  return nearest_first;
}

}  // namespace mythtrail::progress
