#include "client/script/compositor.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace mythtrail::script {
namespace {

// 0xAARRGGBB with premultiplied alpha, as in Image::pixels.
using Pixel = std::uint32_t;
constexpr Pixel opaque_white = 0xFFFFFFFF;
constexpr Pixel even_bytes = 0x00FF00FF;

Pixel pixel_of(paint::Color color) {
  const double alpha = std::clamp(color.a, 0.0, 1.0);
  return std::rotr(paint::Color{color.r * alpha, color.g * alpha, color.b * alpha, alpha}.code(), 8);
}

// From `a` at 0 to `b` at 256. It works on two channels at once.
Pixel mixed(Pixel a, Pixel b, Pixel share) {
  const auto mix_even = [share](Pixel from, Pixel to) {
    return ((from & even_bytes) * (256 - share) + (to & even_bytes) * share + 0x00800080) >> 8 & even_bytes;
  };
  return share == 0 ? a : mix_even(a, b) | mix_even(a >> 8, b >> 8) << 8;
}

Pixel tinted(Pixel pixel, Pixel tint) {
  if (tint == opaque_white) return pixel;
  Pixel product = 0;
  for (int shift = 0; shift < 32; shift += 8)
    product |= ((pixel >> shift & 0xFF) * (tint >> shift & 0xFF) + 127) / 255 << shift;
  return product;
}

Pixel over(Pixel top, Pixel below) {
  const Pixel uncovered = 255 - (top >> 24);
  const auto dim_even = [uncovered](Pixel pixel) {
    const Pixel product = (pixel & even_bytes) * uncovered + 0x00800080;
    return (product + (product >> 8 & even_bytes)) >> 8 & even_bytes;
  };
  return top + (dim_even(below) | dim_even(below >> 8) << 8);
}

// Reads a picture between its pixels.
class Sampler {
 public:
  explicit Sampler(const paint::Image& image)
      : pixels_(image.pixels()), width_(image.width()), height_(image.height()) {}

  // From (0, 0) at the top left corner to (1, 1) at the bottom right.
  [[nodiscard]] Pixel at(paint::Point place) const {
    const Neighbours across = neighbours(place.x, width_);
    const Neighbours down = neighbours(place.y, height_);
    const auto in_row = [&](std::size_t y) {
      return mixed(pixels_[y * width_ + across.first], pixels_[y * width_ + across.second], across.share);
    };
    return mixed(in_row(down.first), in_row(down.second), down.share);
  }

 private:
  struct Neighbours {
    int first;
    int second;
    Pixel share;  // Of the second, out of 256.
  };

  static Neighbours neighbours(double place, int count) {
    const auto fine = static_cast<int>(std::lround(std::clamp(place * count - 0.5, 0.0, count - 1.0) * 256));
    return {fine / 256, std::min(fine / 256 + 1, count - 1), static_cast<Pixel>(fine % 256)};
  }

  std::span<const Pixel> pixels_;
  int width_;
  int height_;
};

paint::Rect in_whole_pixels(paint::Rect area, double scale) {
  const auto whole = [scale](double points) { return std::round(std::max(points, 0.0) * scale); };
  return {whole(area.x), whole(area.y), whole(area.w), whole(area.h)};
}

// Covers each pixel whose centre lies in the sprite with what `colour_at` gives for that place of it.
void lay(const paint::Image& target, const ui::Sprite& sprite, double scale, const auto& colour_at) {
  const ui::Pose& pose = sprite.pose;
  const paint::Size size{sprite.area.w * scale * pose.scale * pose.scale_x,
                         sprite.area.h * scale * pose.scale};
  if (size.w == 0 || size.h == 0) return;
  const paint::Point centre = sprite.area.centre() * scale;
  const double cos = std::cos(pose.rotation * std::numbers::pi / 180);
  const double sin = std::sin(pose.rotation * std::numbers::pi / 180);
  const paint::Size reach{std::abs(size.w * cos) + std::abs(size.h * sin),
                          std::abs(size.w * sin) + std::abs(size.h * cos)};
  const int width = target.width();
  const paint::Rect box = paint::Rect::around(centre, reach)
                              .overlap(in_whole_pixels(sprite.clip, scale))
                              .overlap({0, 0, 1.0 * width, 1.0 * target.height()});
  if (box.empty()) return;

  // How far a pixel to the right, and one down, move the place in the sprite.
  const paint::Point rightwards{cos / size.w, -sin / size.h};
  const paint::Point downwards{sin / size.w, cos / size.h};
  const Pixel tint = pixel_of(pose.tint.alpha(pose.opacity));
  const std::span<Pixel> pixels = target.pixels();
  for (auto y = static_cast<int>(box.y); y < box.bottom(); ++y) {
    const paint::Point mid_row = paint::Point{0.5, 0.5} + downwards * (y + 0.5 - centre.y);
    const std::span<Pixel> row = pixels.subspan(static_cast<std::size_t>(y) * width, width);
    for (auto x = static_cast<int>(box.x); x < box.right(); ++x) {
      const paint::Point place = mid_row + rightwards * (x + 0.5 - centre.x);
      if (!paint::Rect{0, 0, 1, 1}.contains(place)) continue;
      if (const Pixel colour = colour_at(place); colour != 0) row[x] = over(tinted(colour, tint), row[x]);
    }
  }
}

}  // namespace

paint::Image composite(const ui::Scene& scene, int width, int height, double scale) {
  paint::Image picture(width, height);
  std::ranges::fill(picture.pixels(), pixel_of(paint::theme::navy));
  for (const ui::Sprite& sprite : scene.sprites) {
    if (sprite.image) {
      lay(picture, sprite, scale,
          [from = Sampler(*sprite.image)](paint::Point place) { return from.at(place); });
    } else {
      lay(picture, sprite, scale, [](paint::Point) { return opaque_white; });
    }
  }
  return picture;
}

}  // namespace mythtrail::script
