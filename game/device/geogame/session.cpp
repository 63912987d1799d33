#include "game/device/geogame/session.h"

namespace mythtrail::device {
namespace {

geogame::PerSeat<geogame::Driver> drivers_with(geogame::Seat seat, geogame::Driver driver) {
  geogame::PerSeat<geogame::Driver> drivers{geogame::Driver::remote, geogame::Driver::remote};
  drivers[seat] = driver;
  return drivers;
}

}  // namespace

GeoSession::GeoSession(Device& device, GeoMatch stored, geogame::Driver driver, geo::Point origin)
    : device_(&device),
      stored_(std::move(stored)),
      play_(stored_.setup, origin, drivers_with(stored_.seat, driver)) {
  play_.hear(stored_.notes);
}

Result<GeoSession> GeoSession::open(Device& device, const GeoMatchRef& ref, geogame::Driver driver,
                                    WallTime now) {
  MT_ASSIGN(const GeoMatch match, Geogames(device).keep_time(ref, now));
  MT_CHECK(match.start.has_value());
  GeoSession session(device, match, driver, match.start->origin);
  MT_TRY(session.keep_up(now));
  return session;
}

Result<> GeoSession::store_notes() {
  const std::vector<geogame::Note>& made = play_.notes()[stored_.seat];
  std::vector<geogame::Note>& kept = stored_.notes[stored_.seat];
  while (kept.size() < made.size()) {
    MT_TRY(Geogames(*device_).write(stored_.ref, made[kept.size()]));
    kept.push_back(made[kept.size()]);
  }
  return {};
}

Result<> GeoSession::keep_up(WallTime now) {
  play_.advance(stored_.clock(now));
  MT_TRY(store_notes());
  MT_ASSIGN(const std::uint64_t revision, device_->revision());
  if (revision == revision_) return {};
  MT_ASSIGN(stored_, Geogames(*device_).keep_time(stored_.ref, now));
  revision_ = revision;
  play_.hear(stored_.notes);
  return store_notes();
}

}  // namespace mythtrail::device
