// What kinds of level the generator makes, and how often.
#pragma once

#include <string_view>
#include <vector>

#include "game/side/space_math/streak.h"

namespace mythtrail::space_math {

struct Traits {
  int streak = 0;
  int boxes = 0;
  int aliens = 0;
  int shots = 0;  // These two are the solver's.
  int steps = 0;
};

struct Trait {
  std::string_view key;
  std::string_view meaning;
  int Traits::*value;
};

inline constexpr std::array<Trait, 5> all_traits{{
    {"boxes", "Boxes", &Traits::boxes},
    {"steps", "Steps of the solver's way", &Traits::steps},
    {"aliens", "Hidden aliens", &Traits::aliens},
    {"shots", "Shots of the solver", &Traits::shots},
    {"streak", "Wins in a row", &Traits::streak},
}};

// So many levels, going through the streaks from 0 to `longest_streak` again and again, each for a sum such
// as a player would meet there.
[[nodiscard]] std::vector<Traits> sample_levels(Levels levels, int count, int longest_streak,
                                                std::uint64_t seed);

}  // namespace mythtrail::space_math
