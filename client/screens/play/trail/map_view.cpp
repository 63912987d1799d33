#include "client/screens/play/trail/map_view.h"

#include "base/text.h"
#include "client/screens/common/map/instruments.h"
#include "client/screens/common/story/station_look.h"
#include "client/screens/play/trail/wanderer_words.h"
#include "client/ui/choice.h"
#include "client/ui/ease.h"
#include "game/rules/progress/wanderers.h"

namespace mythtrail::screens {
namespace {

// On a tablet, a pin and its label rise this far above their place.
constexpr double pin_height = 170;

// Where quests that play anywhere stand, from the player.
std::vector<Point> offer_spots(const ui::Frame& frame) {
  if (frame.compact()) return {{-74, -24}, {74, -24}, {-74, 146}, {74, 146}};
  return {{170, 60}, {-170, 60}, {0, -120}, {170, 240}, {-170, 240}};
}

void draw_pin_emblem(ui::Frame& frame, Rect head, Symbol symbol, paint::Color color) {
  ui::emblem(frame, Rect::around(head.at(0.96, 0.84), 44 * marker_scale(frame)), symbol, color);
}

}  // namespace

void MapView::refresh() {
  pictures_.refresh();
  ground_.refresh();
  std::set<std::string> shown;
  if (const auto& run = model_.run()) {
    for (const device::StationState& state : run->open) shown.insert(run->ref.key() + state.station->id);
  }
  for (const device::QuestListing& offer : model_.offers()) shown.insert(offer.ref.key());
  if (shown != known_) {
    flashing_ = shown;
    for (const std::string& old : std::exchange(known_, shown)) flashing_.erase(old);
    flashed_at_ = app_.stage.now();
    fit_due_ = true;
  }

  const geo::Point player = model_.player().at;
  const bool walked = walked_to_ && walked_to_ != player;
  if (walked_to_ != player) {
    walked_from_ = std::exchange(walked_to_, player).value_or(player);
    walked_at_ = app_.stage.now();
  }
  if (walked && model_.player().source == geo::Source::hand) heading_ = geo::bearing(walked_from_, player);
  heading_ = model_.heading().value_or(heading_);
  // A receiver's first fix can be far from where the player last was, and a quest can be laid out anew.
  const std::vector<geo::Point> places = places_of_interest();
  const bool leapt =
      walked && model_.player().source == geo::Source::gps && geo::metres_between(walked_from_, player) > 500;
  if (std::exchange(places_, places) != places || leapt) fit_due_ = true;
  follow_player(walked);
}

void MapView::follow_player(bool walked) {
  constexpr double least_turn = 4;
  const geo::Fix& player = model_.player();
  if (walked && player.source == geo::Source::hand) following_ = true;
  if (!following_) return;
  if (heading_up_ && std::abs(std::remainder(heading_ - aim_.up(), 360)) > least_turn)
    glide(0.6).turn(heading_);
  const bool in_view = clear_.inset(30).contains(clear_.centre() + aim_.to_screen(player.at));
  if (walked && (heading_up_ || !in_view)) glide(0.6).centre_on(player.at);
}

Camera& MapView::glide(ui::Seconds duration) {
  glide_from_ = camera_;
  glide_start_ = app_.stage.now();
  glide_duration_ = duration;
  return aim_;
}

void MapView::take_gestures(ui::Frame& frame) {
  const auto drag = [this](const ui::Drag& dragged) {
    following_ = false;
    aim_.centre_on(camera_.middle());
    aim_.pan(dragged.step);
    camera_ = glide(0);
  };
  // A map that is let go in motion slides on a little.
  const auto drop = [this](const ui::Drag& dragged) {
    constexpr double slide = 0.6;
    if (!app_.stage.calm()) glide(slide).pan(dragged.velocity * (slide / 3));
  };
  // A touchpad turns by small parts of a notch.
  const auto wheel = [this](const ui::Wheel& turn) {
    double notches = 0;
    wheel_ = std::modf(wheel_ + turn.notches, &notches);
    if (notches != 0) glide().zoom(static_cast<int>(notches), turn.at - clear_.centre());
  };
  const auto key = [this](ui::Key pressed) {
    const auto direction = direction_of(pressed);
    if (!direction) return false;
    following_ = false;
    glide(0.2).pan(*direction * -60);
    return true;
  };
  frame.target({.id = "ground",
                .area = frame.bounds(),
                .on_tap = [this] { taps_.ground(aim_.middle()); },
                .on_tap_at = [this](Point at) { taps_.ground(camera_.to_earth(at - clear_.centre())); },
                .on_drag = drag,
                .on_drop = drop,
                .on_wheel = wheel,
                .on_pinch = [this](const ui::Pinch& fingers) { pinch(fingers); },
                .on_key = key,
                .label = tr("Map")});
}

void MapView::pinch(const ui::Pinch& fingers) {
  following_ = false;
  const Point about = fingers.centre - clear_.centre();
  aim_ = camera_;
  aim_.pan(fingers.step);
  aim_.magnify(fingers.scale, about);
  if (pinch_.twists(fingers, app_.stage.now())) {
    heading_up_ = false;
    aim_.twist(fingers.turn, about);
  }
  camera_ = glide(0);
}

std::vector<geo::Point> MapView::places_of_interest() const {
  if (leads_to_meeting_) return {*meeting_};
  std::vector<geo::Point> places;
  if (const auto& run = model_.run()) {
    for (const device::StationState& state : run->open) {
      if (state.at) places.push_back(*state.at);
    }
  }
  for (const device::QuestListing& offer : model_.offers()) {
    if (offer.start) places.push_back(*offer.start);
  }
  return places;
}

geo::Point MapView::anchor() const {
  constexpr double other_town_metres = 5000;
  const geo::Point player = model_.player().at;
  const bool can_walk_there =
      model_.run() ? model_.counts_position()
                   : std::ranges::any_of(model_.offers(), [](auto& offer) { return !offer.start; });
  const auto is_far = [&](geo::Point place) {
    return geo::metres_between(player, place) > other_town_metres;
  };
  return can_walk_there || places_.empty() || !std::ranges::all_of(places_, is_far) ? player
                                                                                    : places_.front();
}

void MapView::fit(geo::Point anchor, const std::vector<geo::Point>& places) {
  const paint::Size margins{160 * marker_scale_, (pin_height + 50) * marker_scale_};
  glide(0.8).fit(anchor, places, {clear_.w - margins.w, clear_.h - margins.h});
  aim_.pan({0, (pin_height / 2 - 25) * marker_scale_});
  following_ = true;
}

void MapView::draw(ui::Frame& frame, Rect clear) {
  clear_ = clear;
  marker_scale_ = marker_scale(frame);
  // A soft keyboard changes `clear`, but must not undo what the player has done to the view.
  const bool resized = std::exchange(frame_size_, frame.bounds().size()) != frame.bounds().size();
  if (std::exchange(fit_due_, false) || resized) fit(anchor(), places_);
  if (resized) glide(0);
  camera_ = Camera::between(glide_from_, aim_, ui::ease::out(frame.progress(glide_start_, glide_duration_)));
  if (frame.now() < pinch_.ends_at()) {
    frame.redraw_at(pinch_.ends_at());
  } else {
    tiles_for_ = aim_;
  }
  ground_.draw(frame, camera_, tiles_for_, clear_.centre());
  take_gestures(frame);

  const double walked = ui::ease::in_out(frame.progress(walked_at_, 0.45));
  const Point player = paint::mix(on_screen(walked_from_), on_screen(model_.player().at), walked);
  frame.clipped(frame.bounds().inset(10), [&] {
    // The player is drawn over the pins, but a tap means the pin.
    add_marker(frame, "me", tr("You"), Rect::around(player, 52), taps_.player);
    draw_enemies(frame);
    draw_meeting(frame, player);
    if (!leads_to_meeting_)
      model_.run() ? draw_stations(frame, *model_.run(), player) : draw_offers(frame, player);
    draw_player(frame, player);
  });
  if (frame.focused("ground")) frame.symbol(Symbol::crosshairs, clear_.centre(), 34, theme::navy);
  ground_.draw_note(frame);
}

void MapView::draw_stations(ui::Frame& frame, const device::RunState& run, Point player) {
  for (const device::StationState& state : run.done) {
    if (!shows_done_ || !state.at) continue;
    const Rect disc = Rect::around(on_screen(*state.at), frame.pick(48, 32));
    ui::emblem(frame, disc, Symbol::check, theme::green);
    add_marker(frame, "station-" + folded(state.station->id), tr("{}, done", quest::title_of(*state.station)),
               disc, [this, &state] { taps_.station(state); });
  }
  const double flash = frame.progress(flashed_at_, 2.4);
  for (const device::StationState& state : run.open) {
    if (!state.at) continue;
    const paint::Color color = sign_of(app_.features, *state.station).color;
    draw_reach(frame, on_screen(*state.at), camera_.points_in(state.station->radius), color);
    if (flash < 1 && flashing_.contains(run.ref.key() + state.station->id)) {
      const double wave = std::fmod(3 * flash, 1);
      draw_reach(frame, on_screen(*state.at), 30 + 170 * wave, theme::amber, 1 - wave);
    }
    if (&state == model_.goal() && !state.here && !state.progress.opened)
      draw_dotted_way(frame, player, on_screen(*state.at));
  }
  for (const device::StationState& state : run.open) {
    if (!state.at) continue;
    const Sign sign = sign_of(app_.features, *state.station);
    const Rect head = draw_pin(frame, on_screen(*state.at), sign.color, quest::title_of(*state.station));
    pictures_.medallion(frame, head, run.ref, picture_of(app_.features, *state.station));
    draw_pin_emblem(frame, head, sign.symbol, sign.color);
    add_marker(frame, "station-" + folded(state.station->id), quest::title_of(*state.station), head,
               [this, &state] { taps_.station(state); });
  }
}

// Quests that play anywhere stand around the player, as many as there is room for. The quest log has them
// all.
void MapView::draw_offers(ui::Frame& frame, Point player) {
  const std::vector<Point> spots = offer_spots(frame);
  std::size_t taken = 0;
  for (const device::QuestListing& offer : model_.offers()) {
    if (!offer.start && taken == spots.size()) continue;
    const Point place = offer.start ? on_screen(*offer.start) : player + spots.at(taken++);
    const Rect head = draw_pin(frame, place, theme::amber, offer.quest->title);
    pictures_.medallion(frame, head, offer.ref, picture_of(*offer.quest));
    difficulty_stars(frame, Rect::around(head.at(0.5, 1), frame.pick(paint::Size{84, 26}, {62, 18})),
                     offer.quest->difficulty);
    add_marker(frame, target_id(model_.offers(), offer), offer.quest->title, head,
               [this, &offer] { taps_.offer(offer); });
  }
}

// It is often where the first station is, so it has a pin only while the map leads there.
void MapView::draw_meeting(ui::Frame& frame, Point player) {
  if (!meeting_) return;
  const Point place = on_screen(*meeting_);
  if (leads_to_meeting_) draw_dotted_way(frame, player, place);
  const Rect head = leads_to_meeting_ ? draw_pin(frame, place, theme::green, tr("Meeting place"))
                                      : Rect::around(place, frame.pick(44, 30));
  ui::emblem(frame, head, Symbol::flag, theme::green);
}

void MapView::draw_enemies(ui::Frame& frame) {
  int number = 0;
  for (const device::Encounter& encounter : model_.enemies()) {
    draw_reach(frame, on_screen(encounter.at), camera_.points_in(progress::wanderer_radius_metres),
               theme::red, 0.5);
    const std::string name = name_and_level(encounter);
    const Rect head = draw_pin(frame, on_screen(encounter.at), theme::red, name);
    avatar(frame, head, encounter.enemy.picture);
    draw_pin_emblem(frame, head, Symbol::swords, theme::red);
    add_marker(frame, fmt::format("enemy-{}", ++number), name, head,
               [this, &encounter] { taps_.enemy(encounter); });
  }
}

void MapView::draw_player(ui::Frame& frame, Point at) {
  draw_reach(frame, at, std::max(frame.pick(44, 30), camera_.points_in(model_.player().error_metres)),
             theme::blue);
  avatar(frame, Rect::around(at, frame.pick(64, 42)), model_.profile().avatar);
}

// One that is out of sight takes no focus.
void MapView::add_marker(ui::Frame& frame, std::string id, std::string name, Rect head,
                         ui::Action on_tap) const {
  if (frame.bounds().contains(head.centre()))
    frame.target(
        {.id = std::move(id), .area = head.inset(-6), .on_tap = std::move(on_tap), .label = std::move(name)});
}

void MapView::draw_turning_compass(ui::Frame& frame, Rect area) {
  std::vector<RimMark> marks;
  if (const auto& run = model_.run(); run && !leads_to_meeting_) {
    for (const device::StationState& state : run->open) {
      if (state.bearing && !state.here && !state.progress.opened)
        marks.push_back({*state.bearing, sign_of(app_.features, *state.station).symbol,
                         sign_of(app_.features, *state.station).color});
    }
  }
  draw_compass(frame, area, camera_.up(), marks);
  frame.target({.id = "compass",
                .area = area,
                .on_tap =
                    [this] {
                      heading_up_ = !heading_up_ && aim_.up() == 0;
                      glide(0.6).turn(heading_up_ ? heading_ : 0);
                      if (heading_up_) aim_.centre_on(model_.player().at);
                      following_ = following_ || heading_up_;
                      app_.stage.toast(heading_up_ ? tr("The way you walk is up") : tr("North is up"));
                    },
                .on_drag =
                    [this, pivot = area.centre()](const ui::Drag& drag) {
                      heading_up_ = false;
                      glide(0).turn(aim_.up() + (drag.at - drag.step - pivot).bearing() -
                                    (drag.at - pivot).bearing());
                    },
                .on_key =
                    [this](ui::Key key) {
                      if (key != ui::Key::left && key != ui::Key::right) return false;
                      heading_up_ = false;
                      glide(0.2).turn(aim_.up() + (key == ui::Key::left ? 15 : -15));
                      return true;
                    },
                .label = tr("Compass")});
}

void MapView::draw_scale_bar(ui::Frame& frame, Rect area) const {
  draw_scale(frame, area, spell_distance(aim_.square_metres()));
}

void MapView::draw_controls(ui::Frame& frame, Rect area) {
  const double compass = frame.pick(140, 76);
  draw_turning_compass(frame, area.cut_top(compass, frame.pick(30, 14)).cut_right(compass));

  ui::Buttons controls;
  const auto control = [&](std::string id, Symbol symbol, std::string name, ui::Action on_tap) {
    controls.push_back({{.id = std::move(id), .symbol = symbol, .tone = Tone::navy, .name = std::move(name)},
                        std::move(on_tap)});
  };
  control("zoom-in", Symbol::plus, tr("Zoom in"), [this] { glide().zoom(1); });
  control("zoom-out", Symbol::minus, tr("Zoom out"), [this] { glide().zoom(-1); });
  control("centre", Symbol::crosshairs, tr("Find me"), [this] { fit(model_.player().at, places_); });
  if (!model_.enemies().empty())
    control("show-enemy", Symbol::swords, tr("Wanderer"),
            [this] { fit(model_.player().at, {model_.enemies().front().at}); });
  if (model_.run() && !model_.run()->done.empty()) {
    control("show-done", Symbol::check, tr("Done"), [this] { shows_done_ = !shows_done_; });
    controls.back().look = ui::as_choice(controls.back().look, shows_done_);
  }

  // On a phone they stand low, for the thumb. Those with no room below begin another column.
  const double side = frame.pick(56, ui::least_target_side);
  const double gap = frame.pick(12, 6);
  if (frame.compact()) area = area.cut_bottom(std::min(area.h, std::ssize(controls) * (side + gap) - gap));
  Rect column;
  for (const auto& [look, on_tap] : controls) {
    if (column.h < side - 0.5) column = area.cut_right(side, gap);
    ui::button(frame, column.cut_top(side, gap), look, on_tap);
  }
}

}  // namespace mythtrail::screens
