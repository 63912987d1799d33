#include "client/paint/contrast.h"

#include <algorithm>
#include <cmath>

namespace mythtrail::paint {
namespace {

double luminance(Color color) {
  const auto linear = [](double part) {
    return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
  };
  return 0.2126 * linear(color.r) + 0.7152 * linear(color.g) + 0.0722 * linear(color.b);
}

}  // namespace

double contrast_ratio(Color a, Color b) {
  const auto [low, high] = std::minmax({luminance(a), luminance(b)});
  return (high + 0.05) / (low + 0.05);
}

// The four card colours lie below this, and gold, amber and mist above.
bool is_light(Color color) {
  return luminance(color) > 0.3;
}

Color opposite(Color color) {
  return is_light(color) ? theme::black : theme::white;
}

Color strengthened(Color color, double ratio) {
  constexpr double most_ratio = 20;
  const Color ground = opposite(color);
  color.a = 1;
  while (contrast_ratio(color, ground) < std::min(ratio, most_ratio))
    color = color.mixed(opposite(ground), 0.05);
  return color;
}

}  // namespace mythtrail::paint
