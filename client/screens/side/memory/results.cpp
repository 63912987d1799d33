// What lies over the table after a round, and after the game.
#include "client/screens/common/cards/card_view.h"
#include "client/screens/side/memory/play_screen.h"
#include "client/screens/side/memory/screens.h"
#include "client/ui/ease.h"

namespace mythtrail::screens {
namespace {

// Returns the room inside.
Rect result_box(ui::Frame& frame, Rect board, double height, const std::string& title, paint::Color color,
                const ui::Pose& pose = {}) {
  const Rect box = board.middle({680, height}).moved({0, 14});
  ui::panel(frame, box, paint::Panel::navy);
  ui::ribbon(frame, Rect::around(box.at(0.5, 0), {560, 80}), color, title, pose);
  Rect room = box.inset(28, 24);
  room.cut_top(28);
  return room;
}

}  // namespace

void MemoryScreen::draw_round_result(ui::Frame& frame, Rect board) {
  const memory::Match& match = table_.model.match();
  Rect room = result_box(frame, board, 280,
                         tr("Round {} of {}", match.results().size(), match.terms().rounds), theme::violet);
  frame.mark("round-over", room);
  ui::button(frame, room.cut_bottom(68, 10).middle({300, 68}), {"onward", tr("Next round"), Symbol::forward},
             [this] { table_.model.go_on(app_.stage.now()); });
  frame.text(round_in_words(match, names()), room, look::centred(look::sized(look::light, 28)));
}

void MemoryScreen::draw_result(ui::Frame& frame, Rect board) {
  if (!ended_at_) app_.stage.focus("");
  const ui::Seconds since = *(ended_at_ = ended_at_.value_or(frame.now()));
  const bool played_out = cut_short().empty();
  const bool won = played_out && table_.model.match().outcome(table_.own) == memory::Outcome::won;
  if (won)
    frame.clipped(board.inset(12), [&] {
      sunburst(frame, board.centre(), 1300,
               {.rotation = 40 * frame.progress(since, 4), .tint = theme::amber});
    });
  const double height = played_out ? 400.0 + 40 * (gains_.size() + (outlook().empty() ? 0 : 1)) : 280;
  Rect room = result_box(
      frame, board, height, played_out ? outcome_in_words(table_.model, names()) : tr("The game is over"),
      won ? theme::green : theme::violet, {.scale = ui::ease::pop(frame.progress(since, 0.4))});
  frame.mark("memory-over", room);
  if (won) frame.mark("memory-won", room);

  const Rect buttons = room.cut_bottom(64, 14);
  const auto done = [this] { app_.stage.pop(); };
  if (offers_another()) {
    ui::button(frame, buttons.column(0, 3, 14), {"memory-done", tr("Done"), Symbol::check, Tone::navy}, done);
    ui::button(frame, buttons.column(1, 3, 14), {"to-progress", tr("Progress"), Symbol::rise, Tone::navy},
               [this] { app_.stage.push(memory_progress_screen(app_)); });
    ui::button(frame, buttons.column(2, 3, 14), {"again", tr("Again!"), Symbol::refresh},
               [this] { play_again(); });
  } else {
    ui::button(frame, buttons.middle({280, 64}), {"memory-done", tr("Go on"), Symbol::forward}, done);
  }
  if (!played_out) return frame.text(cut_short(), room, look::centred(look::sized(look::light, 26)));
  if (!outlook().empty()) frame.text(outlook(), room.cut_bottom(40), look::centred(look::gold_heading));
  draw_scores(frame, room);
}

void MemoryScreen::draw_scores(ui::Frame& frame, Rect room) const {
  const memory::Match& match = table_.model.match();
  const memory::Seat own = table_.own;
  std::string summary = round_in_words(match, names());
  if (match.terms().rounds > 1) {
    summary = match.terms().together ? tr("You cleared the table in {} of {} rounds.", match.rounds_won(own),
                                          match.terms().rounds)
                                     : tr("Rounds won: {} {}, {} {}.", names()[own], match.rounds_won(own),
                                          names()[rival_of(own)], match.rounds_won(rival_of(own)));
  }
  frame.text(summary, room.cut_top(64, 6), look::centred(look::sized(look::light, 25)));
  const Rect scores = room.cut_top(150, 14);
  int index = 0;
  for (const memory::Seat seat : memory::both_seats) {
    Rect well = scores.column(index++, 2, 16);
    ui::panel(frame, well, paint::Panel::well);
    well = well.inset(16, 14);
    avatar(frame, well.cut_left(104, 12).middle({104, 104}), table_.players[seat].avatar);
    frame.text(names()[seat], well.cut_top(32), look::centred(look::light));
    frame.text(tr("of 100 for memory"), well.cut_bottom(26), look::centred(look::light_aside));
    const std::optional<int> score = match.score(seat);
    frame.text(score ? std::to_string(*score) : "–", well,
               {.font = paint::Font::heavy, .size = 50, .color = theme::gold, .align = paint::Align::centre});
  }
  for (const memory::Gain& gain : gains_) {
    const paint::TextStyle style = look::sized(look::light, 24);
    Rect line = room.cut_top(40).middle({paint::measure(gain_in_words(gain), style).w + 50, 40});
    ui::emblem(frame, line.cut_left(32, 12).middle({32, 32}),
               gain.kind == memory::Gain::Kind::goal ? Symbol::trophy : Symbol::star, theme::amber);
    frame.text(gain_in_words(gain), line, style);
  }
}

}  // namespace mythtrail::screens
