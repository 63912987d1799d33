#include "client/screens/side/memory/play_screen.h"

#include <fmt/format.h>

#include "client/screens/side/parts/screens.h"
#include "game/device/memory/records.h"
#include "game/device/settings.h"

namespace mythtrail::screens {
namespace {

constexpr device::Setting<int> memory_speed{"memory-speed", 100};

// In the order of MemoryModel::Cue. The end has two sounds of its own.
constexpr std::array cue_sounds{"shuffle", "spell", "draw", "confuse", "right", "wrong", "turn", "chest"};

// On a phone, each part of a handicap has a line of its own.
constexpr double handicap_line = 16;

}  // namespace

MemoryScreen::MemoryScreen(App& app, Table table)
    : app_(app),
      table_(std::move(table)),
      speed_percent_(device::Settings(app.device).get(memory_speed).value_or(memory_speed.initial)) {
  table_.model.set_speed(speed_percent_);
}

MemoryNames MemoryScreen::names() const {
  return {{shown_name(table_.players[memory::Seat::a]), shown_name(table_.players[memory::Seat::b])}};
}

bool MemoryScreen::has_ended() const {
  return table_.model.phase() == MemoryModel::Phase::over || !cut_short().empty();
}

double MemoryScreen::plate_height(const ui::Frame& frame, memory::Seat seat) const {
  if (!frame.compact()) return frame.upright() ? 96 : 88;
  return (frame.narrow() ? 68 : 52) +
         handicap_line * std::ssize(handicap_in_words(table_.model.match().handicap(seat)));
}

MemoryScreen::Places MemoryScreen::places_in(const ui::Frame& frame) const {
  const double gap = frame.pick(12, 6);
  Places places;
  Rect room = frame.safe().inset(frame.pick(14, 8), frame.pick(14, 6));
  if (!frame.upright())
    places.board = room.cut_right(std::min(room.w - frame.pick(370, 260), room.h * 1.32), gap + 4);
  places.bar = room.cut_top(frame.pick(56, 44), gap);
  places.results = frame.narrow() ? room : places.board;

  const double first = plate_height(frame, memory::Seat::a);
  const double second = plate_height(frame, memory::Seat::b);
  if (frame.upright()) {
    const Rect plates = room.cut_top(std::max(first, second), gap);
    places.plates = {{plates.column(0, 2, gap), plates.column(1, 2, gap)}};
  } else {
    places.plates = {{room.cut_top(first, gap), room.cut_top(second, gap)}};
  }
  // On a phone the cards lie low, under the thumb.
  if (frame.narrow()) {
    places.board = room.cut_bottom(std::min(room.w * 0.87, room.h - 90), gap);
  } else if (frame.upright()) {
    places.results = places.board = room.cut_top(room.w * 0.87, gap + 4);
  }
  places.remarks = room;
  places.status = room.cut_top(frame.pick(104, 84), gap);
  places.loupe = room;
  if (!frame.compact()) places.remarks = room;
  return places;
}

void MemoryScreen::follow_model() {
  MemoryModel& model = table_.model;
  if (cut_short().empty()) model.advance(app_.stage.now());
  for (const MemoryModel::Cue cue : model.take_cues()) {
    const bool lost = model.match().outcome(table_.own) == memory::Outcome::lost;
    const bool all_lost = lost && (model.match().terms().together || !model.is_here(rival_of(table_.own)));
    app_.stage.play(cue != MemoryModel::Cue::over ? cue_sounds.at(static_cast<std::size_t>(cue))
                    : all_lost                    ? "defeat"
                                                  : "fanfare");
  }
  if (!model.match().over() || std::exchange(concluded_, true)) return;
  conclude();
  device::MemoryRecords records(app_.device);
  if (const auto games = records.games(); games && model.match().score(table_.own))
    gains_ = latest_gains(*games, records.goal().value_or(std::nullopt));
}

bool MemoryScreen::on_key(ui::Key key) {
  if (key == ui::Key::escape && !has_ended()) {
    pause();
    return true;
  }
  // The focus stays on the last card meanwhile.
  if ((key != ui::Key::enter && key != ui::Key::space) || has_ended() || !table_.model.may_go_on())
    return false;
  table_.model.go_on(app_.stage.now());
  return true;
}

void MemoryScreen::pause() {
  table_.model.pause(app_.stage.now());
  const auto resume = [this] { table_.model.resume(app_.stage.now()); };
  const auto leave = [this, resume] {
    resume();
    give_up();
  };
  const auto set_speed = [this](int percent) {
    speed_percent_ = percent;
    table_.model.set_speed(percent);
    app_.stage.check(device::Settings(app_.device).set(memory_speed, percent));
  };
  app_.stage.push(pause_screen(app_, {resume, leave, set_speed, speed_percent_}));
}

void MemoryScreen::draw(ui::Frame& frame) {
  follow_model();
  MemoryModel& model = table_.model;
  if (const auto due = model.due(); due && !has_ended()) frame.redraw_at(*due);

  backdrop(frame, "meadow");
  Places places = places_in(frame);
  MemoryBoard::Look cards{table_.pictures,
                          {{table_.players[memory::Seat::a].avatar, table_.players[memory::Seat::b].avatar}}};
  if (may_choose() && !has_ended()) cards.on_choice = [this](memory::Spot spot) { choose(spot); };
  board_.draw(frame, places.board, model, cards);
  if (model.due() && !has_ended())
    frame.target({.id = "onward",
                  .area = places.board,
                  .on_tap_at = [this](Point) { table_.model.go_on(app_.stage.now()); },
                  .by_keys = "Enter"});
  for (const memory::Seat seat : memory::both_seats) draw_plate(frame, places.plates[seat], seat);
  if (!has_ended() || !frame.narrow()) draw_status(frame, places.status);
  if (has_ended()) {
    draw_result(frame, places);
  } else if (model.phase() == MemoryModel::Phase::round_over) {
    draw_round_result(frame, places);
  } else if (model.phase() == MemoryModel::Phase::ready) {
    draw_show_me(frame, places);
  } else {
    draw_loupe(frame, places.loupe);
  }
  draw_extras(frame, places);
  draw_bar(frame, places.bar);
}

void MemoryScreen::draw_bar(ui::Frame& frame, Rect area) {
  ui::button(frame, area.cut_left(area.h, 12),
             {.id = "pause", .symbol = Symbol::pause, .tone = Tone::navy, .enabled = !has_ended()},
             [this] { pause(); });
  const memory::Match& match = table_.model.match();
  const paint::TextStyle style{
      .font = paint::Font::heading, .size = 26, .color = theme::parchment, .outline = theme::navy};
  const std::string round = tr("Round {} of {}", match.results().size(), match.terms().rounds);
  const std::optional<int> limit = match.turn_limit();
  if (!limit) return frame.text(match.terms().rounds > 1 ? round : tr("Memory"), area, style);
  if (match.terms().rounds > 1) frame.text(round, area.cut_top(frame.pick(24, 20)), look::sized(style, 19));
  frame.text(tr_n("{} turn left", "{} turns left", *limit - match.results().back().turns), area, style);
}

void MemoryScreen::draw_plate(ui::Frame& frame, Rect area, memory::Seat seat) const {
  const memory::Match& match = table_.model.match();
  const bool acts = !match.round_over() && !has_ended() && table_.model.actor() == seat;
  ui::panel(frame, area, acts ? paint::Panel::paper : paint::Panel::navy);
  area = area.inset(frame.pick(12, 8), frame.pick(8, 6));
  const std::vector<std::string> handicap = handicap_in_words(match.handicap(seat));
  const paint::TextStyle note_style{.size = 16, .color = acts ? theme::faded_ink : theme::mist};
  if (frame.compact()) {
    Rect lines = area.cut_bottom(handicap_line * std::ssize(handicap)).inset(-3, 0);
    for (const std::string& part : handicap) frame.text(part, lines.cut_top(handicap_line), note_style);
  }

  // Half of an upright phone's width leaves no room for a name between the badges.
  const Rect above = frame.narrow() ? area.cut_top(22) : Rect();
  if (frame.narrow()) area = area.middle({110, area.h});
  const double face_side = frame.pick(68, 34, 38);
  const Rect face = Rect::around(area.cut_left(face_side, frame.pick(10, 12)).centre(), face_side);
  ui::badge(frame, face, paint::Badge::disc, color_of(seat), "");
  avatar(frame, face.inset(frame.pick(6, 3)), table_.players[seat].avatar);
  const double pairs_side = frame.pick(58, 34);
  ui::badge(frame, Rect::around(area.cut_right(pairs_side, frame.pick(6, 2)).centre(), pairs_side),
            paint::Badge::hexagon, color_of(seat), std::to_string(match.results().back().pairs[seat]));
  if (match.terms().rounds > 1 && !match.terms().together)
    ui::badge(frame, Rect::around(frame.pick(face.at(0.92, 0.86), face.at(1, 0.68)), frame.pick(34, 22)),
              paint::Badge::burst, theme::amber, std::to_string(match.rounds_won(seat)));
  if (!frame.compact() && !handicap.empty())
    frame.text(fmt::format("{}", fmt::join(handicap, " · ")), area.cut_bottom(40), note_style);
  frame.text(names()[seat], frame.narrow() ? above : area,
             {.font = paint::Font::heading,
              .size = frame.pick(26, 22),
              .color = acts ? theme::ink : theme::parchment,
              .align = frame.narrow() ? paint::Align::centre : paint::Align::start});
}

void MemoryScreen::draw_status(ui::Frame& frame, Rect area) const {
  const MemoryStatus shown = status();
  ui::panel(frame, area, paint::Panel::navy);
  area = area.inset(frame.pick(16, 10), frame.pick(10, 6));
  const double side = frame.pick(56, 40);
  // The words come first where room is short.
  if (area.w > 280) {
    ui::emblem(frame, Rect::around(area.cut_left(side, frame.pick(14, 10)).centre(), side), shown.symbol,
               shown.color);
  }
  const paint::TextStyle style{.size = 21, .color = theme::parchment};
  const double headline = frame.pick(36, 26);
  const double detail =
      shown.detail.empty() ? 0 : std::min(area.h - headline, frame.text_height(shown.detail, style, area.w));
  area = area.middle({area.w, headline + detail});
  frame.text(shown.detail, area.cut_bottom(detail), style);
  frame.text(shown.headline, area, look::gold_heading);
}

void MemoryScreen::draw_show_me(ui::Frame& frame, const Places& places) {
  const Rect area = frame.pick(places.loupe.middle({300, 76}), places.board.middle({220, 56}));
  if (frame.compact()) ui::panel(frame, area.inset(-14), paint::Panel::navy);
  ui::button(frame, area, {"onward", tr("Show me!"), Symbol::eye},
             [this] { table_.model.go_on(app_.stage.now()); });
}

void MemoryScreen::draw_loupe(ui::Frame& frame, Rect area) const {
  const MemoryModel& model = table_.model;
  const int places = frame.narrow() || area.w > 2 * area.h ? 2 : 1;
  const double side = std::min(area.w / places, area.h) - 8;
  if (side <= board_.area_of({}).w) return;
  const auto place = [&](int index) {
    return area.middle({places * (side + 30), side}).column(index, places).middle({side, side});
  };
  if (frame.narrow()) {
    for (int index = 0; index < places; ++index) ui::panel(frame, place(index).inset(3), paint::Panel::well);
  }
  if (!model.turn()) return;
  const memory::Flip& turn = *model.turn();
  std::vector<memory::Spot> spots{turn.spot};
  if (turn.first && places == 2) spots.insert(spots.begin(), *turn.first);
  int index = 0;
  for (const memory::Spot spot : spots) {
    const Rect large = place(index++);
    if (model.side_of(spot) == MemoryModel::Side::up)
      memory_face(frame, large, table_.pictures.at(static_cast<std::size_t>(model.match().layout()[spot])));
  }
}

}  // namespace mythtrail::screens
