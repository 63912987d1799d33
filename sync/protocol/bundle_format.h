// What the writer and the reader of bundles share.
#pragma once

#include "sync/crypto/primitives.h"
#include "sync/limits.h"

namespace mythtrail::sync {

inline constexpr std::string_view bundle_mark = "Mythtrail bundle ";
// Version 2 has the entries of version 1. A reader of that would drop waiting and confidential work unseen.
inline constexpr std::string_view bundle_version = "2\n";
inline constexpr std::string_view first_bundle_version = "1\n";

// How much of a bundle one step writes or stores.
inline constexpr std::size_t bundle_step_bytes = limits::mib;

// Signatures vouch for each entry. This notices one that is lost, or altered where it does not concern us.
inline Hash seal_after(const Hash& so_far, ByteView entry) {
  return hash_for("bundle", {so_far.view(), entry});
}

inline Hash receipt_statement(const Hash& seal) {
  return hash_for("bundle by leader", {seal.view()});
}

}  // namespace mythtrail::sync
