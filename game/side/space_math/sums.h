// The sums of one streak, which grow as it does.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/rng.h"

namespace mythtrail::space_math {

enum class Operation : char { add = '+', subtract = '-', multiply = '*', divide = '/' };

// No answer is longer: the largest is 20 * 20.
inline constexpr int most_digits = 3;

struct Sum {
  int a = 1;
  Operation operation = Operation::add;
  int b = 1;

  // Whole, and not negative.
  [[nodiscard]] int answer() const;
  [[nodiscard]] std::string digits() const { return std::to_string(answer()); }

  bool operator==(const Sum&) const = default;
};

// The largest operands of a level. The first is never below the second.
struct Bounds {
  int first = 0;
  int second = 0;

  bool operator==(const Bounds&) const = default;
};

[[nodiscard]] Bounds bounds_after(int wins);

// Deals the four operations in a random order, again and again.
class SumBag {
 public:
  explicit SumBag(Rng rng) : rng_(rng) {}

  Sum draw(Bounds bounds);

 private:
  Rng rng_;
  std::vector<Operation> left_;
};

}  // namespace mythtrail::space_math
