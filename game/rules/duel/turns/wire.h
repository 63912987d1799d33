// What is hashed and signed, shared by those who write a transcript and those who check it.
#pragma once

#include "game/rules/duel/turns/rules.h"
#include "proto/game/turns.pb.h"
#include "sync/crypto/primitives.h"

namespace mythtrail::turns {

inline bool parse(ByteView bytes, google::protobuf::MessageLite& message) {
  return message.ParseFromArray(bytes.data(), static_cast<int>(bytes.size()));
}

template <typename Message>
Party author_of(const Message& message) {
  return message.by_b() ? Party::b : Party::a;
}

// An entry's signature is over the head after it.
inline sync::Hash head_after(const sync::Hash& head, ByteView body) {
  return sync::hash_for("turns entry", {head.view(), body});
}

inline sync::Hash resignation_of(const sync::Hash& id) {
  return sync::hash_for("turns resignation", {id.view()});
}

inline sync::Hash disclosure_of(const sync::Hash& id, ByteView secrets) {
  return sync::hash_for("turns disclosure", {id.view(), secrets});
}

// Links are revealed in the opposite order to that in which they are made.
inline sync::Hash link_before(const sync::Hash& link) {
  return sync::hash_for("turns link", {link.view()});
}

}  // namespace mythtrail::turns
