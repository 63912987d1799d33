// The game's colours.
#pragma once

#include <cstdint>

namespace mythtrail::paint {

struct Color {
  double r = 0;
  double g = 0;
  double b = 0;
  double a = 1;

  static constexpr Color rgb(std::uint32_t hex) {
    return {(hex >> 16 & 0xFF) / 255.0, (hex >> 8 & 0xFF) / 255.0, (hex & 0xFF) / 255.0};
  }

  [[nodiscard]] constexpr Color alpha(double opacity) const { return {r, g, b, a * opacity}; }
  [[nodiscard]] constexpr Color mixed(Color other, double share) const {
    return {r + (other.r - r) * share, g + (other.g - g) * share, b + (other.b - b) * share, a};
  }
  [[nodiscard]] constexpr Color lighter(double share) const { return mixed({1, 1, 1}, share); }
  [[nodiscard]] constexpr Color darker(double share) const { return mixed({0, 0, 0}, share); }
  // 0xRRGGBBAA, for keys.
  [[nodiscard]] constexpr std::uint32_t code() const {
    const auto byte = [](double part) { return static_cast<std::uint32_t>(part * 255); };
    return byte(r) << 24 | byte(g) << 16 | byte(b) << 8 | byte(a);
  }

  bool operator==(const Color&) const = default;
};

namespace theme {

inline constexpr Color none{0, 0, 0, 0};
inline constexpr Color white{1, 1, 1};
inline constexpr Color black{0, 0, 0};

inline constexpr Color navy = Color::rgb(0x15142B);
inline constexpr Color dusk = Color::rgb(0x35336B);
inline constexpr Color mist = Color::rgb(0xB9B7DC);  // Lesser text on navy.
inline constexpr Color gold = Color::rgb(0xE5B454);
inline constexpr Color amber = Color::rgb(0xF5A623);
inline constexpr Color parchment = Color::rgb(0xFFF7E0);
inline constexpr Color sand = Color::rgb(0xEBD3A0);
inline constexpr Color wood = Color::rgb(0x6B4220);
inline constexpr Color ink = Color::rgb(0x33220F);
inline constexpr Color faded_ink = Color::rgb(0x75603F);  // Lesser text on parchment.

inline constexpr Color red = Color::rgb(0xD2532B);
inline constexpr Color blue = Color::rgb(0x2589C4);
inline constexpr Color green = Color::rgb(0x4A9B45);
inline constexpr Color violet = Color::rgb(0x8657CF);
inline constexpr Color grey = Color::rgb(0x85838F);

}  // namespace theme
}  // namespace mythtrail::paint
