// The way by which a script's input gets to the stage.
#pragma once

#include "client/script/script.h"
#include "client/ui/stage.h"

namespace mythtrail::script {

// A shell with a window fills it with that window's own events, so that scripts test how it reads them.
class InputRoute {
 public:
  virtual ~InputRoute() = default;

  virtual void send(const ui::Input& input) = 0;
  // By its place in pad_controls.
  virtual void press_pad(std::size_t control) = 0;
};

class DirectInput final : public InputRoute {
 public:
  explicit DirectInput(ui::Stage& stage) : stage_(stage) {}

  void send(const ui::Input& input) override { stage_.handle(input); }
  void press_pad(std::size_t control) override { stage_.handle(pad_keys.at(control)); }

 private:
  ui::Stage& stage_;
};

}  // namespace mythtrail::script
