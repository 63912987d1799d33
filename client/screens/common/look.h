// The kinds of text that screens share. The sizes are a tablet's: see client/ui/phone_text.h.
#pragma once

#include "base/words.h"
#include "client/screens/common/app.h"
#include "client/ui/widgets.h"

namespace mythtrail::screens {

using paint::Point;
using paint::Rect;
using paint::Symbol;
using ui::Tone;
namespace theme = paint::theme;

namespace look {

// On parchment.
inline constexpr paint::TextStyle heading{.font = paint::Font::heading, .size = 30};
inline constexpr paint::TextStyle name{.font = paint::Font::bold, .size = 23};
inline constexpr paint::TextStyle body{.size = 22, .leading = 0.2};
inline constexpr paint::TextStyle aside{.size = 19, .color = theme::faded_ink};
inline constexpr paint::TextStyle fault{
    .font = paint::Font::bold, .size = 20, .color = theme::red.darker(0.25)};

// On navy.
inline constexpr paint::TextStyle gold_heading{
    .font = paint::Font::heading, .size = 28, .color = theme::gold};
inline constexpr paint::TextStyle light{.size = 21, .color = theme::parchment, .leading = 0.2};
inline constexpr paint::TextStyle light_aside{.size = 18, .color = theme::mist};

constexpr paint::TextStyle centred(paint::TextStyle style) {
  style.align = paint::Align::centre;
  return style;
}

constexpr paint::TextStyle sized(paint::TextStyle style, double size) {
  style.size = size;
  return style;
}

// For what there is to read at length.
constexpr paint::TextStyle reading(double size = 29) {
  return {.size = size, .leading = 0.22};
}

}  // namespace look

// A device that was recovered has no nickname until it has synced.
inline std::string shown_name(const device::Profile& profile) {
  return profile.name.empty() ? tr("You") : profile.name;
}

}  // namespace mythtrail::screens
