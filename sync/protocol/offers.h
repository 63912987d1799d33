// What a replica can hand over: the heads of its logs, and its complete blobs.
#pragma once

#include <variant>

#include "proto/sync/exchange.pb.h"
#include "sync/protocol/bookmark.h"
#include "sync/protocol/scope.h"

namespace mythtrail::sync {

struct HeadOffer {
  LogName log;
  Point point;

  auto operator<=>(const HeadOffer&) const = default;
};

struct BlobOffer {
  BlobId id;
  std::uint64_t size = 0;

  auto operator<=>(const BlobOffer&) const = default;
};

using Offer = std::variant<HeadOffer, BlobOffer>;

// What a Want calls it.
ByteView name_of(const Offer& offer);

std::vector<Offer> offers_in(Store& store, const Scope& scope);

void encode(const Offer& offer, pb::News& news);
Result<std::vector<Offer>> decode(const pb::News& news);

// An offer that has just come to be.
struct Novelty {
  SpacePtr space;
  Offer offer;
  std::optional<pb::Frame> push;  // The changes themselves, where sending them saves asking.
  std::uint64_t pushed_changes = 0;
};

Bookmark bookmark_of(Store& store);

// In order of arrival.
std::vector<Novelty> novelties_since(Store& store, const Bookmark& seen);

}  // namespace mythtrail::sync
