#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>

#include "base/bytes.h"
#include "base/result.h"

struct _cairo_surface;

namespace mythtrail::paint {

// Pixels in memory. Copies share them.
class Image {
 public:
  // Decoding refuses a picture of more pixels than this, before it allocates them.
  static constexpr std::int64_t max_pixels = 40'000'000;

  Image(int width, int height);  // Transparent.

  // From the bytes of a PNG, JPEG or GIF file.
  static Result<Image> decode(ByteView file);
  static Result<Image> load(const std::filesystem::path& file);
  // A name that ends in .jpg or .jpeg gives a JPEG, and any other a PNG.
  [[nodiscard]] Result<> save(const std::filesystem::path& file) const;

  [[nodiscard]] int width() const;
  [[nodiscard]] int height() const;
  // Row by row, each pixel 0xAARRGGBB with premultiplied alpha.
  [[nodiscard]] std::span<std::uint32_t> pixels() const;

  [[nodiscard]] _cairo_surface* surface() const { return surface_.get(); }

 private:
  std::shared_ptr<_cairo_surface> surface_;
};

}  // namespace mythtrail::paint
