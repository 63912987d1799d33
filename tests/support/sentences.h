// What a GPS receiver would say.
#pragma once

#include <fmt/core.h>

#include <cmath>
#include <string>

namespace mythtrail::test {

// `body` with its `$`, checksum and line end.
inline std::string sentence(std::string_view body) {
  unsigned checksum = 0;
  for (const char byte : body) checksum ^= static_cast<unsigned char>(byte);
  return fmt::format("${}*{:02X}\r\n", body, checksum);
}

// A fix north and east of Greenwich, `second` seconds after ten o'clock, while walking east.
inline std::string rmc(int second, double lat, double lon) {
  const auto packed = [](double degrees) { return std::floor(degrees) * 40 + degrees * 60; };
  return sentence(fmt::format("GPRMC,10{:02}{:02}.00,A,{:010.5f},N,{:011.5f},E,2.7,90.0,010524,,,A",
                              second / 60, second % 60, packed(lat), packed(lon)));
}

}  // namespace mythtrail::test
