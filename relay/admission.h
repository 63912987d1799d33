// Whether the relay stores what a peer brings. Nothing that is stored ever makes way for it.
#pragma once

#include "relay/config.h"
#include "relay/tokens.h"

namespace mythtrail::relay {

enum class Ground : std::uint8_t { token, dropped, space_quota, total_quota };
inline constexpr std::array<std::string_view, 4> ground_names = {"token", "dropped", "space_quota",
                                                                 "total_quota"};

struct Refusal {
  Ground ground;
  Error error;  // For the player.
};

// A new space is taken from a token's holder, from a peer, and from where the config asks for no token. A
// member of a group that is here needs none for their home, so that only the teacher has to be given one; a
// player who waits to be let in does. Who may add to a space that is here is for the engine to say.
std::optional<Refusal> refusal_of(const sync::Delivery& delivery, const Config& config, const Tokens& tokens,
                                  sync::Database& db);

// That rule as it holds under `config`, for the log.
std::string rule_for_new_spaces(const Config& config);

}  // namespace mythtrail::relay
