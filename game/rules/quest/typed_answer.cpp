#include "game/rules/quest/typed_answer.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "base/text.h"
#include "base/words.h"
#include "game/rules/files/faults.h"
#include "game/rules/geo/number.h"
#include "game/rules/quest/scripts.h"
#include "game/rules/quest/style_tags.h"

namespace mythtrail::quest {
namespace {

constexpr std::string_view decimal_digits = "0123456789";
constexpr std::string_view number_marks = "., '";

bool is_sign_beside_words(char symbol) {
  return std::string_view("-'/,;:.()+=").find(symbol) != std::string_view::npos;
}

bool is_decimal_digit(char symbol) {
  return symbol >= '0' && symbol <= '9';
}

char decimal_mark_of(std::string_view language) {
  constexpr std::array<std::string_view, 42> with_comma = {
      "af", "az", "be", "bg", "bs", "ca", "cs", "da", "de", "el", "es", "et", "eu", "fi",
      "fr", "gl", "hr", "hu", "id", "is", "it", "ka", "kk", "lt", "lv", "mk", "nb", "nl",
      "nn", "no", "pl", "pt", "ro", "ru", "sk", "sl", "sq", "sr", "sv", "tr", "uk", "vi"};
  constexpr std::array<std::string_view, 4> except = {"de-ch", "de-li", "es-mx", "es-us"};
  std::string tag = folded(language);
  std::ranges::replace(tag, '_', '-');
  const bool has_comma = std::ranges::count(with_comma, tag.substr(0, tag.find('-'))) > 0 &&
                         std::ranges::count(except, tag) == 0;
  return has_comma ? ',' : '.';
}

// As "1,250,000": one to three digits, and then groups of three behind one and the same mark.
bool is_grouped(std::string_view whole) {
  const std::size_t first = whole.find_first_of(number_marks);
  if (first == 0 || first > 3 || whole.front() == '0' || (whole.size() - first) % 4 != 0) return false;
  for (std::size_t at = first; at < whole.size(); ++at) {
    if ((at - first) % 4 == 0 ? whole[at] != whole[first] : !is_decimal_digit(whole[at])) return false;
  }
  return true;
}

// Digits and marks, with no sign.
std::optional<TypedNumber> read_digits(std::string_view text, std::string_view language) {
  TypedNumber number;
  std::size_t point = text.find_last_of(".,");
  if (point != std::string_view::npos && is_grouped(text)) {
    number.by_language = point == text.find_first_of(number_marks);
    if (!number.by_language || text[point] != decimal_mark_of(language)) point = std::string_view::npos;
  }
  std::string plain(text.substr(0, point));
  if (plain.find_first_of(number_marks) != std::string::npos) {
    if (!is_grouped(plain) || (point < text.size() && plain.find(text[point]) != std::string::npos))
      return std::nullopt;
    std::erase_if(plain, [](char symbol) { return !is_decimal_digit(symbol); });
  }
  if (point < text.size()) plain += text.substr(point);
  const std::optional<double> value = geo::parse_decimal(plain);
  if (!value) return std::nullopt;
  number.value = *value;
  return number;
}

// "12 or 13", "3/4" and "2^x" are no numbers with a unit.
bool is_unit(std::string_view text) {
  if (text.ends_with("m2") || text.ends_with("m3") || text.ends_with("s2")) text.remove_suffix(1);
  return text.find_first_of(decimal_digits) == std::string_view::npos && !text.starts_with('^') &&
         (text.empty() || text.front() == '\'' || !is_sign_beside_words(text.front()));
}

// `007` is a code, whose zeros belong to the answer.
bool keeps_zeros(std::string_view answer) {
  return answer.size() > 1 && answer[0] == '0' && is_decimal_digit(answer[1]);
}

std::string with_all_as(std::string_view text, std::string_view sign, std::string_view other) {
  std::string changed(text);
  for (std::size_t at = changed.find(sign); at != std::string::npos; at = changed.find(sign, at))
    changed.replace(at, sign.size(), other);
  return changed;
}

std::string without_closing_punctuation(std::string_view typed) {
  // Many type an accent for an apostrophe.
  std::string text = folded(with_all_as(with_all_as(typed, "´", "'"), "`", "'"));
  if (const std::size_t last = text.find_last_not_of(".!?,;: "); last != std::string::npos)
    text.resize(last + 1);
  return text;
}

std::string without_idle_signs(std::string_view typed) {
  const std::string text = without_closing_punctuation(typed);
  std::string kept;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != ' ') {
      kept += text[at];
      continue;
    }
    // A folded text neither begins nor ends with a space. That of "1, 5" keeps it apart from "1,5".
    const bool is_beside_sign = is_sign_beside_words(text[at - 1]) || is_sign_beside_words(text[at + 1]);
    const bool parts_numbers = at > 1 && is_decimal_digit(text[at - 2]) &&
                               (text[at - 1] == '.' || text[at - 1] == ',') && is_decimal_digit(text[at + 1]);
    if (!is_beside_sign || parts_numbers) kept += ' ';
  }
  return kept;
}

// As a keyboard has it: 10^-3, 2^(n+1), 101_2, and H2O unless `all_lowered` asks for H_2O. With `bracketed`,
// also 10^(-3).
std::string on_a_keyboard(std::string_view marked, bool bracketed = false, bool all_lowered = false) {
  const bool shows_lowered = all_lowered || has_base_of_a_number(marked);
  const std::string text = typeset::respelled(marked, [&](typeset::Style style, const std::string& part) {
    const bool is_raised = style == typeset::Style::raised;
    if (!is_raised && (style != typeset::Style::lowered || !shows_lowered)) return part;
    return (is_raised ? "^" : "_") + (is_one_term(part) && !bracketed ? part : "(" + part + ")");
  });
  return without_idle_signs(with_all_as(text, "ª", "^a"));
}

