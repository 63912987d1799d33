#include "game/rules/duel/turns/terms.h"

#include "game/rules/duel/turns/wire.h"

namespace mythtrail::turns {
namespace {

constexpr std::size_t longest_terms = 4096;

}  // namespace

Bytes Terms::encoded() const {
  pb::TurnTerms message;
  message.set_game(game);
  message.set_a(players[Party::a].copy());
  message.set_b(players[Party::b].copy());
  message.set_a_nonce(nonces[Party::a].copy());
  message.set_b_nonce(nonces[Party::b].copy());
  message.set_options(options);
  return message.SerializeAsString();
}

Result<Terms> Terms::decode(ByteView bytes) {
  pb::TurnTerms message;
  const bool readable = bytes.size() <= longest_terms && parse(bytes, message);
  const auto a = sync::PlayerId::from(message.a());
  const auto b = sync::PlayerId::from(message.b());
  const auto a_nonce = Nonce::from(message.a_nonce());
  const auto b_nonce = Nonce::from(message.b_nonce());
  if (!readable || !a || !b || a == b || !a_nonce || !b_nonce)
    return fail(ErrorCode::invalid, "These are not the terms of a game between two players.");
  return Terms{message.game(), {{*a, *b}}, {{*a_nonce, *b_nonce}}, message.options()};
}

sync::Hash id_of(ByteView encoded_terms) {
  return sync::hash_for("turns id", {encoded_terms});
}

}  // namespace mythtrail::turns
