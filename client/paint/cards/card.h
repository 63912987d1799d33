// Cards, and the pieces that are made of them. Badges overhang a piece by a few points.
#pragma once

#include <functional>

#include "client/paint/canvas.h"
#include "game/rules/cards/card.h"

namespace mythtrail::paint {

inline constexpr double card_aspect = 1.44;  // Height over width.

constexpr Size card_size(double width) {
  return {width, width * card_aspect};
}

// Fills an area with a card's picture.
using Portrait = std::function<void(Canvas& canvas, Rect area)>;

Path card_outline(Rect area);
void card_face(Canvas& canvas, Rect area, const cards::Card& card, const Portrait& portrait,
               cards::Rules rules = cards::Rules::standard);
// For a phone. Its cost, attack, life and signs always show; its name and rules only on a card that is wide
// enough for them to be read.
inline constexpr double least_width_with_name = 96;
inline constexpr double least_width_with_rules = 136;
void small_card_face(Canvas& canvas, Rect area, const cards::Card& card, const Portrait& portrait,
                     cards::Rules rules = cards::Rules::standard);
// How many lines its rules take on the narrowest small face that shows them. They are meant to take two.
inline constexpr int usual_rules_lines = 2;
[[nodiscard]] int small_rules_lines(const cards::Card& card, cards::Rules rules = cards::Rules::standard);
void card_back(Canvas& canvas, Rect area);

// A monster in play, in a square. Its numbers change, so they are not part of it.
Path token_outline(Rect area);
void token(Canvas& canvas, Rect area, const cards::Card& card, const Portrait& portrait,
           cards::Rules rules = cards::Rules::standard);

// A sealed packet of cards, in the shape of a card, and the banner across it.
void booster(Canvas& canvas, Rect area);
void booster_banner(Canvas& canvas, Rect area);

}  // namespace mythtrail::paint
