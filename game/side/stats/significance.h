// Four tests of significance that assume no distribution. Each allows for ties, and gives a two-sided p-value
// from the large-sample approximation. With too few values for that, or none that differ, it fails and says
// so.
#pragma once

#include <vector>

#include "base/result.h"

namespace mythtrail::stats {

using Sample = std::vector<double>;

inline constexpr std::size_t smallest_group = 5;
inline constexpr std::size_t fewest_pairs = 10;

struct Verdict {
  double statistic = 0;
  double p = 1;
};

// U of the first sample. The p-value has the continuity correction.
[[nodiscard]] Result<Verdict> mann_whitney(const Sample& first, const Sample& second);

// H, of two or more groups.
[[nodiscard]] Result<Verdict> kruskal_wallis(const std::vector<Sample>& groups);

// Pearson's test of whether the groups choose alike, where each distinct value is a category. Two groups and
// two categories get Yates's correction. By Cochran's rule, no expected count may be below 1, and at most a
// fifth of them below 5.
[[nodiscard]] Result<Verdict> chi_squared(const std::vector<Sample>& groups);

// Of the pairs (xs[i], ys[i]).
[[nodiscard]] Result<Verdict> kendall_tau_b(const Sample& xs, const Sample& ys);

// The p-values of a family of tests after Holm's correction, in the same order.
[[nodiscard]] std::vector<double> holm(const std::vector<double>& p_values);

// Of at least one value.
[[nodiscard]] double mean(const Sample& sample);

}  // namespace mythtrail::stats
