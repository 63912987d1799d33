// What a replica can hand over: the heads of its logs, and its complete blobs.
#pragma once

#include <variant>

#include "proto/sync/exchange.pb.h"
#include "sync/protocol/bookmark.h"
#include "sync/protocol/scope.h"
#include "sync/protocol/stage.h"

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

// How soon `receiver` needs it.
[[nodiscard]] Stage stage_of(const Space& space, const Offer& offer, const PlayerId& receiver);

using StagedOffers = std::vector<std::pair<Offer, Stage>>;

StagedOffers offers_in(Store& store, const Scope& scope, const PlayerId& receiver);

void encode(const Offer& offer, Stage stage, pb::News& news);
Result<StagedOffers> decode(const pb::News& news);

Bookmark bookmark_of(Store& store);

}  // namespace mythtrail::sync
