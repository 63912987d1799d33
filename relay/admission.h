// Whether the relay stores what a peer brings. Nothing that is stored ever makes way for it.
#pragma once

#include "relay/config.h"

namespace mythtrail::relay {

enum class Ground : std::uint8_t { token, dropped, space_quota, total_quota };
inline constexpr std::array<std::string_view, 4> ground_names = {"token", "dropped", "space_quota",
                                                                 "total_quota"};

struct Refusal {
  Ground ground;
  Error error;  // For the player.
};

// Where tokens are asked for, a member of a group that is here needs none for their home, so that only the
// teacher has to be given one.
std::optional<Refusal> refusal_of(const sync::Delivery& delivery, const Config& config, sync::Database& db);

}  // namespace mythtrail::relay
