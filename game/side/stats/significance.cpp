#include "game/side/stats/significance.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <numeric>

namespace mythtrail::stats {
namespace {

// How often each value occurs.
using Tally = std::map<double, double>;

Tally tally_of(const std::vector<Sample>& groups) {
  Tally tally;
  for (const Sample& group : groups) {
    for (const double value : group) ++tally[value];
  }
  return tally;
}

// The sum of `term(t)` over the size t of each set of equal values.
template <typename Term>
double over_ties(const Tally& tally, Term term) {
  double sum = 0;
  for (const auto& [value, count] : tally) sum += term(count);
  return sum;
}

Result<> check_groups(const std::vector<Sample>& groups) {
  const auto too_small = [](const Sample& group) { return group.size() < smallest_group; };
  if (groups.size() >= 2 && std::ranges::none_of(groups, too_small)) return {};
  return fail(ErrorCode::refused, "Too little data: it takes two groups of at least {}.", smallest_group);
}

Result<> check_spread(const Tally& tally) {
  if (tally.size() > 1) return {};
  return fail(ErrorCode::refused, "All values are the same, so there is nothing to compare.");
}

struct Ranking {
  std::vector<double> sums;  // For each group. Equal values share the mean of their ranks.
  double count = 0;
  double untied = 1;  // The share of the ranks' variance that the ties leave.
};

Result<Ranking> rank(const std::vector<Sample>& groups) {
  MT_TRY(check_groups(groups));
  const Tally tally = tally_of(groups);
  MT_TRY(check_spread(tally));
  Ranking ranking;
  std::map<double, double> ranks;
  for (const auto& [value, count] : tally) {
    ranks[value] = ranking.count + (count + 1) / 2;
    ranking.count += count;
  }
  for (const Sample& group : groups) {
    double& sum = ranking.sums.emplace_back();
    for (const double value : group) sum += ranks[value];
  }
  const auto cubic = [](double t) { return t * t * t - t; };
  ranking.untied = 1 - over_ties(tally, cubic) / cubic(ranking.count);
  return ranking;
}

double both_normal_tails(double z) {
  return std::min(1.0, std::erfc(z / std::numbers::sqrt2));
}

// The upper tail is Q(freedom / 2, x / 2), and Q(a + 1, y) = Q(a, y) + y^a e^-y / a!.
double chi_squared_tail(double x, std::size_t freedom) {
  const double y = std::max(0.0, x / 2);
  const bool odd = freedom % 2 == 1;
  double tail = odd ? std::erfc(std::sqrt(y)) : std::exp(-y);
  for (std::size_t reached = odd ? 1 : 2; reached < freedom; reached += 2) {
    const double a = reached / 2.0;
    tail += std::pow(y, a) * std::exp(-y) / std::tgamma(a + 1);
  }
  return std::min(1.0, tail);
}

int sign_of(double value) {
  return (value > 0) - (value < 0);
}

}  // namespace

Result<Verdict> mann_whitney(const Sample& first, const Sample& second) {
  MT_ASSIGN(const Ranking ranking, rank({first, second}));
  const double m = first.size();
  const double n = second.size();
  const double u = ranking.sums[0] - m * (m + 1) / 2;
  const double deviation = std::sqrt(m * n * (m + n + 1) / 12 * ranking.untied);
  return Verdict{u, both_normal_tails((std::abs(u - m * n / 2) - 0.5) / deviation)};
}

Result<Verdict> kruskal_wallis(const std::vector<Sample>& groups) {
  MT_ASSIGN(const Ranking ranking, rank(groups));
  const double n = ranking.count;
  double spread = 0;
  for (std::size_t i = 0; i < groups.size(); ++i) {
    const double size = groups[i].size();
    spread += size * std::pow(ranking.sums[i] / size - (n + 1) / 2, 2);
  }
  const double h = 12 * spread / (n * (n + 1)) / ranking.untied;
  return Verdict{h, chi_squared_tail(h, groups.size() - 1)};
}

Result<Verdict> chi_squared(const std::vector<Sample>& groups) {
  MT_TRY(check_groups(groups));
  const Tally tally = tally_of(groups);
  MT_TRY(check_spread(tally));
  const double total = over_ties(tally, [](double count) { return count; });
  const std::size_t freedom = (groups.size() - 1) * (tally.size() - 1);

  double statistic = 0;
  std::size_t thin_cells = 0;
  bool nearly_empty = false;
  for (const Sample& group : groups) {
    for (const auto& [category, count] : tally) {
      const double expected = count * group.size() / total;
      const double gap = std::abs(std::ranges::count(group, category) - expected);
      statistic += std::pow(freedom == 1 ? std::max(0.0, gap - 0.5) : gap, 2) / expected;
      thin_cells += expected < 5;
      nearly_empty = nearly_empty || expected < 1;
    }
  }
  if (nearly_empty || 5 * thin_cells > groups.size() * tally.size())
    return fail(ErrorCode::refused, "Too little data: each answer needs about 5 players in each group.");
  return Verdict{statistic, chi_squared_tail(statistic, freedom)};
}

Result<Verdict> kendall_tau_b(const Sample& xs, const Sample& ys) {
  MT_CHECK(xs.size() == ys.size());
  if (xs.size() < fewest_pairs)
    return fail(ErrorCode::refused, "Too little data: it takes at least {} players.", fewest_pairs);
  const Tally x_ties = tally_of({xs});
  const Tally y_ties = tally_of({ys});
  MT_TRY(check_spread(x_ties));
  MT_TRY(check_spread(y_ties));

  double agreement = 0;
  for (std::size_t i = 0; i < xs.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) agreement += sign_of(xs[i] - xs[j]) * sign_of(ys[i] - ys[j]);
  }
  const auto pairs = [](double t) { return t * (t - 1); };
  const auto triples = [](double t) { return t * (t - 1) * (t - 2); };
  const auto spread = [](double t) { return t * (t - 1) * (2 * t + 5); };
  const double n = xs.size();
  const double x_pairs = over_ties(x_ties, pairs);
  const double y_pairs = over_ties(y_ties, pairs);
  const double variance = (spread(n) - over_ties(x_ties, spread) - over_ties(y_ties, spread)) / 18 +
                          over_ties(x_ties, triples) * over_ties(y_ties, triples) / (9 * triples(n)) +
                          x_pairs * y_pairs / (2 * pairs(n));
  return Verdict{2 * agreement / std::sqrt((pairs(n) - x_pairs) * (pairs(n) - y_pairs)),
                 both_normal_tails(std::abs(agreement) / std::sqrt(variance))};
}

std::vector<double> holm(const std::vector<double>& p_values) {
  std::vector<std::size_t> rising(p_values.size());
  std::iota(rising.begin(), rising.end(), 0);
  std::ranges::sort(rising, {}, [&](std::size_t i) { return p_values[i]; });
  std::vector<double> corrected(p_values.size());
  double highest = 0;
  double left = p_values.size();
  for (const std::size_t i : rising) {
    highest = std::max(highest, std::min(1.0, left-- * p_values[i]));
    corrected[i] = highest;
  }
  return corrected;
}

double mean(const Sample& sample) {
  return std::accumulate(sample.begin(), sample.end(), 0.0) / sample.size();
}

}  // namespace mythtrail::stats
