#include "game/device/geogame/geogames.h"

#include <cmath>

#include "game/device/geogame/messages.h"
#include "game/device/groups/groups.h"
#include "game/device/groups/profiles.h"
#include "game/device/kinds.h"

namespace mythtrail::device {
namespace {

using geogame::Seat;

constexpr int most_notes_by_a_player = 2000;
constexpr double stored_per_degree = 1e9;

void fold_geogame(sync::Database& db, const sync::Change& change) {
  const sync::Binary payload{change.payload};
  if (change.kind == kind::geogame_offer) {
    const auto offer = decode_geo_offer(change.payload);
    if (!offer || offer->guest == change.author) return;
    db.run("INSERT INTO geogame_offers VALUES (?, ?, ?, ?, ?)", change.space, change.order, change.author,
           offer->guest, payload);
  } else if (const auto note = decode_geo_note(change.payload)) {
    db.run("INSERT INTO geogame_notes VALUES (?, ?, ?, ?, ?)", change.space, note->match, change.author,
           change.order, payload);
  }
}

std::vector<geogame::Note> notes_by(sync::Database& db, const GeoMatchRef& ref, const PlayerId& author) {
  std::vector<geogame::Note> notes;
  for (auto rows = db.query(
           "SELECT message FROM geogame_notes WHERE (space, offer, author) = (?, ?, ?) ORDER BY ord LIMIT ?",
           ref.group, ref.offer, author, most_notes_by_a_player);
       rows.next();) {
    notes.push_back(decode_geo_note(rows.get<ByteView>(0)).value().note);
  }
  return notes;
}

std::optional<GeoMatch::Start> start_of(sync::Database& db, const GeoMatchRef& ref) {
  auto row =
      db.query("SELECT lat, lon, time FROM geogame_starts WHERE (space, offer) = (?, ?) AND NOT put_away",
               ref.group, ref.offer);
  if (!row.next()) return std::nullopt;
  const auto degrees = [&](int column) {
    return static_cast<double>(row.get<std::int64_t>(column)) / stored_per_degree;
  };
  return GeoMatch::Start{{degrees(0), degrees(1)}, WallTime(geogame::Millis(row.get<std::int64_t>(2)))};
}

void store_start(sync::Database& db, const GeoMatchRef& ref, const GeoMatch::Start& start) {
  db.run("REPLACE INTO geogame_starts VALUES (?, ?, ?, ?, ?, 0)", ref.group, ref.offer,
         std::llround(start.origin.lat * stored_per_degree),
         std::llround(start.origin.lon * stored_per_degree), start.time.time_since_epoch().count());
}

bool is_called_off(const GeoMatch& match) {
  const auto ending = geogame::settle(match.setup.terms, match.notes).ending;
  return ending && ending->cause == geogame::Ending::Cause::called_off;
}

}  // namespace

geogame::Layout as_offered(const geogame::Layout& layout) {
  const auto rounded = [](double metres) { return std::round(metres * 100) / 100; };
  geogame::Layout offered;
  for (const geo::Offset place : layout.places)
    offered.places.push_back(
        {rounded(place.east - layout.start.east), rounded(place.north - layout.start.north)});
  return offered;
}

sync::View Geogames::view() {
  return {.name = "geogames",
          .tables = {"geogame_offers", "geogame_notes"},
          .schema = R"(CREATE TABLE geogame_offers (space BLOB, ord BLOB, host BLOB, guest BLOB, message BLOB,
                         PRIMARY KEY (space, ord)) WITHOUT ROWID;
                       CREATE TABLE geogame_notes (space BLOB, offer BLOB, author BLOB, ord BLOB, message BLOB,
                         PRIMARY KEY (space, offer, author, ord)) WITHOUT ROWID)",
          .kinds = {kind::geogame_offer, kind::geogame_note},
          .fold = fold_geogame};
}

LocalTable Geogames::table() {
  return {"geogame_starts", R"(CREATE TABLE geogame_starts (space BLOB, offer BLOB, lat INTEGER, lon INTEGER,
                                 time INTEGER, put_away INTEGER, PRIMARY KEY (space, offer)) WITHOUT ROWID)"};
}

Result<GeoMatchRef> Geogames::offer(const GroupId& group, const PlayerId& guest,
                                    const geogame::Setup& setup) {
  GeoOffer offer{guest, setup};
  offer.setup.layout = as_offered(setup.layout);
  MT_TRY(geogame::check(offer.setup));
  MT_ASSIGN(const Group found, Groups(device_).get(group));
  if (guest == device_.player() || !std::ranges::binary_search(found.members, guest))
    return fail(ErrorCode::refused, "Only another member of the group can be invited.");
  MT_ASSIGN(const sync::Order order, device_.replica().append(group, kind::geogame_offer, encode(offer)));
  return GeoMatchRef{group, order};
}

