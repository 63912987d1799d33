#pragma once

#include "client/screens/common/look.h"
#include "game/device/geogame/session.h"

namespace mythtrail::screens {

// The name under which a geogame is a side game and a type of station, and back.
[[nodiscard]] std::string_view side_name_of(const geogame::Ruleset& game);
[[nodiscard]] const geogame::Ruleset& geogame_named(std::string_view side_name);

[[nodiscard]] device::WallTime wall_time(const ports::Clock& clock);

// One match of a geogame with its clock and its players, on one device or on two.
class Outing {
 public:
  using Players = geogame::PerSeat<device::Profile>;

  // X is the device's player.
  Outing(device::Device& device, geogame::Play play, Players players, geogame::Skill skill);
  Outing(device::Device& device, device::GeoSession session, const device::Profile& me);

  [[nodiscard]] geogame::Play& play() { return session_ ? session_->play() : local_.value(); }
  [[nodiscard]] const device::Profile& player(geogame::Seat seat) const { return players_[seat]; }
  [[nodiscard]] bool on_two_devices() const { return session_.has_value(); }
  [[nodiscard]] bool shares_device();
  // Whom the screen speaks to. Where two share the device, that is whoever last had to choose.
  [[nodiscard]] geogame::Seat seat() const { return seat_; }
  // The real time until the start.
  [[nodiscard]] geogame::Millis countdown() const { return countdown_; }
  // A span of the game's time as the player is told it: in real time, unless the clock waits for them.
  [[nodiscard]] geogame::Millis as_told(geogame::Millis span);

  // Moves the clock on. In `haste`, a clock that stops for choices leaps to the next one. The call in which
  // the match is settled stores its result. A match on two devices goes by `wall`, and any other by `now`.
  Result<> tick(ui::Seconds now, device::WallTime wall, bool haste);
  // A hint halves the points.
  std::optional<geogame::Move> take_hint();

  [[nodiscard]] bool is_over() const { return over_; }
  // Against the computer or another device.
  [[nodiscard]] bool is_won();
  [[nodiscard]] int points();

 private:
  Result<> store_result();

  device::Device* device_;
  std::optional<geogame::Play> local_;
  std::optional<device::GeoSession> session_;
  Players players_;
  geogame::Seat seat_ = geogame::Seat::x;
  geogame::Skill skill_ = geogame::Skill::medium;  // Another device counts as this.
  std::optional<ui::Seconds> ticked_at_;
  double clock_seconds_ = 0;
  geogame::Millis countdown_{0};
  bool hinted_ = false;
  bool over_ = false;
};

// `on_win` is called once, if the device's player wins. It may be empty.
std::unique_ptr<ui::Screen> outing_screen(App& app, Outing outing, ui::Action on_win);

}  // namespace mythtrail::screens
