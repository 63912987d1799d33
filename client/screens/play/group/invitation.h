// What the QR code of an invite says: "CODE", or "CODE@ADDRESS".
#pragma once

#include "game/device/device.h"

namespace mythtrail::screens {

struct ScannedInvite {
  static Result<ScannedInvite> parse(std::string_view text);
  [[nodiscard]] std::string spelled() const { return address.empty() ? code : code + "@" + address; }

  std::string code;
  std::string address;  // Of the device that shows it, if that listens.
};

}  // namespace mythtrail::screens
