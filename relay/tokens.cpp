#include "relay/tokens.h"

#include "sync/crypto/primitives.h"

namespace mythtrail::relay {
namespace {

// The relay's own token is spelled and read like an invite code: 80 bits, made for typing.
using Code = sync::InviteCode;

std::string own_token(const sync::Replica& relay) {
  for (int attempt = 0;; ++attempt) {
    const sync::Hash secret = relay.private_hash(fmt::format("relay token {}", attempt));
    const Code code = *Code::from(secret.view().substr(0, Code::size));
    if (sync::is_easy_to_type(code.view())) return sync::spell(code);
  }
}

// Empty if `typed` is no code.
std::string respelled(ByteView typed) {
  const Result<Code> code = sync::parse_invite_code(typed);
  return code ? sync::spell(*code) : "";
}

}  // namespace

Tokens::Tokens(const Config& config, const sync::Replica& relay)
    : are_listed_(config.tokens.has_value()),
      spelled_(config.tokens.value_or(std::vector{own_token(relay)})) {}

bool Tokens::include(ByteView shown) const {
  const sync::Hash hashed = sync::hash({are_listed_ ? Bytes(shown) : respelled(shown)});
  return std::ranges::any_of(spelled_, [&](ByteView token) { return sync::hash({token}) == hashed; });
}

}  // namespace mythtrail::relay
