#include "client/paint/caret.h"

#include "client/paint/cairo/shaped_text.h"

namespace mythtrail::paint {
namespace {

PangoLayout* pango(const TextLayout& layout) {
  return backend::pango_of(layout.shaped());
}

backend::TextScale scale(const TextLayout& layout) {
  return backend::scale_of(layout.shaped());
}

const PangoLogAttr* letter_at(const TextLayout& layout, std::size_t byte) {
  const char* text = pango_layout_get_text(pango(layout));
  int count = 0;
  return pango_layout_get_log_attrs_readonly(pango(layout), &count) +
         g_utf8_pointer_to_offset(text, text + byte);
}

std::size_t place_of(const TextLayout& layout, std::size_t byte, int characters_on) {
  const char* text = pango_layout_get_text(pango(layout));
  return g_utf8_offset_to_pointer(text + byte, characters_on) - text;
}

}  // namespace

Rect caret(const TextLayout& layout, std::size_t byte) {
  PangoRectangle strong;
  pango_layout_get_cursor_pos(pango(layout), static_cast<int>(byte), &strong, nullptr);
  return scale(layout).points({strong.x, strong.y, 0, strong.height});
}

std::size_t byte_at(const TextLayout& layout, Point point) {
  int byte = 0;
  int trailing = 0;
  pango_layout_xy_to_index(pango(layout), scale(layout).units(point.x), scale(layout).units(point.y), &byte,
                           &trailing);
  return place_of(layout, byte, trailing);
}

std::size_t beside(const TextLayout& layout, std::size_t byte, Hand hand) {
  int moved = 0;
  int trailing = 0;
  pango_layout_move_cursor_visually(pango(layout), TRUE, static_cast<int>(byte), 0,
                                    hand == Hand::left ? -1 : 1, &moved, &trailing);
  return moved < 0 || moved == G_MAXINT ? byte : place_of(layout, moved, trailing);
}

std::size_t next_letter(const TextLayout& layout, std::size_t byte) {
  if (pango_layout_get_text(pango(layout))[byte] == 0) return byte;
  do {
    byte = place_of(layout, byte, 1);
  } while (!letter_at(layout, byte)->is_cursor_position);
  return byte;
}

std::size_t erased_from(const TextLayout& layout, std::size_t byte) {
  const bool one_sign = letter_at(layout, byte)->backspace_deletes_character;
  while (byte > 0) {
    byte = place_of(layout, byte, -1);
    if (one_sign || letter_at(layout, byte)->is_cursor_position) break;
  }
  return byte;
}

std::vector<Rect> covered(const TextLayout& layout, std::size_t from, std::size_t to) {
  std::vector<Rect> pieces;
  const std::shared_ptr<PangoLayoutIter> lines(pango_layout_get_iter(pango(layout)), pango_layout_iter_free);
  do {
    PangoLayoutLine* line = pango_layout_iter_get_line_readonly(lines.get());
    const int start = std::max(static_cast<int>(from), line->start_index);
    const int end = std::min(static_cast<int>(to), line->start_index + line->length);
    if (start >= end) continue;
    PangoRectangle box;
    pango_layout_iter_get_line_extents(lines.get(), nullptr, &box);
    g_autofree int* edges = nullptr;
    int count = 0;
    pango_layout_line_get_x_ranges(line, start, end, &edges, &count);
    for (const int* edge = edges; edge != edges + 2 * count; edge += 2) {
      pieces.push_back(scale(layout).points({edge[0], box.y, edge[1] - edge[0], box.height}));
    }
  } while (pango_layout_iter_next_line(lines.get()));
  return pieces;
}

bool runs_leftwards(const TextLayout& layout) {
  return pango_layout_get_line_readonly(pango(layout), 0)->resolved_dir == PANGO_DIRECTION_RTL;
}

}  // namespace mythtrail::paint
