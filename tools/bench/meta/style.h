// The styles of deck. The search keeps the best of each, as MAP-Elites does (Mouret and Clune, 2015).
#pragma once

#include <string>
#include <vector>

#include "tools/bench/meta/pool.h"

namespace mythtrail::bench::meta {

struct Style {
  enum class Theme : std::uint8_t {
    tribe,   // At least half of the cards are of `tribe`.
    spells,  // At least half are spells.
    mixed,   // No tribe has more than a third.
  };
  // By the mean price: up to 3 stars, up to 4, and more.
  enum class Pace : std::uint8_t { quick, steady, slow };

  Theme theme{};
  cards::Tribe tribe{};
  Pace pace{};

  [[nodiscard]] std::string theme_name() const;
  [[nodiscard]] std::string name() const;

  // How far `lineup` is from having this style, or 0.
  [[nodiscard]] int distance(const Lineup& lineup, const Pool& pool) const;
  // A legal deck of this style, by chance.
  [[nodiscard]] Lineup any_lineup(const Pool& pool, Rng& rng) const;
};

[[nodiscard]] std::vector<Style> styles_under(cards::Rules rules);

}  // namespace mythtrail::bench::meta
