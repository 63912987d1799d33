// mythtrail-art WESNOTH PACK: cuts the files of game/content/art/manifest.h from Wesnoth's data into the
// folder PACK, as ID.jpg for a picture and ID.sound for a sound.
#include <fmt/core.h>
#include <gdk-pixbuf/gdk-pixbuf.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <memory>

#include "base/result.h"
#include "game/content/art/manifest.h"

namespace mythtrail::art {
namespace {

namespace fs = std::filesystem;
using Pixels = std::unique_ptr<GdkPixbuf, decltype(&g_object_unref)>;

constexpr int portrait_side = 420;

Error taken(GError* error) {
  Error ours{ErrorCode::io, error->message};
  g_error_free(error);
  return ours;
}

Result<Pixels> load(const fs::path& file, int width = -1, int height = -1) {
  GError* error = nullptr;
  Pixels pixels(gdk_pixbuf_new_from_file_at_scale(file.c_str(), width, height, FALSE, &error),
                g_object_unref);
  if (!pixels) return fail(taken(error));
  return pixels;
}

Result<> save(const Pixels& pixels, const fs::path& file) {
  GError* error = nullptr;
  if (!gdk_pixbuf_save(pixels.get(), file.c_str(), "jpeg", &error, "quality", "88", nullptr)) {
    return fail(taken(error));
  }
  return {};
}

// A pale wash in the picture's hue, as RGBA, which lets the figure stand out from the landscape.
guint32 haze(Hue hue) {
  constexpr guint32 washes[] = {0xFFB06870, 0x8FD4FF60, 0xD2F0A060, 0xB79CFF80};
  return washes[static_cast<int>(hue)];
}

// Lays `above` over `canvas`, enlarged by `scale`, with its top left corner at (x, y).
void lay(const Pixels& above, const Pixels& canvas, double x, double y, double scale) {
  const auto inside = [](double at) { return std::clamp(static_cast<int>(at), 0, portrait_side); };
  const int left = inside(x);
  const int top = inside(y);
  const int right = inside(x + gdk_pixbuf_get_width(above.get()) * scale);
  const int bottom = inside(y + gdk_pixbuf_get_height(above.get()) * scale);
  gdk_pixbuf_composite(above.get(), canvas.get(), left, top, right - left, bottom - top, x, y, scale, scale,
                       GDK_INTERP_BILINEAR, 255);
}

Pixels composed(const Picture& picture, const Pixels& figure, const Pixels& landscape) {
  Pixels canvas(gdk_pixbuf_copy(landscape.get()), g_object_unref);
  const Pixels wash(gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, portrait_side, portrait_side),
                    g_object_unref);
  gdk_pixbuf_fill(wash.get(), haze(picture.hue));
  lay(wash, canvas, 0, 0, 1);

  const double hundredth =
      std::max(gdk_pixbuf_get_width(figure.get()), gdk_pixbuf_get_height(figure.get())) / 100.0;
  const double scale = portrait_side / (picture.crop.side * hundredth);
  lay(figure, canvas, -picture.crop.left * hundredth * scale, -picture.crop.top * hundredth * scale, scale);
  return canvas;
}

Result<> carry(const fs::path& from, const fs::path& to) {
  std::error_code error;
  fs::copy_file(from, to, fs::copy_options::overwrite_existing, error);
  if (error) return fail(ErrorCode::io, "Cannot copy {}: {}.", from.string(), error.message());
  return {};
}

Result<> make_pack(const fs::path& wesnoth, const fs::path& pack) {
  const fs::path images = wesnoth / "data/core/images";
  const auto packed = [&](const Picture& picture) { return pack / fmt::format("{}.jpg", picture.id); };

  std::map<std::string_view, Pixels> backdrops;
  for (const Picture& picture : pictures()) {
    if (picture.kind != Kind::landscape) continue;
    MT_TRY(carry(images / picture.path, packed(picture)));
    MT_ASSIGN(Pixels small, load(images / picture.path, portrait_side, portrait_side));
    backdrops.emplace(picture.id, std::move(small));
  }
  for (const Picture& picture : pictures()) {
    if (picture.kind != Kind::portrait) continue;
    MT_ASSIGN(const Pixels figure, load(images / picture.path));
    MT_TRY(save(composed(picture, figure, backdrops.at(picture.backdrop)), packed(picture)));
  }
  for (const Sound& sound : sounds()) {
    MT_TRY(carry(wesnoth / sound.path, pack / fmt::format("{}.sound", sound.id)));
  }
  return {};
}

}  // namespace
}  // namespace mythtrail::art

int main(int argc, char** argv) {
  if (argc != 3) {
    fmt::print(stderr, "Usage: mythtrail-art WESNOTH_FOLDER PACK_FOLDER\n");
    return 2;
  }
  const auto made = mythtrail::art::make_pack(argv[1], argv[2]);
  if (!made) fmt::print(stderr, "{} The art pack needs the data of Wesnoth 1.16.\n", made.error().message);
  return made ? 0 : 1;
}
