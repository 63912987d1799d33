// Every text that is meant for people passes through one of these, as a whole sentence and as a literal, so
// that xgettext finds it. Until a program chooses a catalogue, all of them give the English.
#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace mythtrail {

// The translations of one language. Any thread may ask. Each gives null for a text that it lacks.
class Catalogue {
 public:
  virtual ~Catalogue() = default;
  // `context` may be null.
  [[nodiscard]] virtual const char* find(const char* context, const char* english) const = 0;
  [[nodiscard]] virtual const char* find_plural(const char* one, std::int64_t count) const = 0;
};

// For the whole process, at once; null is English. Other threads may still be reading the catalogue before,
// so none may ever be destroyed.
void use_catalogue(const Catalogue* catalogue);

// A text that was marked elsewhere, by to_tr() or in the starter content. Braces in it are just braces.
[[nodiscard]] std::string translated(std::string_view english, const char* context = nullptr);

// These fill in the {} of the translation, or of the English if the translation's do not fit `values`.
[[nodiscard]] std::string translated_format(const char* context, fmt::string_view english,
                                            fmt::format_args values);
[[nodiscard]] std::string translated_plural(const char* one, const char* many, std::int64_t count,
                                            fmt::format_args values);

// tr("{} has won!", name)
template <typename... Values>
[[nodiscard]] std::string tr(fmt::format_string<Values...> english, Values&&... values) {
  return translated_format(nullptr, english, fmt::make_format_args(std::forward<Values>(values)...));
}

// For an English word with two meanings: tr_as("not locked", "Open")
template <typename... Values>
[[nodiscard]] std::string tr_as(const char* context, fmt::format_string<Values...> english,
                                Values&&... values) {
  return translated_format(context, english, fmt::make_format_args(std::forward<Values>(values)...));
}

// tr_n("{} card", "{} cards", count). The count is {0}, and any `values` follow it.
template <typename... Values>
[[nodiscard]] std::string tr_n(const char* one, const char* many, std::int64_t count,
                               const Values&... values) {
  return translated_plural(one, many, count, fmt::make_format_args(count, values...));
}

// Marks a text in a table of constants, for translated() to look up when it is shown.
constexpr const char* to_tr(const char* english) {
  return english;
}

// `value` with `digits` after the decimal mark of the language.
[[nodiscard]] std::string decimal(double value, int digits);

}  // namespace mythtrail
