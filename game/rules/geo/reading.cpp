#include "game/rules/geo/reading.h"

#include <chrono>
#include <cmath>
#include <utility>

#include "game/rules/geo/number.h"

namespace mythtrail::geo {
namespace {

constexpr double seconds_a_day = 86'400;

// Dates are not to be trusted, since old receivers get them wrong by twenty years. A clock that is missing or
// steps back counts as one second, the pace of most receivers.
double seconds_between(std::optional<double> earlier, std::optional<double> later) {
  const double seconds = earlier && later ? std::remainder(*later - *earlier, seconds_a_day) : 0;
  return seconds > 0 ? seconds : 1;
}

}  // namespace

std::vector<Reading> Decoder::take() {
  return std::exchange(readings_, {});
}

void Decoder::report(Point at, double error_metres, std::optional<double> time_of_day,
                     std::optional<double> heading) {
  // Some receivers call 0, 0 a fix until they have one.
  if (!on_earth(at) || at == Point()) return;
  const bool same_moment = time_of_day && last_time_ ? time_of_day == last_time_ : at == last_at_;
  if (!same_moment) {
    readings_.push_back({{at, Source::gps, std::max(0.0, error_metres)},
                         last_at_ ? seconds_between(last_time_, time_of_day) : 0,
                         heading});
  }
  last_at_ = at;
  if (time_of_day || !same_moment) last_time_ = time_of_day;
}

std::optional<double> heading_from(std::optional<double> course, std::optional<double> metres_per_second) {
  constexpr double slowest_walk = 0.5;
  if (!course || *course < 0 || *course > 360 || metres_per_second.value_or(0) < slowest_walk)
    return std::nullopt;
  return std::fmod(*course, 360);
}

std::optional<double> parse_timestamp(std::string_view text) {
  using namespace std::chrono;
  constexpr std::size_t seconds_at = 17;
  if (text.size() < seconds_at + 2) return std::nullopt;
  bool whole = true;
  const auto number = [&](std::size_t at, std::size_t length) {
    const std::optional<double> value = parse_decimal(text.substr(at, length));
    whole = whole && value;
    return value.value_or(0);
  };
  const year_month_day date =
      year(static_cast<int>(number(0, 4))) / static_cast<int>(number(5, 2)) / static_cast<int>(number(8, 2));
  const std::size_t zone = std::min(text.find_first_of("Zz+-", seconds_at), text.size());
  double clock = number(11, 2) * 3600 + number(14, 2) * 60 + number(seconds_at, zone - seconds_at);
  if (const std::size_t length = text.size() - zone; length >= 3) {
    const double ahead = number(zone + 1, 2) * 3600 + (length > 3 ? number(text.size() - 2, 2) * 60 : 0);
    clock += text[zone] == '+' ? -ahead : ahead;
  }
  if (!whole || !date.ok()) return std::nullopt;
  return static_cast<double>(sys_days(date).time_since_epoch().count()) * seconds_a_day + clock;
}

}  // namespace mythtrail::geo
