// The expected values are SciPy 1.10.1's, as reference.py prints them.
#include "game/side/stats/significance.h"
#include "tests/support/results.h"

namespace mythtrail::stats {
namespace {

const Sample a{5, 4, 4, 3, 5, 5, 2, 4, 4, 3, 5, 4};
const Sample b{3, 2, 4, 3, 3, 1, 4, 2, 5, 3, 2, 3, 3};
const Sample c{1, 2, 2, 3, 1, 4, 2};
const Sample d{2.5, 4, 4, 1, 3, 2.5};
const Sample e{3, 3, 5, 1, 2};
const Sample x{1, 1, 2, 2, 2, 3, 3, 4, 4, 4, 5, 5};

::testing::AssertionResult gives(const Result<Verdict>& result, double statistic, double p) {
  const Verdict verdict = test::must(result);
  if (std::abs(verdict.statistic - statistic) < 1e-12 && std::abs(verdict.p - p) < 1e-12)
    return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << "it gave " << verdict.statistic << " and p = " << verdict.p;
}

Result<Verdict> chi_squared_of(const std::vector<std::vector<int>>& table) {
  std::vector<Sample> groups;
  for (const auto& counts : table) {
    Sample& group = groups.emplace_back();
    for (std::size_t category = 0; category < counts.size(); ++category)
      group.insert(group.end(), counts[category], category);
  }
  return chi_squared(groups);
}

TEST(Significance, MannWhitneyAgreesWithSciPy) {
  EXPECT_TRUE(gives(mann_whitney(a, b), 121.5, 0.0155494764982967));
  EXPECT_TRUE(gives(mann_whitney(c, a), 9, 0.00477223908140942));
  EXPECT_TRUE(gives(mann_whitney(a, a), 72, 1));
}

TEST(Significance, KruskalWallisAgreesWithSciPy) {
  EXPECT_TRUE(gives(kruskal_wallis({a, b}), 5.9900284900285, 0.0143869700072724));
  EXPECT_TRUE(gives(kruskal_wallis({a, b, c}), 11.0303693068339, 0.00402518400585178));
  EXPECT_TRUE(gives(kruskal_wallis({a, b, c, d}), 11.7799255367044, 0.00817635197851713));
  EXPECT_TRUE(gives(kruskal_wallis({a, b, c, d, e}), 11.7991713731617, 0.0189088668353403));
}

TEST(Significance, ChiSquaredAgreesWithSciPy) {
  EXPECT_TRUE(gives(chi_squared_of({{14, 6}, {7, 12}}), 3.07955827067669, 0.0792820559158729));
  EXPECT_TRUE(gives(chi_squared_of({{10, 10}, {10, 11}}), 0, 1));
  EXPECT_TRUE(gives(chi_squared_of({{4, 9, 17}, {11, 10, 8}}), 6.54422907844323, 0.037926145903207));
  EXPECT_TRUE(gives(chi_squared_of({{9, 7, 12, 5}, {6, 14, 6, 9}, {12, 5, 8, 11}}), 11.3821375661376,
                    0.0772600451186636));
}

TEST(Significance, KendallAgreesWithSciPy) {
  EXPECT_TRUE(gives(kendall_tau_b(a, x), -0.0567656724456447, 0.822286284617038));
  EXPECT_TRUE(gives(kendall_tau_b(x, {5, 5, 5, 5, 4, 4, 4, 4, 4, 3, 3, 2}), -0.832563195869456,
                    0.000986979800089458));
  EXPECT_TRUE(gives(kendall_tau_b(a, {b.begin(), b.begin() + 12}), -0.396214425875164, 0.124016681688101));
}

TEST(Significance, TooLittleDataGetsAMessage) {
  const Sample four{1, 2, 3, 4};
  for (const auto& result :
       {mann_whitney(a, four), mann_whitney({}, {}), kruskal_wallis({a}), kruskal_wallis({a, b, four}),
        kendall_tau_b(c, c), chi_squared({a, {}}), chi_squared_of({{8, 2}, {5, 4}})})
    EXPECT_TRUE(test::fails(result, ErrorCode::refused, "Too little data"));
  const Sample same(12, 3.0);
  for (const auto& result : {mann_whitney(same, same), kruskal_wallis({same, same}), kendall_tau_b(a, same),
                             chi_squared({same, same})})
    EXPECT_TRUE(test::fails(result, ErrorCode::refused, "All values are the same"));
}

TEST(Significance, HolmMultipliesByTheTestsLeftAndKeepsTheOrder) {
  EXPECT_EQ(holm({0.125, 0.75, 0.03125, 0.15625}), (Sample{0.375, 0.75, 0.125, 0.375}));
  EXPECT_EQ(holm({0.75, 0.625}), (Sample{1, 1}));
}

}  // namespace
}  // namespace mythtrail::stats
