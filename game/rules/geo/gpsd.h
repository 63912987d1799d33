#pragma once

#include <string>

#include "game/rules/geo/reading.h"

namespace mythtrail::geo {

// gpsd's JSON, one object to a line. It tells of each moment in several TPV reports.
class GpsdDecoder final : public Decoder {
 public:
  // What a client sends to get reports.
  static constexpr std::string_view request = "?WATCH={\"enable\":true,\"json\":true};\n";
  static constexpr std::size_t longest_line = std::size_t{32} << 10;

  void feed(std::string_view bytes) override;
  void finish() override { feed("\n"); }

 private:
  void read(std::string_view line);

  std::string line_;
  std::optional<double> course_;  // It may come only with a later report of the moment before.
};

}  // namespace mythtrail::geo
