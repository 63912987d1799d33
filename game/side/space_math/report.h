// What a study found. Only its owner's device works this out, so it may use floating point.
#pragma once

#include <span>

#include "game/side/space_math/study.h"
#include "game/side/stats/significance.h"

namespace mythtrail::space_math {

// A column of the report, by its key: a measure of play, "curiosity" for the mean of the seven statements, or
// an item of the survey. A score is that of a whole streak, and mean shots and seconds are per level.
using Variable = std::string_view;

inline constexpr std::array<Variable, 8> measures{"mean_score",   "best_score",    "mean_shots",
                                                  "mean_seconds", "total_seconds", "longest_streak",
                                                  "levels",       "wins"};

[[nodiscard]] std::span<const Variable> variables();
// Empty if the participant has not played, or not answered.
[[nodiscard]] std::optional<double> value_of(const Participant& participant, Variable variable);

enum class Test : std::uint8_t { mann_whitney, chi_squared, kruskal_wallis, kendall };

struct Finding {
  Test test{};
  Variable variable;
  Variable against;  // "arm", or another variable.
  int players = 0;   // Whose values went into it.
  // Of the fixed and the generated arm, where they are compared and have values.
  std::array<std::optional<double>, 2> means;
  Result<stats::Verdict> verdict;
  // Its p-value after Holm's correction for the other findings of its section.
  std::optional<double> holm;
};

struct Report {
  std::vector<Finding> arms;
  std::vector<Finding> stages;  // A stage with too few players is left out.
  std::vector<Finding> ratings;
};

[[nodiscard]] Report analyse(const std::vector<Participant>& participants);

// Its statistic and p-values, or why there are none.
[[nodiscard]] std::string result_of(const Finding& finding);

[[nodiscard]] std::string_view name_of(Levels arm);
[[nodiscard]] std::string_view name_of(Test test);

}  // namespace mythtrail::space_math