// x² and x₂ are both x2 to those who cannot type them, but they are not each other.
bool has_style_that_key_lacks(std::string_view marked_key, std::string_view marked_given) {
  const auto is_new = [&](typeset::Style style) {
    return has_style(marked_given, style) && !has_style(marked_key, style);
  };
  return has_scripts(marked_key) && (is_new(typeset::Style::raised) || is_new(typeset::Style::lowered));
}

bool is_plain_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; });
}

// "m2" for m^2 and m<sup>2</sup>, as folding makes of m².
std::string with_flat_power(std::string_view unit) {
  if (unit.find_first_of("^<") == std::string_view::npos) return std::string(unit);
  std::string flat = typeset::bare(styled_line(unit));
  if (flat.ends_with("^2") || flat.ends_with("^3")) flat.erase(flat.size() - 2, 1);
  return flat;
}

}  // namespace

std::string comparable(std::string_view typed) {
  return is_plain_ascii(typed) ? without_idle_signs(typed) : on_a_keyboard(with_scripts_marked(typed));
}

bool spells(std::string_view key, std::string_view given, std::string_view language) {
  const bool has_tags = has_style_tags(key);
  if (!has_tags && is_plain_ascii(key) && is_plain_ascii(given)) return comparable(key) == comparable(given);
  const std::string marked_key = with_scripts_marked(styled_line(key));
  const std::string marked_given = with_scripts_marked(has_tags ? styled_line(given) : given);
  for (const bool all_lowered : {false, true}) {
    const std::string typed = on_a_keyboard(marked_given, false, all_lowered);
    for (const bool bracketed : {false, true}) {
      if (typed == on_a_keyboard(marked_key, bracketed, all_lowered)) return true;
    }
  }
  return may_be_typed_flat(marked_key, language) && may_be_typed_flat(marked_given, language) &&
         !has_style_that_key_lacks(marked_key, marked_given) &&
         without_idle_signs(typeset::bare(with_scripts_marked(given))) ==
             without_idle_signs(typeset::bare(marked_key));
}

std::optional<TypedNumber> read_typed_number(std::string_view typed, std::string_view language) {
  std::uint32_t whole = 0;
  const auto [end, error] = std::from_chars(typed.data(), typed.data() + typed.size(), whole);
  if (error == std::errc() && end == typed.data() + typed.size()) return TypedNumber{.value = 1.0 * whole};
  // Only Unicode's other digits need folding to be seen.
  const auto may_be_digit = [](char symbol) { return is_decimal_digit(symbol) || (symbol & 0x80) != 0; };
  if (std::ranges::none_of(typed, may_be_digit)) return std::nullopt;
  const std::string marked = with_scripts_marked(styled_line(typed));
  if (has_power_of_a_number(marked, language) || has_base_of_a_number(marked)) return std::nullopt;
  const std::string text = without_closing_punctuation(typed);
  std::string_view rest = text;
  const bool is_negative = rest.starts_with('-');
  if (is_negative || rest.starts_with('+')) rest = trimmed(rest.substr(1));

  const std::string_view lead = rest.substr(0, rest.find_first_not_of("0123456789., '"));
  const std::size_t last_digit = lead.find_last_of(decimal_digits);
  if (last_digit == std::string_view::npos) return std::nullopt;
  const std::string unit = with_flat_power(trimmed(rest.substr(last_digit + 1)));
  std::optional<TypedNumber> number = read_digits(lead.substr(0, last_digit + 1), language);
  if (!number || !is_unit(unit)) return std::nullopt;
  if (is_negative) number->value = -number->value;
  number->unit = comparable(unit);
  return number;
}

std::optional<double> typed_distance(std::string_view expected, std::string_view given,
                                     std::string_view language) {
  const std::optional<TypedNumber> wanted = read_typed_number(expected, language);
  const std::optional<TypedNumber> got = wanted ? read_typed_number(given, language) : std::nullopt;
  if (!wanted || !got || (!wanted->unit.empty() && wanted->unit != got->unit)) return std::nullopt;
  return std::abs(wanted->value - got->value);
}

bool typed_matches(std::string_view expected, std::string_view given, double tolerance,
                   std::string_view language) {
  if (expected == given || spells(expected, given, language)) return true;
  if (tolerance == 0 && keeps_zeros(expected)) return false;
  // In binary, 3.6 - 3.5 is a hair over 0.1.
  constexpr double rounding = 1 + 1e-9;
  const std::optional<double> distance = typed_distance(expected, given, language);
  return distance && *distance <= tolerance * rounding;
}

std::optional<std::string> doubt_about_number(std::string_view typed, std::string_view language) {
  const std::optional<TypedNumber> number = read_typed_number(typed, language);
  if (!number || !number->by_language) return std::nullopt;
  const bool is_whole = typed.find(decimal_mark_of(language)) == std::string_view::npos;
  return is_whole ? tr("In the language {}, {} is the whole number {}. For a fraction, add a 0 at its end.",
                       files::quoted(language), files::quoted(typed), number->value)
                  : tr("In the language {}, {} is a fraction. For thousands, leave the mark out.",
                       files::quoted(language), files::quoted(typed));
}

}  // namespace mythtrail::quest
