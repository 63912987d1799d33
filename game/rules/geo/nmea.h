#pragma once

#include <string>

#include "game/rules/geo/reading.h"

namespace mythtrail::geo {

// NMEA 0183 from any talker. A sentence counts only with the right checksum, wherever in a line it begins.
// Positions come from RMC, and from GGA, GNS or GLL only while the receiver sends no RMC. The error comes
// from GST or else from the HDOP, and the heading from a compass (HDT, HDG) or else from the course.
class NmeaDecoder final : public Decoder {
 public:
  // The standard says 82, which precise receivers and phones exceed.
  static constexpr std::size_t longest_sentence = 1024;

  void feed(std::string_view bytes) override;
  void finish() override;

 private:
  class Fields;
  struct Position {
    Point at;
    double error_metres = 0;
    std::optional<double> time_of_day;
  };

  void read(const Fields& fields);
  void read_rmc(const Fields& fields);
  void read_stand_in(const Fields& fields, std::size_t latitude, std::size_t time);
  void report_stand_ins();
  [[nodiscard]] double error_metres() const;
  void report_with_heading(const Position& position);

  std::string sentence_;  // From its `$` on. Empty between sentences.
  // Moments that no RMC has vouched for, while it is open whether one will follow.
  std::vector<Position> stand_ins_;
  int moments_without_rmc_ = 0;
  bool sends_rmc_ = false;
  std::optional<double> moment_;
  std::optional<double> hdop_;
  std::optional<double> stated_error_;
  std::optional<double> compass_;
  std::optional<double> course_;
};

}  // namespace mythtrail::geo
