#pragma once

#include <string>

#include "base/words.h"
#include "game/device/cards/wanderers.h"

namespace mythtrail::screens {

// "Old Forest (Easy)"
inline std::string name_and_level(const device::Encounter& encounter) {
  const ai::Level& level = encounter.enemy.level;
  return fmt::format("{} ({})", encounter.enemy.name,
                     level == ai::Level::hard()     ? tr("Hard")
                     : level == ai::Level::medium() ? tr("Medium")
                                                    : tr("Easy"));
}

}  // namespace mythtrail::screens
