#include "base/words.h"

#include <fmt/format.h>

#include <atomic>

namespace mythtrail {
namespace {

std::atomic<const Catalogue*> chosen = nullptr;

std::string filled_in(const char* translation, fmt::string_view english, fmt::format_args values) {
  try {
    return fmt::vformat(translation != nullptr ? translation : english, values);
  } catch (const fmt::format_error&) {
    return fmt::vformat(english, values);
  }
}

const char* translation_of(const char* context, std::string_view english) {
  const Catalogue* catalogue = chosen;
  // Under the empty text, gettext keeps the header of a catalogue.
  if (catalogue == nullptr || english.empty()) return nullptr;
  return catalogue->find(context, std::string(english).c_str());
}

}  // namespace

void use_catalogue(const Catalogue* catalogue) {
  chosen = catalogue;
}

std::string translated(std::string_view english, const char* context) {
  const char* translation = translation_of(context, english);
  return std::string(translation != nullptr ? translation : english);
}

std::string translated_format(const char* context, fmt::string_view english, fmt::format_args values) {
  return filled_in(translation_of(context, {english.data(), english.size()}), english, values);
}

std::string translated_plural(const char* one, const char* many, std::int64_t count,
                              fmt::format_args values) {
  const Catalogue* catalogue = chosen;
  return filled_in(catalogue != nullptr ? catalogue->find_plural(one, count) : nullptr,
                   count == 1 ? one : many, values);
}

std::string decimal(double value, int digits) {
  std::string text = fmt::format("{:.{}f}", value, digits);
  const std::size_t point = text.find('.');
  return point == std::string::npos ? text : text.replace(point, 1, tr_as("decimal mark", "."));
}

}  // namespace mythtrail
