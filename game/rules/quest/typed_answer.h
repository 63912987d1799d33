// How a text that a player typed is compared with one that an author gave.
#pragma once

#include <optional>
#include <string>

namespace mythtrail::quest {

// Beyond what folded() forgives, closing punctuation and spaces beside a sign make no difference. What
// is raised stays apart from what is not.
[[nodiscard]] std::string comparable(std::string_view typed);

// Whether `given` is a way to type `key`, as x^2 and x2 are for x². Numbers are not compared by their value.
[[nodiscard]] bool spells(std::string_view key, std::string_view given, std::string_view language);

struct TypedNumber {
  double value = 0;
  std::string unit;  // Comparable, and mostly empty.
  // It has one mark, before exactly three digits, so another language would read it a thousand times larger
  // or smaller.
  bool by_language = false;
};

// A number with any grouping of thousands, and then perhaps a unit. `language` is the quest's.
[[nodiscard]] std::optional<TypedNumber> read_typed_number(std::string_view typed, std::string_view language);

// How far `given` is from `expected`, if both are numbers and `given` has any unit that `expected` has.
[[nodiscard]] std::optional<double> typed_distance(std::string_view expected, std::string_view given,
                                                   std::string_view language);

[[nodiscard]] bool typed_matches(std::string_view expected, std::string_view given, double tolerance,
                                 std::string_view language);

// What to tell an author who wrote `typed`, if it is a number whose value depends on the language.
[[nodiscard]] std::optional<std::string> doubt_about_number(std::string_view typed,
                                                            std::string_view language);

}  // namespace mythtrail::quest
