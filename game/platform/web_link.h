#pragma once

#include <string>
#include <string_view>

#include "base/result.h"

namespace mythtrail::platform {

// An http or https address that a member wrote. What it shows is exactly what it opens.
class WebLink {
 public:
  // Refuses every other kind of address.
  static Result<WebLink> parse(std::string_view typed);

  // Plain ASCII, so that no hidden or look-alike letter can disguise it.
  [[nodiscard]] const std::string& address() const { return address_; }
  // Where it really leads, whatever stands before an @.
  [[nodiscard]] std::string_view host() const;

  // Hands it to the desktop's browser, as the one argument of xdg-open.
  [[nodiscard]] Result<> open() const;

 private:
  explicit WebLink(std::string address) : address_(std::move(address)) {}

  std::string address_;
};

}  // namespace mythtrail::platform
