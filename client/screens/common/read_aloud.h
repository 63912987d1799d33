#pragma once

#include <string>

#include "client/screens/common/look.h"

namespace mythtrail::screens {

// The button that reads a page aloud, and stops again. Leaving the screen stops it too.
class ReadAloud {
 public:
  explicit ReadAloud(App& app) : stage_(app.stage), speech_(app.ports.speech) {}

  // Begins a frame's page, with the target "read-aloud". In a square area it is only a symbol.
  void draw(ui::Frame& frame, Rect area, std::string language);
  // Adds plain text to that page.
  void add(std::string_view words);
  void stop();

 private:
  void start();

  ui::Stage& stage_;
  ports::Speech& speech_;
  std::string language_;
  std::string page_;
  ui::Seconds ends_at_ = 0;
  ui::Task speaking_;
};

}  // namespace mythtrail::screens
