// How each kind of spell is shown and named. A kind is all the spells with one key in card files.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "client/paint/cards/icon.h"

namespace mythtrail::paint {

struct SpellLook {
  std::string_view key;
  Icon icon;
  std::string_view choice;   // In the card editor. Marked with to_tr(), as is the next.
  std::string_view term;     // In the glossary,
  std::string (*meaning)();  // which explains it so,
  std::string_view number;   // and shows this on the icon as an example.
};

// One for every key of cards::spell_prices(), in the order in which they are offered.
[[nodiscard]] std::span<const SpellLook> spell_looks();

}  // namespace mythtrail::paint
