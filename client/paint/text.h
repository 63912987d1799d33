// Shaped, wrapped text in any script, by Pango.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "client/paint/geometry.h"
#include "client/paint/theme.h"

struct _PangoLayout;

namespace mythtrail::paint {

// Text with emphasis. A string always becomes literal text, so what users typed is never read as markup.
class Text {
 public:
  Text() = default;
  Text(std::string_view plain);
  Text(const std::string& plain) : Text(std::string_view(plain)) {}
  Text(const char* plain) : Text(std::string_view(plain)) {}

  [[nodiscard]] Text bold() const;
  [[nodiscard]] Text italic() const;
  [[nodiscard]] Text colored(Color color) const;

  Text& operator+=(const Text& more);
  friend Text operator+(Text text, const Text& more) { return text += more; }

  [[nodiscard]] bool empty() const { return plain_.empty(); }
  [[nodiscard]] const std::string& plain() const { return plain_; }
  [[nodiscard]] const std::string& markup() const { return markup_; }

 private:
  [[nodiscard]] Text wrapped(std::string_view attributes) const;

  std::string plain_;
  std::string markup_;
};

enum class Font : std::uint8_t {
  body,
  bold,
  heavy,    // Numbers on badges.
  heading,  // Names and titles.
  code,     // What is copied letter by letter.
  symbols,  // See symbol.h.
};

enum class Align : std::uint8_t { start, centre, end };

struct TextStyle {
  Font font = Font::body;
  double size = 20;
  Color color = theme::ink;
  Align align = Align::start;
  Align vertical = Align::centre;
  Color outline = theme::none;  // For text on a picture.
  // Text too large for its box shrinks down to this share of `size`, and then ends in an ellipsis.
  double shrink_to = 0.7;
  double leading = 0;  // Added between lines, as a share of `size`.

  // For a player who wants large text. In a box that is too small for that, it shrinks as far as before.
  [[nodiscard]] TextStyle enlarged() const;
  // Differs between any two styles.
  [[nodiscard]] std::string key() const;
};

// How a text fails to show as it was meant to.
enum class Misfit : std::uint8_t { none, cut_short, broken_word, spills, unknown_letters };

// Text broken into lines. Positions count from its top left corner. See caret.h for editing.
class TextLayout {
 public:
  static constexpr double unbounded = 1e5;

  TextLayout(const Text& text, const TextStyle& style, Size box = {unbounded, unbounded});

  [[nodiscard]] Size size() const;
  // The part of the box that its lines cover.
  [[nodiscard]] Rect extent() const;
  [[nodiscard]] Misfit misfit() const;
  // That of its style, or less if it had to shrink.
  [[nodiscard]] double letter_size() const { return letter_size_; }
  [[nodiscard]] int line_count() const;

  [[nodiscard]] _PangoLayout* pango() const { return layout_.get(); }

 private:
  std::shared_ptr<_PangoLayout> layout_;
  Size box_;
  double letter_size_;
};

// The room that `text` takes when wrapped to `width`.
Size measure(const Text& text, const TextStyle& style, double width = TextLayout::unbounded);

}  // namespace mythtrail::paint
