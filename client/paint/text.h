// Shaped, wrapped text in any script.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/paint/geometry.h"
#include "client/paint/theme.h"

namespace mythtrail::paint {

namespace backend {
class ShapedText;
}

struct Emphasis {
  bool bold = false;
  bool italic = false;
  std::optional<Color> color;

  bool operator==(const Emphasis&) const = default;
};

// Text with emphasis. A string always becomes literal text: there is no markup.
class Text {
 public:
  // The bytes of the plain text from `begin` up to `end`.
  struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;
    Emphasis emphasis;
  };

  Text() = default;
  Text(std::string_view plain);
  Text(const std::string& plain) : Text(std::string_view(plain)) {}
  Text(const char* plain) : Text(std::string_view(plain)) {}

  [[nodiscard]] Text bold() const;
  [[nodiscard]] Text italic() const;
  // A part that has a colour already keeps it.
  [[nodiscard]] Text colored(Color color) const;
  // Changes the colours of the parts that have one.
  [[nodiscard]] Text recolored(const std::function<Color(Color)>& change) const;

  Text& operator+=(const Text& more);
  friend Text operator+(Text text, const Text& more) { return text += more; }

  [[nodiscard]] bool empty() const { return plain_.empty(); }
  [[nodiscard]] const std::string& plain() const { return plain_; }
  // They cover the text in order. None is empty, and no two neighbours are alike.
  [[nodiscard]] const std::vector<Span>& spans() const { return spans_; }
  // Differs between any two texts that look different.
  [[nodiscard]] std::string key() const;

 private:
  [[nodiscard]] Text changed(const std::function<void(Emphasis&)>& change) const;
  void add_span(std::size_t bytes, const Emphasis& emphasis);

  std::string plain_;
  std::vector<Span> spans_;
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

struct TextLine {
  int index = 0;
  Rect box;
  double ascent = 0;  // From the top of the box down to the baseline.
};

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
  [[nodiscard]] std::vector<TextLine> lines() const;

  [[nodiscard]] const backend::ShapedText& shaped() const { return *shaped_; }

 private:
  std::shared_ptr<const backend::ShapedText> shaped_;
  Size box_;
  double letter_size_;
};

// The room that `text` takes when wrapped to `width`.
Size measure(const Text& text, const TextStyle& style, double width = TextLayout::unbounded);

}  // namespace mythtrail::paint
