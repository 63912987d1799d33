#include "game/rules/geo/track.h"

#include <algorithm>

#include "game/rules/geo/gpsd.h"
#include "game/rules/geo/gpx.h"
#include "game/rules/geo/nmea.h"

namespace mythtrail::geo {
namespace {

std::vector<Reading> decode_log(Decoder& decoder, std::string_view bytes) {
  while (!bytes.empty()) {
    const std::string_view line =
        bytes.substr(0, std::min(bytes.find_first_of("\r\n"), bytes.size() - 1) + 1);
    if (!line.starts_with('#')) decoder.feed(line);
    bytes.remove_prefix(line.size());
  }
  decoder.finish();
  return decoder.take();
}

}  // namespace

Result<std::vector<Reading>> read_track(std::string_view bytes) {
  using namespace std::string_view_literals;
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  if (bytes.empty()) return fail(ErrorCode::invalid, "The file is empty. Record the walk again.");
  if (NmeaDecoder nmea; bytes.find("<gpx") == std::string_view::npos) {
    GpsdDecoder gpsd;
    if (auto readings = decode_log(nmea, bytes); !readings.empty()) return readings;
    if (auto readings = decode_log(gpsd, bytes); nmea.understood() + gpsd.understood() > 0) return readings;
  }

  const std::size_t first = bytes.find_first_not_of(" \t\r\n\0\xFE\xFF"sv);
  if (first != std::string_view::npos && bytes[first] == '<') return read_gpx_track(bytes);
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
    return fail(ErrorCode::invalid, "This log is saved as UTF-16. Save it as UTF-8.");
  if (bytes.find("$G") != std::string_view::npos) {
    return fail(ErrorCode::invalid,
                "No NMEA sentence in this log ends in the right checksum, such as *4F. Record it again, and "
                "do not edit it.");
  }
  return fail(ErrorCode::invalid,
              "This is no GPX track, NMEA log or gpsd log with one JSON object to a line. Export the walk as "
              "one of these.");
}

}  // namespace mythtrail::geo
