#pragma once

#include "client/screens/common/app.h"
#include "client/screens/play/fight/match.h"

namespace mythtrail::screens {

[[nodiscard]] Hero hero_from(const device::Profile& profile);
[[nodiscard]] Hero own_hero(App& app);

}  // namespace mythtrail::screens
