// The secrets that let a caller bring new spaces from any address.
#pragma once

#include "relay/config.h"
#include "sync/replica.h"

namespace mythtrail::relay {

// Those that the config lists, or else the relay's own. That one follows from the relay's secret key, so it
// is as old and as private as the key, and every backup has it.
class Tokens {
 public:
  Tokens(const Config& config, const sync::Replica& relay);

  // A listed token must match exactly. In the relay's own, case, dashes and look-alike letters do not matter.
  // The time that this takes says nothing of a token.
  [[nodiscard]] bool include(ByteView shown) const;

  // For the operator to hand out. Never for a log.
  [[nodiscard]] const std::vector<std::string>& spelled() const { return spelled_; }

 private:
  bool are_listed_;
  std::vector<std::string> spelled_;
};

}  // namespace mythtrail::relay
