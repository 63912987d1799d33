// Where the cursor stands in a text, and where it can go. A place is the byte of the plain text before which
// it stands. An accent, a syllable of Hindi or an emoji sequence counts as one letter.
#pragma once

#include <vector>

#include "client/paint/text.h"

namespace mythtrail::paint {

// It has no width.
[[nodiscard]] Rect caret(const TextLayout& layout, std::size_t byte);
[[nodiscard]] std::size_t byte_at(const TextLayout& layout, Point point);

enum class Hand : std::uint8_t { left, right };

// One letter further as the eye sees it, whichever way the text runs.
[[nodiscard]] std::size_t beside(const TextLayout& layout, std::size_t byte, Hand hand);
// One letter further in the order of reading.
[[nodiscard]] std::size_t next_letter(const TextLayout& layout, std::size_t byte);
// What Backspace takes away begins here: a letter or, in Arabic and Hindi, only the sign typed last.
[[nodiscard]] std::size_t erased_from(const TextLayout& layout, std::size_t byte);

// What the bytes between two places cover. Where the direction changes, that is several pieces of a line.
[[nodiscard]] std::vector<Rect> covered(const TextLayout& layout, std::size_t from, std::size_t to);
// Whether the first paragraph runs from right to left.
[[nodiscard]] bool runs_leftwards(const TextLayout& layout);

}  // namespace mythtrail::paint
