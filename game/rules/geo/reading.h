// What receivers and their recordings say, before anything is believed.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "game/rules/geo/arrival.h"

namespace mythtrail::geo {

// A receiver's fix of one moment.
struct Reading {
  Fix fix;
  double seconds_later = 0;       // Than the reading before it, by the receiver's clock. 0 for the first.
  std::optional<double> heading;  // In degrees clockwise from north.

  bool operator==(const Reading&) const = default;
};

// Turns a receiver's bytes into readings. Whatever is damaged or holds no fix is passed over, and memory
// stays bounded whatever comes.
class Decoder {
 public:
  virtual ~Decoder() = default;

  // `bytes` may begin and end anywhere.
  virtual void feed(std::string_view bytes) = 0;
  // Says that nothing more will come.
  virtual void finish() = 0;

  // The readings completed since the last call.
  [[nodiscard]] std::vector<Reading> take();
  // How many whole messages it has understood, with or without a fix.
  [[nodiscard]] std::size_t understood() const { return understood_; }

 protected:
  void count_message() { ++understood_; }
  // Of the readings for one `time_of_day`, only the first counts.
  void report(Point at, double error_metres, std::optional<double> time_of_day,
              std::optional<double> heading);

 private:
  std::vector<Reading> readings_;
  std::size_t understood_ = 0;
  std::optional<Point> last_at_;
  std::optional<double> last_time_;
};

// A course over the ground, unless the receiver moves too slowly for it to mean anything.
[[nodiscard]] std::optional<double> heading_from(std::optional<double> course,
                                                 std::optional<double> metres_per_second);

// Most formats state only how much the satellites' positions magnify the error of a range, which for a
// handheld receiver is about this many metres.
inline constexpr double metres_per_hdop = 5;

// Reads an ISO 8601 time, such as 2024-05-01T09:30:00.5+02:00, as seconds since 1970. With no zone it is UTC.
[[nodiscard]] std::optional<double> parse_timestamp(std::string_view text);

}  // namespace mythtrail::geo
