// The text of an invite's QR code: CODE, or CODE@ADDRESS.
#pragma once

#include <string>
#include <string_view>

#include "base/result.h"

namespace mythtrail::device {

struct ScannedInvite {
  // `text` may be that of any QR code. The code comes back in its usual spelling, and the address unchecked.
  static Result<ScannedInvite> parse(std::string_view text);
  [[nodiscard]] std::string spelled() const { return address.empty() ? code : code + "@" + address; }

  std::string code;
  std::string address;  // Of the device that shows it, if that listens.
};

}  // namespace mythtrail::device
