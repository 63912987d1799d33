#pragma once

#include "client/screens/common/app.h"
#include "game/ports/workshop_ports.h"

namespace mythtrail::screens {

// A shell that offers the workshop has filled them. They outlive every job.
[[nodiscard]] inline const ports::WorkshopPorts& workshop_ports(const App& app) {
  MT_CHECK(app.ports.workshop != nullptr);
  return *app.ports.workshop;
}

}  // namespace mythtrail::screens
