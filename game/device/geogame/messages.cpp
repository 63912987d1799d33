#include "game/device/geogame/messages.h"

#include <cmath>

#include "game/device/payload.h"
#include "proto/game/geogame.pb.h"

namespace mythtrail::device {

using geogame::Millis;

Bytes encode(const GeoOffer& offer) {
  const geogame::Terms& terms = offer.setup.terms;
  pb::GeogameOffer message;
  message.set_guest(offer.guest.copy());
  message.set_game(std::string(terms.game->name));
  for (const geo::Offset place : offer.setup.layout.places) {
    pb::GeogameOffer::Place& stored = *message.add_places();
    stored.set_east_centimetres(static_cast<std::int32_t>(std::lround(place.east * 100)));
    stored.set_north_centimetres(static_cast<std::int32_t>(std::lround(place.north * 100)));
  }
  message.set_sync_milliseconds(static_cast<std::uint32_t>(terms.sync.count()));
  message.set_limit_milliseconds(static_cast<std::uint32_t>(terms.limit.count()));
  message.set_seed(terms.seed);
  message.set_tempo(offer.setup.tempo);
  message.set_sums(offer.setup.sums);
  return message.SerializeAsString();
}

std::optional<GeoOffer> decode_geo_offer(ByteView payload) {
  const auto message = parsed<pb::GeogameOffer>(payload);
  if (!message) return std::nullopt;
  const auto guest = sync::PlayerId::from(message->guest());
  const geogame::Ruleset* game = geogame::find_game(message->game());
  if (!guest || game == nullptr) return std::nullopt;
  geogame::Setup setup{.terms = {game, Millis(message->sync_milliseconds()),
                                 Millis(message->limit_milliseconds()), message->seed()},
                       .tempo = static_cast<int>(message->tempo()),
                       .sums = message->sums()};
  for (const pb::GeogameOffer::Place& place : message->places())
    setup.layout.places.push_back({place.east_centimetres() / 100.0, place.north_centimetres() / 100.0});
  if (!geogame::check(setup)) return std::nullopt;
  return GeoOffer{*guest, std::move(setup)};
}

Bytes encode(const GeoNote& note) {
  pb::GeogameNote message;
  message.set_match(note.match.copy());
  message.set_milliseconds(static_cast<std::uint32_t>(note.note.at.count()));
  message.set_gives_up(note.note.gives_up);
  if (const std::optional<geogame::Move>& move = note.note.move) {
    pb::GeogameNote::Move& stored = *message.mutable_move();
    stored.set_place(move->place);
    if (move->take) stored.set_take(static_cast<std::uint32_t>(*move->take));
    if (move->put) stored.set_put(static_cast<std::uint32_t>(*move->put));
  }
  return message.SerializeAsString();
}

std::optional<GeoNote> decode_geo_note(ByteView payload) {
  const auto message = parsed<pb::GeogameNote>(payload);
  const auto match = message ? sync::Order::from(message->match()) : std::nullopt;
  if (!match) return std::nullopt;
  geogame::Note note{.at = Millis(message->milliseconds()), .gives_up = message->gives_up()};
  if (note.at > geogame::longest_match) return std::nullopt;
  if (message->has_move()) {
    const pb::GeogameNote::Move& stored = message->move();
    if (stored.place() >= geogame::most_places ||
        std::max(stored.take(), stored.put()) >= geogame::most_resources)
      return std::nullopt;
    geogame::Move& move = note.move.emplace(geogame::Move{static_cast<geogame::Place>(stored.place())});
    if (stored.has_take()) move.take = static_cast<geogame::Resource>(stored.take());
    if (stored.has_put()) move.put = static_cast<geogame::Resource>(stored.put());
  }
  return GeoNote{*match, note};
}

}  // namespace mythtrail::device