Result<GeoMatch> Geogames::get(const GeoMatchRef& ref) {
  return device_.replica().read([&](sync::Database& db) -> Result<GeoMatch> {
    auto row = db.query(
        "SELECT host, guest, message FROM geogame_offers WHERE (space, ord) = (?, ?) AND ? IN (host, guest)",
        ref.group, ref.offer, device_.player());
    if (!row.next()) return fail(ErrorCode::not_found, "That match is not in any of your groups.");
    const geogame::PerSeat<PlayerId> players{row.get<PlayerId>(0), row.get<PlayerId>(1)};
    const Seat seat = players.x == device_.player() ? Seat::x : Seat::o;
    GeoMatch match{.ref = ref,
                   .setup = decode_geo_offer(row.get<ByteView>(2)).value().setup,
                   .seat = seat,
                   .rival = players[rival_of(seat)],
                   .notes = {notes_by(db, ref, players.x), notes_by(db, ref, players.o)},
                   .start = start_of(db, ref)};
    MT_ASSIGN(match.rival_profile, Profiles(device_).of(ref.group, match.rival));
    return match;
  });
}

Result<std::vector<GeoMatch>> Geogames::list() {
  return device_.replica().read([&](sync::Database& db) -> Result<std::vector<GeoMatch>> {
    std::vector<GeoMatch> matches;
    for (auto rows =
             db.query(R"(SELECT space, ord FROM geogame_offers AS o WHERE ? IN (host, guest) AND NOT EXISTS
                                   (SELECT 1 FROM geogame_starts WHERE (space, offer) = (o.space, o.ord) AND put_away)
                                 ORDER BY space, ord DESC)",
                      device_.player());
         rows.next();) {
      MT_ASSIGN(GeoMatch match, get({rows.get<GroupId>(0), rows.get<sync::Order>(1)}));
      const bool played_elsewhere = !match.start && !match.notes[match.seat].empty();
      if (!played_elsewhere && !is_called_off(match)) matches.push_back(std::move(match));
    }
    return matches;
  });
}

Result<GeoMatch> Geogames::begin(const GeoMatchRef& ref, geo::Point origin, WallTime now) {
  return device_.replica().write([&](sync::Transaction& transaction) -> Result<GeoMatch> {
    MT_ASSIGN(const GeoMatch match, get(ref));
    if (match.start) return match;
    if (is_called_off(match)) return fail(ErrorCode::refused, "That match was called off.");
    if (!match.notes[match.seat].empty())
      return fail(ErrorCode::refused, "That match is over, or another of your devices is playing it.");
    if (match.seat == Seat::x && !match.accepted())
      return fail(ErrorCode::refused, "{} has not accepted yet.", match.rival_profile.name);
    if (match.seat == Seat::o) MT_TRY(write(ref, {}));
    store_start(transaction.db(), ref, {origin, now + geogame_countdown});
    return keep_time(ref, now);
  });
}

Result<> Geogames::call_off(const GeoMatchRef& ref) {
  return device_.replica().write([&](sync::Transaction&) -> Result<> {
    MT_ASSIGN(const GeoMatch match, get(ref));
    if (match.start || !match.notes[match.seat].empty())
      return fail(ErrorCode::refused, "That match has begun. You can give it up.");
    return write(ref, {.gives_up = true});
  });
}

Result<GeoMatch> Geogames::keep_time(const GeoMatchRef& ref, WallTime now) {
  MT_ASSIGN(GeoMatch match, get(ref));
  if (!match.start) return fail(ErrorCode::refused, "That match is not being played on this device.");
  const auto heard = geogame::settle(match.setup.terms, match.notes).heard_until;
  const geogame::Millis latest = std::max(heard.x, heard.o);
  if (latest <= std::max(match.clock(now), geogame::Millis(0))) return match;
  match.start->time = now - (latest + geogame::Millis(match.setup.tempo - 1)) / match.setup.tempo;
  return device_.replica().write([&](sync::Transaction& transaction) -> Result<GeoMatch> {
    store_start(transaction.db(), ref, *match.start);
    return match;
  });
}

Result<> Geogames::write(const GeoMatchRef& ref, const geogame::Note& note) {
  MT_TRY(device_.replica().append(ref.group, kind::geogame_note, encode(GeoNote{ref.offer, note})));
  return {};
}

Result<> Geogames::put_away(const GeoMatchRef& ref, const std::optional<Score>& score) {
  return device_.replica().write([&](sync::Transaction& transaction) -> Result<> {
    transaction.db().run("REPLACE INTO geogame_starts VALUES (?, ?, NULL, NULL, NULL, 1)", ref.group,
                         ref.offer);
    return score ? Scores(device_).record(*score) : Result<>();
  });
}

Result<> Geogames::catch_up() {
  MT_ASSIGN(const std::vector<GeoMatch> matches, list());
  for (const GeoMatch& match : matches) {
    const auto note = geogame::settle(match.setup.terms, match.notes).confirmation(match.seat);
    if (!note || !match.start) continue;
    // A group that is closed takes no more notes, which must not fail the sync.
    Result<> written = write(match.ref, *note);
    if (!written && written.error().code != ErrorCode::refused) return written;
  }
  return {};
}

}  // namespace mythtrail::device
