// Paints videos of waving hands, for the benchmark of Crowd ball and its tests. They are YUV4MPEG2, which is
// plain pixels.
#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <string>
#include <vector>

#include "base/rng.h"

namespace mythtrail::bench {

// Places are shares of the picture's width and height, and the radius is one of its height.
struct Disc {
  double x = 0;
  double y = 0;
  double radius = 0.06;
  std::uint8_t shade = 205;
  std::uint8_t blue = 112;  // U and V.
  std::uint8_t red = 150;
};

struct Light {
  double gain = 1;
  double offset = 0;
  int noise = 0;     // Each pixel is off by up to this, anew in each frame.
  double reach = 1;  // Gain and offset act on this share of the width, from the left.
};

class Film {
 public:
  // The wall is mottled by up to `mottle` shades either way.
  Film(int width, int height, int frames_a_second, int mottle = 30)
      : width_(width),
        height_(height),
        wall_(static_cast<std::size_t>(width) * height * 3 / 2, static_cast<char>(128)),
        bytes_(fmt::format("YUV4MPEG2 W{} H{} F{}:1 Ip A1:1 C420jpeg\n", width, height, frames_a_second)) {
    const int tile = height / 30;
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x)
        wall_[y * width + x] =
            static_cast<char>(100 + Rng(y / tile * 1000 + x / tile).between(-mottle, mottle));
    }
  }

  // Later discs cover earlier ones.
  void shoot(const std::vector<Disc>& discs, const Light& light = {}) {
    bytes_ += "FRAME\n";
    bytes_ += wall_;
    auto* shades = reinterpret_cast<std::uint8_t*>(bytes_.data() + bytes_.size() - wall_.size());
    for (const Disc& disc : discs) paint(shades, disc);
    if (light.gain == 1 && light.offset == 0 && light.noise == 0) return;
    for (int at = 0; at < width_ * height_; ++at) {
      const bool lit = at % width_ < light.reach * width_;
      const double shade = lit ? shades[at] * light.gain + light.offset : shades[at];
      shades[at] =
          static_cast<std::uint8_t>(std::clamp(shade + rng_.between(-light.noise, light.noise), 0.0, 255.0));
    }
  }

  [[nodiscard]] const std::string& bytes() const { return bytes_; }

 private:
  void paint(std::uint8_t* shades, const Disc& disc) const {
    std::uint8_t* blues = shades + width_ * height_;
    std::uint8_t* reds = blues + width_ * height_ / 4;
    const double radius = disc.radius * height_;
    for (int y = 0; y < height_; ++y) {
      const double squared = radius * radius - std::pow(y - disc.y * height_, 2);
      if (squared <= 0) continue;
      const auto edge = [&](double side) {
        return std::clamp(static_cast<int>(disc.x * width_ + side * std::sqrt(squared)), 0, width_);
      };
      const int left = edge(-1);
      const int right = edge(1);
      std::fill(shades + y * width_ + left, shades + y * width_ + right, disc.shade);
      std::fill_n(blues + y / 2 * (width_ / 2) + left / 2, right / 2 - left / 2, disc.blue);
      std::fill_n(reds + y / 2 * (width_ / 2) + left / 2, right / 2 - left / 2, disc.red);
    }
  }

  int width_;
  int height_;
  std::string wall_;
  std::string bytes_;
  Rng rng_;
};

// Two rows of people who each wave both arms. It repeats every 4 seconds.
inline std::vector<Disc> waving_crowd(double second) {
  std::vector<Disc> discs;
  Rng rng(7);
  for (const auto& [count, chest] : {std::pair{6, 0.7}, std::pair{5, 0.94}}) {
    for (int person = 0; person < count; ++person) {
      const auto tone = [&](int least, int most) {
        return static_cast<std::uint8_t>(rng.between(least, most));
      };
      const Disc shirt{(person + 0.5) / count, chest, 0.085, tone(35, 70), tone(90, 190), tone(90, 190)};
      const Disc head{shirt.x, chest - 0.12, 0.05, tone(150, 215)};
      discs.insert(discs.end(), {shirt, head});
      for (const int side : {-1, 1}) {
        const double beat = rng.between(2, 5) / 4.0 * second;
        const double angle = side * (0.75 + 0.65 * std::sin(2 * std::numbers::pi * beat + rng.between(0, 6)));
        constexpr int joints = 12;
        for (int joint = 1; joint <= joints; ++joint) {
          Disc part = joint == joints ? head : shirt;
          const double reach = 0.2 * joint / joints;
          part.x = shirt.x + side * 0.04 + 0.75 * reach * std::sin(angle);
          part.y = chest - 0.05 - reach * std::cos(angle);
          part.radius = joint == joints ? 0.032 : 0.02;
          discs.push_back(part);
        }
      }
    }
  }
  return discs;
}

}  // namespace mythtrail::bench
