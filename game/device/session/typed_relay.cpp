#include "game/device/session/typed_relay.h"

#include "base/text.h"

namespace mythtrail::device {

AddRelay typed_relay(std::string_view line) {
  const std::string_view words = trimmed(line);
  const std::string_view address = words.substr(0, words.find(' '));
  return {.address = std::string(address), .token = std::string(trimmed(words.substr(address.size())))};
}

}  // namespace mythtrail::device
