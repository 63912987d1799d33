#include "client/paint/cards/card.h"

#include "base/words.h"
#include "client/paint/art.h"
#include "client/paint/cards/print.h"
#include "client/paint/shapes.h"
#include "game/rules/cards/wording.h"

namespace mythtrail::paint {
namespace {

// Every card is laid out at this size, and then scaled.
constexpr Rect sheet{0, 0, 200, 200 * card_aspect};
constexpr Color rim_dark = Color::rgb(0x24160A);
constexpr Color back_color = Color::rgb(0x4B32A0);

void on_sheet(Canvas& canvas, Rect area, const std::function<void()>& draw) {
  canvas.transformed({area.x, area.y}, 0, area.w / sheet.w, draw);
}

Brush gilt(Rect area) {
  return Brush::linear(area.at(0, 0), area.at(1, 1),
                       {theme::parchment, theme::gold.lighter(0.2), theme::gold.darker(0.25)});
}

// A gilt edge around a field of `color`.
void framed(Canvas& canvas, Rect area, double radius, double edge, Color color) {
  const Path outline = Path::rounded(area, radius);
  canvas.shadow(outline, {.blur = 7});
  canvas.fill(outline, gilt(area));
  canvas.stroke(outline, rim_dark, 1.8);
  canvas.fill(Path::rounded(area.inset(edge), radius - edge),
              Brush::vertical(area, {color.darker(0.1), color.darker(0.55)}));
}

void window(Canvas& canvas, Rect area, double radius, const Portrait& portrait) {
  const Path outline = Path::rounded(area, radius);
  canvas.clipped(outline, [&] {
    portrait(canvas, area);
    const Color clear = theme::black.alpha(0);
    canvas.fill(outline, Brush::vertical(area, {clear, clear, clear, theme::black.alpha(0.35)}));
  });
  canvas.stroke(outline, rim_dark.alpha(0.8), 1.5);
}

void name_banner(Canvas& canvas, Rect area, Color color, const Text& name) {
  constexpr double arch = 6;
  Path banner;
  banner.move_to(area.at(0, 0))
      .curve_to({area.x + area.w / 3, area.y - arch}, {area.right() - area.w / 3, area.y - arch},
                area.at(1, 0))
      .line_to(area.at(0.98, 0.5))
      .line_to(area.at(1, 1))
      .curve_to({area.right() - area.w / 3, area.bottom() - arch},
                {area.x + area.w / 3, area.bottom() - arch}, area.at(0, 1))
      .line_to(area.at(0.02, 0.5))
      .close();
  canvas.shadow(banner, {.blur = 4, .offset = {0, 2}});
  canvas.fill(banner, Brush::vertical(area, {color.lighter(0.08), color.darker(0.45)}));
  canvas.stroke(banner, rim_dark, 3.4);
  canvas.stroke(banner, theme::gold.lighter(0.3), 1.4);
  canvas.text(name, area.inset(10, 0).moved({0, -3}),
              {.font = Font::heading,
               .size = 23,
               .color = theme::white,
               .align = Align::centre,
               .outline = color.darker(0.75),
               .shrink_to = 0.6});
}

void lettering(Canvas& canvas, Rect area, const Text& words) {
  const Path slip = Path::rounded(area, 8);
  canvas.fill(slip, Brush::vertical(area, {theme::parchment, theme::parchment, theme::sand}));
  canvas.stroke(slip, rim_dark.alpha(0.7), 1.2);
  const Rect box{area.x + 4, area.y + 17, area.w - 8, 78};
  // The letters give way a little to keep the usual lines.
  TextStyle style{.font = Font::bold, .size = 21, .align = Align::centre};
  while (style.size > 18 &&
         TextLayout(words, style, {box.w, TextLayout::unbounded}).line_count() > usual_rules_lines)
    --style.size;
  canvas.text(words, box, style);
}

// One jewel on the frame of a rare card, and two on that of an epic one.
void jewels(Canvas& canvas, Point middle, double side, cards::Rarity rarity) {
  const int count = static_cast<int>(rarity);
  for (int jewel = 0; jewel < count; ++jewel) {
    const Point centre = middle + Point{side * 0.85 * (jewel - (count - 1) / 2.0), 0};
    icon(canvas, Rect::around(centre, side), icon_of(rarity));
  }
}

// They close ranks rather than reach past `strip`.
void column_of_signs(Canvas& canvas, Rect strip, const std::vector<Sign>& signs) {
  const double step = std::min(strip.w, (strip.h - strip.w) / std::max<double>(1, std::ssize(signs) - 1));
  for (Rect place = strip.cut_top(strip.w); const Sign& sign : signs) {
    icon(canvas, place, sign.icon, sign.number);
    place.y += step;
  }
}

std::vector<Sign> all_signs(const Print& print) {
  std::vector<Sign> signs = print.keywords;
  signs.insert(signs.end(), print.deeds.begin(), print.deeds.end());
  return signs;
}

std::string kind_of(const Print& print) {
  if (!print.face.is_monster) return print.is_power ? tr("Power") : tr("Spell");
  return print.face.tribe == cards::Tribe::none ? "" : cards::name_of(print.face.tribe);
}

void badges(Canvas& canvas, const Print& print, Color color) {
  const fight::Face& face = print.face;
  if (face.tribe != cards::Tribe::none) icon(canvas, Rect::around({23, 68}, 34), icon_of(face.tribe));
  icon(canvas, Rect::around({21, 21}, 58), Icon::stars, std::to_string(face.stars));
  column_of_signs(canvas, {sheet.w - 46, 8, 38, 120}, all_signs(print));
  jewels(canvas, {sheet.w / 2, 6}, 20, print.rarity);
  if (const std::string kind = kind_of(print); !kind.empty())
    badge(canvas, Rect::around({sheet.w / 2, sheet.h - 12}, Size{84, 28}), Badge::pill, color.darker(0.4),
          kind);
  if (!face.is_monster) return;
  icon(canvas, Rect::around({19, sheet.h - 19}, 56), Icon::attack, std::to_string(face.attack));
  icon(canvas, Rect::around({sheet.w - 18, sheet.h - 20}, 52), Icon::life, std::to_string(face.life));
}

// Of a small face.
constexpr double least_letter_size = 12;
constexpr double least_width_with_tribe = 64;

TextStyle legible(Font font, double size, Color color) {
  size = std::max(size, least_letter_size);
  return {.font = font,
          .size = size,
          .color = color,
          .align = Align::centre,
          .shrink_to = least_letter_size / size};
}

// The rules reach over the frame of a card that is `width` wide.
double rules_width(double width) {
  return width - 4;
}

int lines_of(const Text& words, double size, double width) {
  return TextLayout(words, legible(Font::bold, size, theme::ink), {rules_width(width), TextLayout::unbounded})
      .line_count();
}

// With a new line after the trigger's colon.
Text broken_after_trigger(const Text& words) {
  Text broken;
  for (const Text::Span& span : words.spans()) {
    std::string part = words.plain().substr(span.begin, span.end - span.begin);
    if (const std::size_t colon = part.find(": "); colon != std::string::npos) part[colon + 1] = '\n';
    broken += span.emphasis.color ? Text(part).colored(*span.emphasis.color) : Text(part);
  }
  return broken;
}

struct SmallRules {
  Text words;
  double size = 0;
};

// The most words, and then the largest letters, that stay within the usual lines, or else the least of both.
SmallRules small_rules_of(const Print& print, double width) {
  const double least = std::max(least_letter_size, width * 0.08);
  const double most = std::max(least, width * 0.095);
  if (lines_of(print.words, most, width) == 1) return {print.words, most};
  for (const Text& words : {broken_after_trigger(print.words), print.words,
                            broken_after_trigger(print.fewest_words), print.fewest_words}) {
    for (const double size : {most, least}) {
      if (lines_of(words, size, width) <= usual_rules_lines) return {words, size};
    }
  }
  return {print.fewest_words, least};
}

// Each of these two cuts its height off the bottom of `room`. Words that would crowd out the picture are left
// to the signs and the large view.
void small_rules(Canvas& canvas, Rect& room, double width, const Print& print) {
  const auto [words, size] = small_rules_of(print, width);
  const TextStyle style = legible(Font::bold, size, theme::ink);
  const double height = measure(words, style, rules_width(width)).h + 8;
  if (height > room.h * 0.55) return;
  const Rect area = Rect::around(room.cut_bottom(height).centre(), Size{rules_width(width), height});
  const Path slip = Path::rounded(area.inset(-4, 0), 5);
  canvas.fill(slip, theme::parchment);
  canvas.stroke(slip, rim_dark.alpha(0.7), 1);
  canvas.text(words, area, style);
}

void small_name(Canvas& canvas, Rect& room, Color color, const std::string& name) {
  // For the longest words, it reaches over the frame, and a narrow card has narrower letters.
  constexpr double overhang = 8;
  const Font font = room.w < least_width_with_rules ? Font::bold : Font::heading;
  TextStyle style = legible(font, room.w * 0.15, theme::white);
  style.outline = color.darker(0.75);
  const double wrapped = measure(name, legible(font, 0, theme::white), room.w + overhang).h + 6;
  const Rect area =
      room.cut_bottom(std::min(room.h * 0.75, std::max(wrapped, style.size * 1.6))).inset(-overhang, 0);
  const Path band = Path::rounded(area, 5);
  canvas.fill(band, Brush::vertical(area, {color.darker(0.15), color.darker(0.55)}));
  canvas.stroke(band, theme::gold.lighter(0.3), 1.2);
  canvas.text(name, area.inset(2, 0), style);
}

// A spell has its effects where a monster has its attack and life. `picture` is what the words have left.
void small_signs(Canvas& canvas, Rect area, Rect picture, double side, const Print& print) {
  const fight::Face& face = print.face;
  const Rect corners = area.inset(side * 0.36);
  const auto corner = [&](double across, double down) {
    return Rect::around(corners.at(across, down), side);
  };
  jewels(canvas, area.at(0.5, 0.015), side * 0.4, print.rarity);
  if (face.tribe != cards::Tribe::none && area.w >= least_width_with_tribe)
    icon(canvas, corner(0.5, 1).inset(side * 0.17), icon_of(face.tribe));
  icon(canvas, corner(0, 0), Icon::stars, std::to_string(face.stars));
  if (!face.is_monster) {
    for (int end = 0; const Sign& deed : print.deeds) {
      icon(canvas, corner(end, 1).moved({-1 - 4.0 * end, -3}), deed.icon, deed.number);
      ++end;
    }
    return;
  }
  Rect strip = corner(1, 0).inset(side * 0.13).moved({-2, 1});
  strip.h = std::min(picture.bottom() + 4, corner(1, 1).y) - strip.y;
  column_of_signs(canvas, strip, all_signs(print));
  icon(canvas, corner(0, 1), Icon::attack, std::to_string(face.attack));
  icon(canvas, corner(1, 1).inset(side * 0.04), Icon::life, std::to_string(face.life));
}

void compass_rose(Canvas& canvas, Point centre, double radius) {
  const Brush gold = gilt(Rect::around(centre, radius * 2));
  canvas.stroke(Path::circle(centre, radius * 0.68), gold, radius * 0.08);
  canvas.transformed(centre, 45, 1, [&] {
    canvas.fill(Path::star({}, 4, radius * 0.66, radius * 0.18), theme::gold.darker(0.2));
  });
  const Path needle = Path::star(centre, 4, radius, radius * 0.24);
  canvas.fill(needle, gold);
  canvas.stroke(needle, rim_dark.alpha(0.7), radius * 0.025);
  canvas.fill(Path::circle(centre, radius * 0.1), back_color.darker(0.4));
}

// A packet's outline, crimped along the top and the bottom.
Path crimped(Rect area) {
  constexpr int teeth = 24;
  std::vector<Point> corners;
  for (int tooth = 0; tooth <= teeth; ++tooth)
    corners.push_back(area.at(1.0 * tooth / teeth, tooth % 2 * 0.022));
  for (int tooth = teeth; tooth >= 0; --tooth)
    corners.push_back(area.at(1.0 * tooth / teeth, 1 - tooth % 2 * 0.022));
  return Path::polygon(corners);
}

}  // namespace

Path card_outline(Rect area) {
  return Path::rounded(area, area.w * 0.075);
}

void card_face(Canvas& canvas, Rect area, const cards::Card& card, const Portrait& portrait,
               cards::Rules rules) {
  const Print print = print_of(card, rules);
  const Color color = color_of(card, rules);
  // A card with nothing to tell has a larger picture.
  const double banner_top = print.words.empty() ? 208 : 136;
  on_sheet(canvas, area, [&] {
    framed(canvas, sheet, 15, 4.5, color);
    window(canvas, {9, 9, 182, banner_top}, 8, portrait);
    if (!print.words.empty()) lettering(canvas, {9, 154, 182, 125}, print.words);
    name_banner(canvas, {-4, banner_top, 208, 36}, color, cards::shown_name(card));
    badges(canvas, print, color);
  });
}

void small_card_face(Canvas& canvas, Rect area, const cards::Card& card, const Portrait& portrait,
                     cards::Rules rules) {
  const Print print = print_of(card, rules);
  const Color color = color_of(card, rules);
  const double sign = std::clamp(area.w * 0.28, 26.0, 46.0);
  const double edge = std::max(3.5, area.w * 0.04);
  framed(canvas, area, area.w * 0.075, edge / 2, color);

  Rect room = area.inset(edge);
  if (area.w >= least_width_with_name) {
    room.cut_bottom(sign * 0.88 - edge);
    if (!print.words.empty() && area.w >= least_width_with_rules) small_rules(canvas, room, area.w, print);
    small_name(canvas, room, color, cards::shown_name(card));
  }
  window(canvas, room, area.w * 0.04, portrait);
  small_signs(canvas, area, room, sign, print);
}

int small_rules_lines(const cards::Card& card, cards::Rules rules) {
  const auto [words, size] = small_rules_of(print_of(card, rules), least_width_with_rules);
  return words.empty() ? 0 : lines_of(words, size, least_width_with_rules);
}

void card_back(Canvas& canvas, Rect area) {
  on_sheet(canvas, area, [&] {
    framed(canvas, sheet, 15, 6, back_color.lighter(0.15));
    canvas.stroke(Path::rounded(sheet.inset(17), 6), theme::gold.alpha(0.75), 2.5);
    compass_rose(canvas, sheet.centre(), 72);
    for (const double down : {0.15, 0.85})
      canvas.fill(Path::star(sheet.at(0.5, down), 4, 11, 3.5), theme::gold);
  });
}

Path token_outline(Rect area) {
  return Path::rounded(area, area.w * 0.17);
}

void token(Canvas& canvas, Rect area, const cards::Card& card, const Portrait& portrait, cards::Rules rules) {
  framed(canvas, area, area.w * 0.17, area.w * 0.03, color_of(card, rules).lighter(0.15));
  window(canvas, area.inset(area.w * 0.07), area.w * 0.11, portrait);
}

void booster(Canvas& canvas, Rect area) {
  on_sheet(canvas, area, [&] {
    const Path packet = crimped(sheet);
    canvas.shadow(packet);
    canvas.fill(packet, Brush::linear(
                            sheet.at(0, 0), sheet.at(1, 1),
                            {theme::violet.lighter(0.2), back_color, theme::violet, back_color.darker(0.4)}));
    canvas.clipped(packet, [&] {
      for (const double top : {0.0, sheet.h - 26})
        canvas.fill(Path::rectangle({0, top, sheet.w, 26}), gilt(sheet));
      canvas.fill(Path::polygon({{120, 0}, {165, 0}, {50, sheet.h}, {5, sheet.h}}), theme::white.alpha(0.12));
    });
    canvas.stroke(packet, rim_dark, 2);
    const Rect picture = Rect::around({100, 118}, 144);
    medallion(canvas, picture, [&] { draw_art(canvas, "dragon", picture); });
  });
}

void booster_banner(Canvas& canvas, Rect area) {
  on_sheet(canvas, area, [&] { name_banner(canvas, {-4, 208, 208, 38}, theme::red, tr("Booster")); });
}

}  // namespace mythtrail::paint
