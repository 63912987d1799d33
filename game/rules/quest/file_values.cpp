#include "game/rules/quest/file_values.h"

#include <fmt/format.h>

namespace mythtrail::quest {
namespace {

std::string place_as_text(const files::Value& value, const Quest& quest) {
  if (!value.is_map()) return fmt::format("{}", fmt::join(read_texts(value), "; "));
  const std::string_view first = quest.anywhere ? "east" : "lat";
  const std::string_view second = quest.anywhere ? "north" : "lon";
  const files::Fields fields = value.fields({first, second});
  return fields[first].text() + "; " + fields[second].text();
}

template <typename Kind>
Place place_or_fault(const Result<Kind>& place, const files::Value& value) {
  if (value && !place) value.fault(place.error().message);
  return place.value_or(Kind());
}

}  // namespace

Place read_place(const files::Value& value, const Quest& quest) {
  const std::string text = place_as_text(value, quest);
  return quest.anywhere ? place_or_fault(geo::parse_offset(text), value)
                        : place_or_fault(geo::parse_point(text), value);
}

std::vector<std::string> read_texts(const files::Value& value) {
  std::vector<std::string> texts;
  for (const files::Value& item : value.items()) texts.push_back(item.text());
  return texts;
}

}  // namespace mythtrail::quest
