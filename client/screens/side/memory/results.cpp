// What lies over the table after a round, and after the game.
#include "client/screens/common/cards/card_view.h"
#include "client/screens/side/memory/play_screen.h"
#include "client/screens/side/memory/screens.h"
#include "client/ui/ease.h"

namespace mythtrail::screens {
namespace {

struct ResultBox {
  std::string title;
  paint::Color color = theme::violet;
  ui::Pose pose;  // Of the title.
  ui::Buttons actions;
};

// As high as its content, in the middle of `board`, or else reaching further up into `most`. Returns its
// area.
Rect result_box(ui::Frame& frame, Rect board, Rect most, const ResultBox& look, ui::Scroll& scroll,
                const ui::ColumnContent& content) {
  const double ribbon_height = frame.pick(80, 52);
  const paint::Size margin = frame.pick(paint::Size{28, 24}, {16, 12});
  const double under_ribbon = frame.pick(28, 8);
  const double width = std::min(board.w, 680.0);
  const double known_height = scroll.height;
  const double foot = ui::buttons_height(frame, look.actions, width - 2 * margin.w) + frame.pick(12, 6);
  const double height =
      std::min(known_height + foot + under_ribbon + 2 * margin.h, most.h - ribbon_height / 2);
  Rect box = Rect::around(board.centre() + Point{0, 14}, {width, height});
  box.y = std::min(box.y, most.bottom() - height);

  ui::panel(frame, box, paint::Panel::navy);
  Rect room = box.inset(margin.w, margin.h);
  room.cut_top(under_ribbon);
  ui::button_foot(frame, room, look.actions, frame.pick(12, 6));
  ui::scrolling(frame, room, "result", scroll, content);
  ui::ribbon(frame, Rect::around(box.at(0.5, 0), {std::min(width, 560.0), ribbon_height}), look.color,
             look.title, look.pose);
  if (std::abs(scroll.height - known_height) > 0.5) frame.lay_out_again();
  return box;
}

// The one sentence of a box.
void draw_result_words(ui::Frame& frame, Rect& column, const std::string& words) {
  const double air = frame.pick(30, 4);
  column.cut_top(air);
  frame.paragraph(words, column, look::centred(look::sized(look::light, frame.pick(28, 22))), air);
}

void draw_gain(ui::Frame& frame, Rect& column, const memory::Gain& gain) {
  const paint::TextStyle style = look::sized(look::light, frame.pick(24, 20));
  const double side = frame.pick(32, 24);
  const double gap = frame.pick(12, 8);
  const paint::Size words = frame.text_size(gain_in_words(gain), style, column.w - side - gap);
  const double height = std::max(side, words.h);
  Rect line = column.cut_top(height, frame.pick(8, 4)).middle({side + gap + words.w + 2, height});
  ui::emblem(frame, Rect::around(line.cut_left(side, gap).centre(), side),
             gain.kind == memory::Gain::Kind::goal ? Symbol::trophy : Symbol::star, theme::amber);
  frame.text(gain_in_words(gain), line, style);
}

}  // namespace

void MemoryScreen::draw_round_result(ui::Frame& frame, const Places& places) {
  const memory::Match& match = table_.model.match();
  const ResultBox box{.title = tr("Round {} of {}", match.results().size(), match.terms().rounds),
                      .actions = {{{"onward", tr("Next round"), Symbol::forward},
                                   [this] { table_.model.go_on(app_.stage.now()); }}}};
  frame.mark("round-over",
             result_box(frame, places.board, places.results, box, result_scroll_, [&](Rect& column) {
               draw_result_words(frame, column, round_in_words(match, names()));
             }));
}

ui::Buttons MemoryScreen::result_actions() {
  const auto done = [this] { app_.stage.pop(); };
  if (!offers_another()) return {{{"memory-done", tr("Go on"), Symbol::forward}, done}};
  return {{{"memory-done", tr("Done"), Symbol::check, Tone::navy}, done},
          {{"to-progress", tr("Progress"), Symbol::rise, Tone::navy},
           [this] { app_.stage.push(memory_progress_screen(app_)); }},
          {{"again", tr("Again!"), Symbol::refresh}, [this] { play_again(); }}};
}

void MemoryScreen::draw_result(ui::Frame& frame, const Places& places) {
  if (!ended_at_) app_.stage.focus("");
  const ui::Seconds since = *(ended_at_ = ended_at_.value_or(frame.now()));
  const bool played_out = cut_short().empty();
  const bool won = played_out && table_.model.match().outcome(table_.own) == memory::Outcome::won;
  if (won)
    frame.clipped(places.board.inset(12), [&] {
      sunburst(frame, places.board.centre(), frame.pick(1300, 700),
               {.rotation = 40 * frame.progress(since, 4), .tint = theme::amber});
    });
  const ResultBox box{.title = played_out ? outcome_in_words(table_.model, names()) : tr("The game is over"),
                      .color = won ? theme::green : theme::violet,
                      .pose = {.scale = ui::ease::pop(frame.progress(since, 0.4))},
                      .actions = result_actions()};
  const Rect area = result_box(frame, places.board, places.results, box, result_scroll_, [&](Rect& column) {
    if (!played_out) return draw_result_words(frame, column, cut_short());
    draw_scores(frame, column);
    for (const memory::Gain& gain : gains_) draw_gain(frame, column, gain);
    frame.paragraph(outlook(), column, look::centred(look::gold_heading));
  });
  frame.mark("memory-over", area);
  if (won) frame.mark("memory-won", area);
}

void MemoryScreen::draw_scores(ui::Frame& frame, Rect& column) const {
  const memory::Match& match = table_.model.match();
  const memory::Seat own = table_.own;
  std::string summary = round_in_words(match, names());
  if (match.terms().rounds > 1) {
    summary = match.terms().together ? tr("You cleared the table in {} of {} rounds.", match.rounds_won(own),
                                          match.terms().rounds)
                                     : tr("Rounds won: {} {}, {} {}.", names()[own], match.rounds_won(own),
                                          names()[rival_of(own)], match.rounds_won(rival_of(own)));
  }
  frame.paragraph(summary, column, look::centred(look::sized(look::light, frame.pick(25, 20))),
                  frame.pick(24, 8));
  const Rect scores = column.cut_top(frame.pick(150, 96), frame.pick(14, 8));
  int index = 0;
  for (const memory::Seat seat : memory::both_seats)
    draw_score(frame, scores.column(index++, 2, frame.pick(16, 8)), seat);
}

void MemoryScreen::draw_score(ui::Frame& frame, Rect well, memory::Seat seat) const {
  ui::panel(frame, well, paint::Panel::well);
  well = well.inset(frame.pick(16, 6), frame.pick(14, 6));
  Rect face;
  if (!frame.compact()) face = well.cut_left(104, 12).middle({104, 104});
  frame.text(names()[seat], well.cut_top(frame.pick(32, 22)), look::centred(look::light));
  frame.text(tr("of 100 for memory"), well.cut_bottom(frame.pick(26, 18)), look::centred(look::light_aside));
  if (frame.compact()) {
    well = well.middle({110, well.h});
    face = well.cut_left(well.h).inset(2);
  }
  avatar(frame, face, table_.players[seat].avatar);
  const std::optional<int> score = table_.model.match().score(seat);
  frame.text(score ? std::to_string(*score) : "–", well,
             {.font = paint::Font::heavy,
              .size = frame.pick(50, 42),
              .color = theme::gold,
              .align = paint::Align::centre});
}

}  // namespace mythtrail::screens
