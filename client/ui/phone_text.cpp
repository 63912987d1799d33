#include "client/ui/phone_text.h"

#include <algorithm>
#include <array>

namespace mythtrail::ui {
namespace {

using SizeSteps = std::array<double, 6>;
constexpr SizeSteps tablet_sizes{12, 18, 20, 24, 30, 60};
constexpr SizeSteps phone_sizes{least_text_size, 14, 16, 18, 22, 44};

// Along straight lines between the steps, and on along the last.
double converted(double size, const SizeSteps& from, const SizeSteps& to) {
  const auto step = std::lower_bound(from.begin() + 1, from.end() - 1, size) - from.begin();
  const double share = (size - from[step - 1]) / (from[step] - from[step - 1]);
  return std::lerp(to[step - 1], to[step], std::max(0.0, share));
}

paint::TextStyle no_smaller_than(double least, paint::TextStyle style) {
  style.size = std::max(style.size, least);
  style.shrink_to = std::max(style.shrink_to, least / style.size);
  return style;
}

}  // namespace

paint::TextStyle for_phone(paint::TextStyle style) {
  style.size = converted(style.size, tablet_sizes, phone_sizes);
  return no_smaller_than(least_text_size, style);
}

double tablet_size_of(double phone_size) {
  return converted(phone_size, phone_sizes, tablet_sizes);
}

paint::TextStyle as_running_text(paint::TextStyle style) {
  style.leading = std::max(style.leading, 0.15);
  return no_smaller_than(least_running_text_size, style);
}

}  // namespace mythtrail::ui
