#include "client/paint/cairo/bitmap.h"

#include <mutex>

#include "client/paint/backend.h"

namespace mythtrail::paint::backend {
namespace {

class CairoBitmap final : public Bitmap {
 public:
  CairoBitmap(int width, int height)
      : surface_(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height), cairo_surface_destroy) {
    if (cairo_surface_status(surface()) == CAIRO_STATUS_NO_MEMORY) throw std::bad_alloc();
    MT_CHECK(cairo_surface_status(surface()) == CAIRO_STATUS_SUCCESS);
  }

  [[nodiscard]] int width() const override { return cairo_image_surface_get_width(surface()); }
  [[nodiscard]] int height() const override { return cairo_image_surface_get_height(surface()); }

  [[nodiscard]] std::span<std::uint32_t> pixels() override {
    cairo_surface_flush(surface());
    // The caller may write to them, and Cairo skips a surface that it believes to be blank.
    std::call_once(handed_out_, cairo_surface_mark_dirty, surface());
    return {reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(surface())),
            static_cast<std::size_t>(width()) * height()};
  }

  [[nodiscard]] cairo_surface_t* surface() const { return surface_.get(); }

 private:
  std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface_;
  std::once_flag handed_out_;
};

}  // namespace

std::unique_ptr<Bitmap> make_bitmap(int width, int height) {
  return std::make_unique<CairoBitmap>(width, height);
}

cairo_surface_t* cairo_surface_of(const Image& image) {
  return static_cast<const CairoBitmap&>(image.bitmap()).surface();
}

cairo_status_t append_to_bytes(void* file, const unsigned char* data, unsigned length) {
  try {
    static_cast<Bytes*>(file)->append(reinterpret_cast<const char*>(data), length);
    return CAIRO_STATUS_SUCCESS;
  } catch (const std::bad_alloc&) {
    return CAIRO_STATUS_NO_MEMORY;
  }
}

}  // namespace mythtrail::paint::backend
