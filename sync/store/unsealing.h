// From sealed changes to what they say.
#pragma once

#include <span>

#include "sync/crypto/identity.h"
#include "sync/store/pieces.h"
#include "sync/view.h"

namespace mythtrail::sync {

Order order_of(std::uint64_t lamport, const Hash& change);
[[nodiscard]] Point point_of(std::uint64_t position, const Order& order);

// Opens changes of one log, as far as `reader` can. Both must outlive it.
class Unsealer {
 public:
  Unsealer(const Identity& reader, const Log& log) : reader_(reader), log_(log) {}

  // Those of `links` that open and parse, with nothing said yet of their author's standing. Their payloads
  // are valid until the next call.
  std::vector<Change> open(const Key& key, std::span<const Link> links);

  // Of all changes so far, with the confidential ones that stayed closed.
  [[nodiscard]] std::uint64_t highest_lamport() const { return highest_lamport_; }

 private:
  const Identity& reader_;
  const Log& log_;
  Bytes payloads_;
  std::uint64_t highest_lamport_ = 0;
};

// See Replica::read_payload.
Result<Bytes> stored_payload(Store& store, const ChangeAddress& address);

}  // namespace mythtrail::sync
