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

  Image(int width, int height);                                          // Transparent.
  Image(int width, int height, std::span<const std::uint32_t> content);  // As pixels() gives them.

  // A photo straight from a camera would be slow to paint and dear to keep.
  static constexpr int photo_side = 1200;

  // From the bytes of a PNG, JPEG or GIF file, scaled down to at most `longest_side`.
  static Result<Image> decode(ByteView file, int longest_side = photo_side);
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

// The bytes of a JPEG file, with a `quality` from 0 to 100. What is transparent turns black.
[[nodiscard]] Bytes encode_jpeg(const Image& image, int quality);

}  // namespace mythtrail::paint
