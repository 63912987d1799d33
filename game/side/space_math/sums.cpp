#include "game/side/space_math/sums.h"

#include <algorithm>

namespace mythtrail::space_math {
namespace {

Sum larger_first(Operation operation, int least, Bounds bounds, Rng& rng) {
  const int first = rng.between(least, bounds.first);
  const int second = rng.between(least, bounds.second);
  return {std::max(first, second), operation, std::min(first, second)};
}

// A number whose proper divisors are all out of bounds is drawn again, as a prime is. There is always 4 / 2.
Sum division(Bounds bounds, Rng& rng) {
  for (;;) {
    const int dividend = rng.between(4, bounds.first);
    std::vector<int> divisors;
    for (int divisor = 2; divisor < dividend && divisor <= bounds.second; ++divisor) {
      if (dividend % divisor == 0) divisors.push_back(divisor);
    }
    if (!divisors.empty()) return {dividend, Operation::divide, divisors[rng.below(divisors.size())]};
  }
}

int factor_bound(int bound) {
  return std::max(5, (bound + 4) / 5);
}

}  // namespace

int Sum::answer() const {
  switch (operation) {
    case Operation::add:
      return a + b;
    case Operation::subtract:
      return a - b;
    case Operation::multiply:
      return a * b;
    case Operation::divide:
      break;
  }
  return a / b;
}

Bounds bounds_after(int wins) {
  const auto raised = [](int times) { return std::min(100, 5 + 10 * times); };
  return {raised((wins + 1) / 2), raised(wins / 2)};
}

Sum SumBag::draw(Bounds bounds) {
  if (left_.empty()) {
    left_ = {Operation::add, Operation::subtract, Operation::multiply, Operation::divide};
    rng_.shuffle(left_);
  }
  const Operation operation = left_.back();
  left_.pop_back();
  if (operation == Operation::divide) return division(bounds, rng_);
  if (operation != Operation::multiply) return larger_first(operation, 1, bounds, rng_);
  return larger_first(operation, 2, {factor_bound(bounds.first), factor_bound(bounds.second)}, rng_);
}

}  // namespace mythtrail::space_math
