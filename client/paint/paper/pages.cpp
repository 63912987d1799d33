#include "client/paint/paper/pages.h"

#include <cairo-pdf.h>
#include <pango/pangocairo.h>

#include "base/text.h"

namespace mythtrail::paint {
namespace {

constexpr Rect a4{0, 0, 595.28, 841.89};

cairo_status_t append_to(void* file, const unsigned char* data, unsigned length) {
  static_cast<Bytes*>(file)->append(reinterpret_cast<const char*>(data), length);
  return CAIRO_STATUS_SUCCESS;
}

}  // namespace

Pages::Pages(const std::string& title)
    : surface_(cairo_pdf_surface_create_for_stream(append_to, &file_, a4.w, a4.h), cairo_surface_destroy),
      canvas_(surface_.get()) {
  cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_TITLE, printable(title).c_str());
  cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_CREATOR, "Mythtrail");
}

void Pages::start(std::string heading, Color color) {
  heading_ = std::move(heading);
  heading_color_ = color;
  turn();
}

void Pages::turn() {
  if (count_++ > 0) cairo_show_page(canvas_.cairo());
  room_ = a4.inset(44, 40);
  Rect top = room_.cut_top(20, 16);
  canvas_.stroke(Path::line(top.at(0, 1), top.at(1, 1)), heading_color_, 0.8);
  canvas_.text(std::to_string(count_), top.cut_right(40),
               {.size = 10, .color = heading_color_, .align = Align::end});
  canvas_.text(heading_, top, {.font = Font::bold, .size = 11, .color = heading_color_, .shrink_to = 1});
}

void Pages::keep_together(double height) {
  if (room_.h < height) turn();
}

void Pages::paragraph(const Text& text, const TextStyle& style, double indent, double gap) {
  if (text.empty()) return;
  const TextLayout layout(text, style, {room_.w - indent, TextLayout::unbounded});
  const std::shared_ptr<PangoLayoutIter> lines(pango_layout_get_iter(layout.pango()), pango_layout_iter_free);
  do {
    PangoRectangle box;
    pango_layout_iter_get_line_extents(lines.get(), nullptr, &box);
    const double height = pango_units_to_double(box.height);
    keep_together(height);
    const Rect line = room_.cut_top(height, style.size * style.leading);
    cairo_set_source_rgb(canvas_.cairo(), style.color.r, style.color.g, style.color.b);
    cairo_move_to(canvas_.cairo(), line.x + indent + pango_units_to_double(box.x),
                  line.y + pango_units_to_double(pango_layout_iter_get_baseline(lines.get()) - box.y));
    pango_cairo_show_layout_line(canvas_.cairo(), pango_layout_iter_get_line_readonly(lines.get()));
  } while (pango_layout_iter_next_line(lines.get()));
  room_.cut_top(gap);
}

Result<Bytes> Pages::finish() {
  cairo_show_page(canvas_.cairo());
  cairo_status_t status = cairo_status(canvas_.cairo());
  cairo_surface_finish(surface_.get());
  if (status == CAIRO_STATUS_SUCCESS) status = cairo_surface_status(surface_.get());
  if (status == CAIRO_STATUS_SUCCESS) return std::move(file_);
  return fail(ErrorCode::io, "The PDF cannot be made: {}.", cairo_status_to_string(status));
}

}  // namespace mythtrail::paint
