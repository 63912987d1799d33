#include "client/paint/caret.h"

#include <pango/pango.h>

namespace mythtrail::paint {

Rect caret(const TextLayout& layout, std::size_t byte) {
  PangoRectangle strong;
  pango_layout_get_cursor_pos(layout.pango(), static_cast<int>(byte), &strong, nullptr);
  return {pango_units_to_double(strong.x), pango_units_to_double(strong.y), 0,
          pango_units_to_double(strong.height)};
}

}  // namespace mythtrail::paint
