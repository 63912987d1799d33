#include "game/rules/geo/gpsd.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace mythtrail::geo {

void GpsdDecoder::feed(std::string_view bytes) {
  for (const char byte : bytes) {
    if (byte == '\n' || byte == '\r') {
      if (line_.size() <= longest_line) read(line_);
      line_.clear();
    } else if (line_.size() <= longest_line && (byte == '{' || !line_.empty())) {
      line_ += byte;
    }
  }
}

void GpsdDecoder::read(std::string_view line) {
  const auto message = nlohmann::json::parse(line, nullptr, false);
  if (!message.is_object() || !message.contains("class")) return;
  count_message();
  const auto number = [&](const char* key) {
    const auto found = message.find(key);
    return found != message.end() && found->is_number() ? std::optional(found->get<double>()) : std::nullopt;
  };
  const auto text = [&](const char* key) {
    const auto found = message.find(key);
    return found != message.end() && found->is_string() ? found->get<std::string>() : "";
  };

  constexpr double flat_fix = 2;
  constexpr double dead_reckoning = 5;
  constexpr double typed_in = 7;
  const bool is_measured = number("status") != dead_reckoning && number("status") != typed_in;
  const std::optional<double> lat = number("lat");
  const std::optional<double> lon = number("lon");
  if (text("class") != "TPV" || number("mode") < flat_fix || !is_measured || !lat || !lon) return;
  if (number("speed")) course_ = heading_from(number("track"), number("speed"));
  const std::optional<double> error = std::max(number("epx"), number("epy"));
  report({*lat, *lon}, error.value_or(number("eph").value_or(0)), parse_timestamp(text("time")), course_);
}

}  // namespace mythtrail::geo
