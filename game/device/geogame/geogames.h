// Geogames on two devices. The offer and every claim are changes in a group, so they need no connection: they
// travel with any sync, and each device settles the match from what it has.
#pragma once

#include "game/device/device.h"
#include "game/device/registry.h"
#include "game/device/scores/scores.h"
#include "game/side/geogame/play.h"

namespace mythtrail::device {

using WallTime = std::chrono::sys_time<geogame::Millis>;

struct GeoMatchRef {
  GroupId group;
  sync::Order offer;

  bool operator==(const GeoMatchRef&) const = default;
};

struct GeoMatch {
  // Known to this device alone.
  struct Start {
    geo::Point origin;
    WallTime time;
  };

  GeoMatchRef ref;
  geogame::Setup setup;
  geogame::Seat seat{};  // This player's. Whoever made the offer is X.
  PlayerId rival;
  Profile rival_profile;
  geogame::Notes notes;
  std::optional<Start> start;

  [[nodiscard]] bool accepted() const { return !notes.o.empty() && !notes.o.front().gives_up; }
  // The game's time at `now`, which is below 0 during the countdown. It needs `start`.
  [[nodiscard]] geogame::Millis clock(WallTime now) const { return (now - start.value().time) * setup.tempo; }
};

inline constexpr std::chrono::seconds geogame_countdown{3};

// `layout` as an offer stores it: to the centimetre, from its start, and with both players at a walk.
[[nodiscard]] geogame::Layout as_offered(const geogame::Layout& layout);

class Geogames {
 public:
  explicit Geogames(Device& device) : device_(device) {}

  Result<GeoMatchRef> offer(const GroupId& group, const PlayerId& guest, const geogame::Setup& setup);

  // This player's offers, invitations and matches, until they are called off or put away. Newest first within
  // each group. A match that another of the player's devices is playing is left out.
  Result<std::vector<GeoMatch>> list();
  Result<GeoMatch> get(const GeoMatchRef& ref);

  // Lays the field out from `origin`, and starts the countdown. For the guest this accepts the offer; the
  // host calls it on hearing of that. Calling it again changes nothing.
  Result<GeoMatch> begin(const GeoMatchRef& ref, geo::Point origin, WallTime now);
  // Withdraws or declines an offer.
  Result<> call_off(const GeoMatchRef& ref);

  // Reads a match that has begun, and sets its clock forward if it is behind any note.
  Result<GeoMatch> keep_time(const GeoMatchRef& ref, WallTime now);
  // Whether a note counts is for geogame::settle to say, on both devices.
  Result<> write(const GeoMatchRef& ref, const geogame::Note& note);

  // Takes a match off the list, forgets where it was played, and records what it scored.
  Result<> put_away(const GeoMatchRef& ref, const std::optional<Score>& score);

  // Confirms the endings that rivals are waiting to be sure of. It is due after a sync.
  Result<> catch_up();

  static sync::View view();
  static LocalTable table();

 private:
  Device& device_;
};

}  // namespace mythtrail::device
