#include "base/words.h"

#include <fmt/format.h>

#include <atomic>
#include <list>
#include <optional>
#include <vector>

#include "base/direction.h"

namespace mythtrail {
namespace {

std::atomic<const Catalogue*> chosen = nullptr;

std::optional<std::string_view> text_in(fmt::format_args::format_arg value) {
  return fmt::visit_format_arg(
      []<typename Held>(Held held) -> std::optional<std::string_view> {
        if constexpr (std::is_same_v<Held, fmt::string_view>)
          return std::string_view(held.data(), held.size());
        return std::nullopt;
      },
      value);
}

std::string filled_in(const char* translation, fmt::string_view english, fmt::format_args values) {
  std::list<std::string> texts;
  std::vector<fmt::format_args::format_arg> kept_apart;
  if (isolates_values()) {
    for (int index = 0; values.get(index); ++index) {
      const auto text = text_in(values.get(index));
      kept_apart.push_back(
          text ? fmt::format_args(fmt::make_format_args(texts.emplace_back(isolated(*text)))).get(0)
               : values.get(index));
    }
    values = {kept_apart.data(), static_cast<int>(kept_apart.size())};
  }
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
