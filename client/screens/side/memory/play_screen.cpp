#include "client/screens/side/memory/play_screen.h"

#include "client/screens/side/parts/screens.h"
#include "game/device/memory/records.h"
#include "game/device/settings.h"

namespace mythtrail::screens {
namespace {

constexpr device::Setting<int> memory_speed{"memory-speed", 100};

// In the order of MemoryModel::Cue. The end has two sounds of its own.
constexpr std::array cue_sounds{"shuffle", "spell", "draw", "confuse", "right", "wrong", "turn", "chest"};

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

MemoryScreen::Places MemoryScreen::places_in(const ui::Frame& frame) {
  Places places;
  Rect room = frame.bounds().inset(14);
  if (frame.upright()) {
    places.bar = room.cut_top(60, 12);
    const Rect plates = room.cut_top(96, 14);
    places.plates = {{plates.column(0, 2, 14), plates.column(1, 2, 14)}};
    places.board = room.cut_top(room.w * 0.87, 16);
    places.status = room.cut_top(100, 14);
  } else {
    places.board = room.cut_right(std::min(room.w - 370, room.h * 1.32), 16);
    places.bar = room.cut_top(56, 10);
    places.plates = {{room.cut_top(88, 10), room.cut_top(88, 10)}};
    places.status = room.cut_top(104, 12);
  }
  places.loupe = room;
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
  draw_status(frame, places.status);
  draw_loupe(frame, places.loupe);
  if (has_ended()) {
    draw_result(frame, places.board);
  } else if (model.phase() == MemoryModel::Phase::round_over) {
    draw_round_result(frame, places.board);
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
  if (match.terms().rounds > 1) frame.text(round, area.cut_top(24), look::sized(style, 19));
  frame.text(tr_n("{} turn left", "{} turns left", *limit - match.results().back().turns), area, style);
}

void MemoryScreen::draw_plate(ui::Frame& frame, Rect area, memory::Seat seat) const {
  const memory::Match& match = table_.model.match();
  const bool acts = !match.round_over() && !has_ended() && table_.model.actor() == seat;
  ui::panel(frame, area, acts ? paint::Panel::paper : paint::Panel::navy);
  area = area.inset(12, 8);
  const Rect face = area.cut_left(68, 10).middle({68, 68});
  ui::badge(frame, face, paint::Badge::disc, color_of(seat), "");
  avatar(frame, face.inset(6), table_.players[seat].avatar);
  ui::badge(frame, area.cut_right(58, 6).middle({58, 58}), paint::Badge::hexagon, color_of(seat),
            std::to_string(match.results().back().pairs[seat]));
  if (match.terms().rounds > 1 && !match.terms().together)
    ui::badge(frame, Rect::around(face.at(0.92, 0.86), 34), paint::Badge::burst, theme::amber,
              std::to_string(match.rounds_won(seat)));
  if (const std::string note = handicap_in_words(match.handicap(seat)); !note.empty())
    frame.text(note, area.cut_bottom(40), {.size = 16, .color = acts ? theme::faded_ink : theme::mist});
  frame.text(names()[seat], area,
             {.font = paint::Font::heading, .size = 26, .color = acts ? theme::ink : theme::parchment});
}

void MemoryScreen::draw_status(ui::Frame& frame, Rect area) const {
  const MemoryStatus shown = status();
  ui::panel(frame, area, paint::Panel::navy);
  area = area.inset(16, 10);
  ui::emblem(frame, area.cut_left(56, 14).middle({56, 56}), shown.symbol, shown.color);
  const paint::TextStyle style{.size = 21, .color = theme::parchment};
  const double detail =
      shown.detail.empty() ? 0 : std::min(area.h - 36, frame.text_height(shown.detail, style, area.w));
  area = area.middle({area.w, 36 + detail});
  frame.text(shown.detail, area.cut_bottom(detail), style);
  frame.text(shown.headline, area, look::gold_heading);
}

void MemoryScreen::draw_loupe(ui::Frame& frame, Rect area) {
  const MemoryModel& model = table_.model;
  if (has_ended()) return;
  if (model.phase() == MemoryModel::Phase::ready) {
    return ui::button(frame, area.middle({300, 76}), {"onward", tr("Show me!"), Symbol::eye},
                      [this] { table_.model.go_on(app_.stage.now()); });
  }
  if (!model.turn()) return;
  const memory::Flip& turn = *model.turn();
  std::vector<memory::Spot> spots{turn.spot};
  const int places = area.w > 2 * area.h ? 2 : 1;
  if (turn.first && places == 2) spots.insert(spots.begin(), *turn.first);
  const double side = std::min(area.w / places, area.h) - 8;
  int index = 0;
  for (const memory::Spot spot : spots) {
    const Rect large = area.middle({places * (side + 30), side}).column(index++, places).middle({side, side});
    if (model.side_of(spot) == MemoryModel::Side::up)
      memory_face(frame, large, table_.pictures.at(static_cast<std::size_t>(model.match().layout()[spot])));
  }
}

}  // namespace mythtrail::screens
