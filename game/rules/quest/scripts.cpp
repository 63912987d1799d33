#include "game/rules/quest/scripts.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>

#include "base/text.h"

namespace mythtrail::quest {
namespace {

bool is_all_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

bool ends_in_digit(std::string_view text) {
  return !text.empty() && is_all_digits(text.substr(text.size() - 1));
}

// As ³⁄₁₇ does, whose digits are the only small ones that get no mark.
bool starts_with_small_fraction(std::string_view text) {
  constexpr std::size_t longest_numerator = 32;
  return is_all_digits(typeset::with_small_signs_marked(text.substr(0, longest_numerator)).substr(0, 1));
}

std::string with_small_letters_marked(std::string_view text) {
  std::string marked;
  while (!text.empty()) {
    utf8proc_int32_t code = 0;
    const auto length =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
    const std::string_view sign = text.substr(0, std::max<utf8proc_ssize_t>(1, length));
    const utf8proc_property_t& about = *utf8proc_get_property(code);
    const bool is_raised = about.decomp_type == UTF8PROC_DECOMP_TYPE_SUPER;
    const bool is_lowered = about.decomp_type == UTF8PROC_DECOMP_TYPE_SUB;
    if (ends_in_digit(marked) && (about.decomp_type == UTF8PROC_DECOMP_TYPE_FRACTION ||
                                  (is_raised && starts_with_small_fraction(text))))
      marked += ' ';
    if (about.category == UTF8PROC_CATEGORY_LM && (is_raised || is_lowered)) {
      marked += typeset::marked(is_raised ? typeset::Style::raised : typeset::Style::lowered, folded(sign));
    } else {
      marked += sign;
    }
    text.remove_prefix(sign.size());
  }
  return marked;
}

// Two parts of that style in a row become one.
std::string with_parts_joined(std::string_view marked, typeset::Style style) {
  const std::string_view opening = typeset::opening_mark(style);
  const std::string seam = std::string(typeset::closing_mark).append(opening);
  std::string joined;
  bool follows_a_seam = false;
  for (std::size_t at = marked.find(seam); at != std::string_view::npos; at = marked.find(seam)) {
    const std::string_view before = marked.substr(0, at);
    const std::size_t closed = before.rfind(typeset::closing_mark);
    const bool has_closed = closed != std::string_view::npos;
    const bool ends_that_style = before.find(opening, has_closed ? closed : 0) != std::string_view::npos ||
                                 (follows_a_seam && !has_closed);
    joined.append(before).append(ends_that_style ? "" : seam);
    marked.remove_prefix(at + seam.size());
    follows_a_seam = true;
  }
  return joined.append(marked);
}

// Whether test(all before it, the part) holds for any part of that style.
bool has_part(std::string_view marked, typeset::Style style, const auto& test) {
  const std::string_view mark = typeset::opening_mark(style);
  for (std::size_t at = marked.find(mark); at != std::string_view::npos; at = marked.find(mark, at + 1)) {
    const std::string_view rest = marked.substr(at + mark.size());
    if (test(marked.substr(0, at), rest.substr(0, rest.find(typeset::closing_mark)))) return true;
  }
  return false;
}

// As in 1<sup>st</sup>, M<sup>me</sup> and SO4²⁻. A raised e is an ending only where ordinals have it, and a
// raised a never is, since 2<sup>a</sup> is a power in any language.
bool is_ending_or_charge(std::string_view raised, std::string_view language) {
  constexpr std::array<std::string_view, 7> endings{"o", "me", "mes", "lle", "lles", "de", "ste"};
  const std::string part = folded(raised);
  const std::string tongue = folded(language.substr(0, language.find_first_of("-_")));
  return typeset::is_ordinal_ending(part) || std::ranges::count(endings, part) > 0 ||
         (part == "e" && (tongue == "fr" || tongue == "nl")) || part.ends_with('+') || part.ends_with('-');
}

}  // namespace

std::string with_scripts_marked(std::string_view text) {
  const std::string marked = typeset::with_small_signs_marked(with_small_letters_marked(text));
  return with_parts_joined(with_parts_joined(marked, typeset::Style::raised), typeset::Style::lowered);
}

bool has_style(std::string_view marked, typeset::Style style) {
  return marked.find(typeset::opening_mark(style)) != std::string_view::npos;
}

bool has_scripts(std::string_view marked) {
  return has_style(marked, typeset::Style::raised) || has_style(marked, typeset::Style::lowered);
}

bool is_one_term(std::string_view part) {
  const std::string signs = folded(part);
  const std::size_t inner_sign = signs.find_first_of("+-*/ ", 1);
  return inner_sign == std::string::npos || inner_sign + 1 == signs.size();
}

bool has_power_of_a_number(std::string_view marked, std::string_view language) {
  return has_part(marked, typeset::Style::raised, [&](std::string_view before, std::string_view part) {
    return ends_in_digit(before) && !is_ending_or_charge(part, language);
  });
}

bool has_base_of_a_number(std::string_view marked) {
  return has_part(marked, typeset::Style::lowered,
                  [](std::string_view before, std::string_view) { return ends_in_digit(before); });
}

bool may_be_typed_flat(std::string_view marked, std::string_view language) {
  const auto is_power = [&](std::string_view before, std::string_view part) {
    return !is_ending_or_charge(part, language) && (ends_in_digit(before) || !is_all_digits(part));
  };
  return !has_base_of_a_number(marked) && !has_part(marked, typeset::Style::raised, is_power);
}

}  // namespace mythtrail::quest
