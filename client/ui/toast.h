#pragma once

#include <optional>
#include <string>

#include "client/ui/frame.h"

namespace mythtrail::ui {

// A line that shows for a few seconds, as near the top as it can without hiding a button or, if it has
// the choice, a text.
class Toast {
 public:
  Toast() = default;
  Toast(std::string text, Seconds since) : text_(std::move(text)), since_(since) {}

  // `below` is what the frame has made so far.
  void draw(Frame& frame, const Scene& below);
  // For another screen.
  void forget_place() { place_.reset(); }

 private:
  std::string text_;
  Seconds since_ = 0;
  std::optional<paint::Point> place_;
};

}  // namespace mythtrail::ui
