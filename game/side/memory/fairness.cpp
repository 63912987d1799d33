#include "game/side/memory/fairness.h"

#include <algorithm>
#include <cstdlib>

namespace mythtrail::memory {
namespace {

struct Tier {
  Handicap weaker;
  Handicap stronger;
};

constexpr Handicap blind{.blind = true};
constexpr Handicap blind_and_hurried{.blind = true, .hurried = true};

// One for each `least_gap` points between the skills.
constexpr std::array<Tier, 5> tiers{{
    {},
    {{.preview = true}},
    {{.candidates = 4}},
    {{.preview = true, .candidates = 4}, blind},
    {{.candidates = 2}, blind_and_hurried},
}};

constexpr int skill_of_a_newcomer = 50;
// For the skills 0, 10 and so on to 100. Simulated pairs clear the table within these about four times in
// five.
constexpr std::array turns_by_skill{120, 120, 120, 72, 48, 36, 29, 24, 21, 19, 17};

}  // namespace

BySeat<Handicap> handicaps(Fairness fairness, const BySeat<Skill>& skills) {
  if (fairness == Fairness::normal) return {{blind, blind}};
  if (fairness == Fairness::hard) return {{blind_and_hurried, blind_and_hurried}};
  const auto& [a, b] = skills.both;
  if (fairness == Fairness::easy || !a || !b) return {};
  const Tier& tier = tiers[std::min<std::size_t>(std::abs(*a - *b) / least_gap, tiers.size() - 1)];
  if (*a < *b) return {{tier.weaker, tier.stronger}};
  return {{tier.stronger, tier.weaker}};
}

int turns_allowed(const BySeat<Skill>& skills) {
  const int skill =
      (skills[Seat::a].value_or(skill_of_a_newcomer) + skills[Seat::b].value_or(skill_of_a_newcomer)) / 2;
  const int below = turns_by_skill.at(skill / 10);
  const int above = turns_by_skill.at((skill + 9) / 10);
  return below + (above - below) * (skill % 10) / 10;
}

}  // namespace mythtrail::memory
