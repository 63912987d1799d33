// What two players agree on before the first step.
#pragma once

#include "game/rules/duel/turns/rules.h"
#include "sync/ids.h"

namespace mythtrail::turns {

using Nonce = FixedBytes<struct NonceTag, 16>;

struct Terms {
  std::string game;  // Its name and the version of its rules.
  ByParty<sync::PlayerId> players;
  ByParty<Nonce> nonces;  // Each player's is fresh, and their own choice.
  Bytes options;          // The game's own.

  [[nodiscard]] Bytes encoded() const;
  static Result<Terms> decode(ByteView bytes);
};

// Every signature in a game depends on its id.
[[nodiscard]] sync::Hash id_of(ByteView encoded_terms);

}  // namespace mythtrail::turns
