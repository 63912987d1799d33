// Between a geogame's values and the payloads of its changes.
#pragma once

#include "game/side/geogame/play.h"
#include "sync/view.h"

namespace mythtrail::device {

struct GeoOffer {
  sync::PlayerId guest;
  geogame::Setup setup;
};

struct GeoNote {
  sync::Order match;
  geogame::Note note;
};

// The places of `offer` count from (0, 0), and pass geogame::check.
[[nodiscard]] Bytes encode(const GeoOffer& offer);
[[nodiscard]] Bytes encode(const GeoNote& note);

// Empty for anything that this version cannot play.
[[nodiscard]] std::optional<GeoOffer> decode_geo_offer(ByteView payload);
[[nodiscard]] std::optional<GeoNote> decode_geo_note(ByteView payload);

}  // namespace mythtrail::device
