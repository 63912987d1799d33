// Between the options that front ends see and those that are signed.
#pragma once

#include "game/device/duels/duel_types.h"
#include "game/rules/duel/options.h"

namespace mythtrail::device {

// Empty unless they are within their limits.
[[nodiscard]] std::optional<DuelOptions> options_in(const duel::Options& signed_options);
// With no starter, and as no rematch.
[[nodiscard]] duel::Options to_sign(const DuelOptions& options);

}  // namespace mythtrail::device
