"""Prints the values that stats_test.cpp expects. Run it with Debian's python3-scipy."""
import scipy
from scipy import stats

a = [5, 4, 4, 3, 5, 5, 2, 4, 4, 3, 5, 4]
b = [3, 2, 4, 3, 3, 1, 4, 2, 5, 3, 2, 3, 3]
c = [1, 2, 2, 3, 1, 4, 2]
d = [2.5, 4, 4, 1, 3, 2.5]
e = [3, 3, 5, 1, 2]
x = [1, 1, 2, 2, 2, 3, 3, 4, 4, 4, 5, 5]

print("SciPy", scipy.__version__)
for name, result in {
    "U a b": stats.mannwhitneyu(a, b, method="asymptotic"),
    "U c a": stats.mannwhitneyu(c, a, method="asymptotic"),
    "U a a": stats.mannwhitneyu(a, a, method="asymptotic"),
    "H a b": stats.kruskal(a, b),
    "H a b c": stats.kruskal(a, b, c),
    "H a b c d": stats.kruskal(a, b, c, d),
    "H a b c d e": stats.kruskal(a, b, c, d, e),
    "chi 2x2": stats.chi2_contingency([[14, 6], [7, 12]]),
    "chi 2x2 even": stats.chi2_contingency([[10, 10], [10, 11]]),
    "chi 2x3": stats.chi2_contingency([[4, 9, 17], [11, 10, 8]]),
    "chi 3x4": stats.chi2_contingency([[9, 7, 12, 5], [6, 14, 6, 9], [12, 5, 8, 11]]),
    "tau a x": stats.kendalltau(a, x, method="asymptotic"),
    "tau x sorted a": stats.kendalltau(x, sorted(a, reverse=True), method="asymptotic"),
    "tau a b": stats.kendalltau(a, b[:12], method="asymptotic"),
}.items():
    print(f"{name}: {result[0]:.15g}, {result[1]:.15g}")
