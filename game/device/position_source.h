// Where this device learns the player's position. The choice is never synced.
#pragma once

#include <array>

#include "game/device/device.h"

namespace mythtrail::device {

struct PositionSource {
  // The numbers are stored.
  enum class Kind : std::uint8_t { hand, code, gpsd, serial, tcp, udp, replay };
  static constexpr std::array<std::string_view, 7> kind_names = {"hand", "code", "gpsd",  "serial",
                                                                 "tcp",  "udp",  "replay"};
  static constexpr int fastest_replay = 100;

  Kind kind = Kind::hand;
  std::string where;  // An address, a serial port or a file.
  int speed = 1;      // Of a replay, in times the recorded pace.

  // Whether fixes come by themselves.
  [[nodiscard]] bool is_receiver() const { return kind != Kind::hand && kind != Kind::code; }
  [[nodiscard]] std::string_view kind_name() const { return kind_names.at(static_cast<std::size_t>(kind)); }

  bool operator==(const PositionSource&) const = default;
};

class PositionSources {
 public:
  explicit PositionSources(Device& device) : device_(device) {}

  // By hand, until something else is chosen.
  Result<PositionSource> chosen();
  // As it was when last chosen, or else as is usual for its kind.
  Result<PositionSource> remembered(PositionSource::Kind kind);
  // Refused if a receiver has no `where`. Whether anything answers there shows later.
  Result<> choose(const PositionSource& source);

 private:
  Device& device_;
};

}  // namespace mythtrail::device
