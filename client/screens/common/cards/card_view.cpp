#include "client/screens/common/cards/card_view.h"

#include "base/words.h"
#include "client/paint/art.h"
#include "client/paint/cards/table.h"
#include "client/paint/picture_file.h"
#include "client/screens/common/cards/figures.h"
#include "client/screens/common/page.h"
#include "client/screens/common/read_aloud.h"
#include "client/ui/dialog.h"
#include "client/ui/ease.h"
#include "game/device/cards/collection.h"
#include "game/ports/languages.h"
#include "game/rules/cards/wording.h"

namespace mythtrail::screens {

using paint::Canvas;
using paint::Rect;

namespace {

class LargeCard final : public ui::Screen {
 public:
  LargeCard(App& app, CardView view, cards::Card card, std::vector<CardNote> notes,
            std::vector<CardNote> legend)
      : app_(app),
        view_(std::move(view)),
        card_(std::move(card)),
        notes_(std::move(notes)),
        legend_(std::move(legend)),
        since_(app.stage.now()),
        reader_(app) {}

  [[nodiscard]] std::string id() const override { return "large-card"; }
  [[nodiscard]] bool is_dialog() const override { return true; }

  void draw(ui::Frame& frame) override {
    const auto close = [this] { app_.stage.pop(); };
    frame.target({.id = "outside",
                  .area = frame.bounds(),
                  .on_tap_at = [close](paint::Point) { close(); },
                  .by_keys = "Escape"});

    Rect room = frame.safe().inset(frame.pick(0, 10), frame.pick(0, 14));
    const paint::Size size = paint::card_size(std::round(frame.pick(
        380, std::clamp(0.5 * room.h - 140, 140.0, 270.0), std::min(room.h / paint::card_aspect, 230.0))));
    room = room.middle(frame.upright() ? paint::Size{700, 1160} : paint::Size{960, size.h});
    const Rect place = frame.upright() ? room.cut_top(size.h, frame.pick(40, 14))
                                       : room.cut_left(size.w, frame.pick(44, 18));
    view_.card(frame, card_, place.middle(size),
               {.scale = 0.8 + 0.2 * ui::ease::pop(frame.progress(since_, 0.25))});

    room = sheet(frame, room);
    const Rect buttons = room.cut_bottom(ui::button_height(frame), frame.pick(10, 4));
    const double gap = frame.pick(16, 8);
    reader_.draw(frame, buttons.column(0, 2, gap), app_.ports.languages.chosen());
    ui::button(frame, buttons.column(1, 2, gap), {.id = "ok", .label = tr("OK")}, close);
    ui::scrolling(frame, room, "card-text", scroll_, [&](Rect& column) { tell(frame, column); });
  }

 private:
  void tell(ui::Frame& frame, Rect& column) {
    reader_.add(cards::shown_name(card_));
    const paint::TextStyle style = look::reading(frame.pick(23, 21));
    frame.paragraph(cards::shown_name(card_), column,
                    {.font = paint::Font::heading, .size = frame.pick(36, 30)}, frame.pick(14, 8));
    for (const CardNote& note : notes_)
      draw_note(frame, column, note,
                {.font = paint::Font::bold, .size = style.size, .color = paint::theme::red.darker(0.35)});
    for (const CardNote& note : legend_) draw_note(frame, column, note, style);
    tell_story(frame, column, style.size);
  }

  // Last, with no sign and under a line, so that nobody takes it for a rule.
  void tell_story(ui::Frame& frame, Rect& column, double size) {
    const std::string story = cards::shown_story(card_);
    if (story.empty()) return;
    reader_.add(story);
    frame.fill(column.cut_top(1, frame.pick(12, 8)), paint::theme::faded_ink.alpha(0.5));
    frame.paragraph(paint::Text(story).italic(), column, {.size = size, .color = paint::theme::faded_ink});
  }

  void draw_note(ui::Frame& frame, Rect& column, const CardNote& note, const paint::TextStyle& style) {
    reader_.add(note.text.plain());
    const double side = frame.pick(46, 32);
    const double gap = frame.pick(16, 10);
    Rect row = column.cut_top(std::max(side, frame.text_height(note.text, style, column.w - side - gap)),
                              frame.pick(12, 8));
    icon(frame, row.cut_left(side, gap).cut_top(side), note.icon, note.number);
    frame.text(note.text, row, style);
  }

  App& app_;
  CardView view_;
  cards::Card card_;
  std::vector<CardNote> notes_;
  std::vector<CardNote> legend_;
  ui::Seconds since_;
  ui::Scroll scroll_;
  ReadAloud reader_;
};

}  // namespace

std::string CardView::picture_key(std::string_view piece, const cards::Card& card) const {
  return fmt::format("{} {} {} {}", piece, static_cast<int>(rules_), files_.owner,
                     device::spell(device::key_of(card)));
}

void CardView::paint_picture(Canvas& canvas, Rect area, const std::string& name,
                             const cards::Card* card) const {
  std::optional<Bytes> file;
  if (!art::find_picture(name)) {
    if (card) file = device::Collection(app_.device).picture(device::key_of(*card)).value_or(std::nullopt);
    if (!file && files_.read) file = files_.read(name).value_or(Bytes());
  }
  // A picture that is missing or broken is no reason to stop a game.
  if (file) {
    const auto image = paint::decode_for(canvas, *file);
    if (!image) return canvas.fill(paint::Path::rectangle(area), paint::theme::navy);
    if (*image) return canvas.cover(**image, area);
  }
  paint::draw_art(canvas, name, area);
}

void CardView::card(ui::Frame& frame, const cards::Card& card, Rect area, const ui::Pose& pose) const {
  frame.says(cards::shown_name(card), area);
  frame.says(spoken_figures(card, rules_), area);
  const auto portrait = [&](Canvas& canvas, Rect window) {
    paint_picture(canvas, window, card.picture, &card);
  };
  const auto face = frame.compact() ? paint::small_card_face : paint::card_face;
  frame.picture(
      picture_key("card", card), area,
      [&](Canvas& canvas, Rect box) { face(canvas, box, card, portrait, rules_); }, pose);
}

void CardView::token(ui::Frame& frame, const cards::Card& card, Rect area, const ui::Pose& pose) const {
  const auto portrait = [&](Canvas& canvas, Rect window) {
    paint_picture(canvas, window, card.picture, &card);
  };
  frame.picture(
      picture_key("token", card), area,
      [&](Canvas& canvas, Rect box) { paint::token(canvas, box, card, portrait, rules_); }, pose);
}

void CardView::hero(ui::Frame& frame, const std::string& picture, Rect area, const ui::Pose& pose) const {
  const auto painter = [&](Canvas& canvas, Rect box) {
    paint::medallion(canvas, box, [&] { paint_picture(canvas, box, picture, nullptr); });
  };
  frame.picture(fmt::format("hero {} {}", files_.owner, picture), area, painter, pose);
}

void CardView::enlarge(const cards::Card& card, std::vector<CardNote> notes) const {
  app_.stage.play("page");
  app_.stage.push(std::make_unique<LargeCard>(app_, *this, card, std::move(notes), legend_of(card, rules_)));
}

void card_back(ui::Frame& frame, Rect area, const ui::Pose& pose) {
  frame.picture("card back", area, paint::card_back, pose);
}

void booster(ui::Frame& frame, Rect area, const ui::Pose& pose) {
  constexpr double least_legible_width = 110;
  const auto painter = [&](Canvas& canvas, Rect box) {
    paint::booster(canvas, box);
    if (!frame.compact() || box.w >= least_legible_width) paint::booster_banner(canvas, box);
  };
  frame.picture("booster", area, painter, pose);
}

void icon(ui::Frame& frame, Rect area, paint::Icon which, const std::string& number, const ui::Pose& pose) {
  frame.picture(
      fmt::format("icon {} {} {:x} {}", static_cast<int>(which.shape), static_cast<int>(which.symbol),
                  which.color.code(), number),
      area, [&](Canvas& canvas, Rect box) { paint::icon(canvas, box, which, number); }, pose);
}

void halo(ui::Frame& frame, Rect area, Halo shape, const ui::Pose& pose) {
  constexpr std::array outlines{paint::card_outline, paint::token_outline, paint::Path::pill};
  const auto index = static_cast<std::size_t>(shape);
  frame.picture(
      fmt::format("halo {}", index), area,
      [&](Canvas& canvas, Rect box) { paint::halo(canvas, outlines.at(index)(box), frame.pick(20, 8)); },
      pose);
}

void sunburst(ui::Frame& frame, paint::Point centre, double diameter, ui::Pose pose) {
  constexpr double painted = 480;
  pose.scale *= diameter / painted;
  frame.picture("sunburst", Rect::around(centre, painted), paint::sunburst, pose);
}

void sparkles(ui::Frame& frame, paint::Point centre, double reach, paint::Color color, double progress) {
  constexpr int count = 14;
  const auto painter = [](Canvas& canvas, Rect box) {
    canvas.fill(paint::Path::star(box.centre(), 4, box.w / 2, box.w / 6), paint::theme::white);
  };
  for (int i = 0; i < count; ++i) {
    const double share = 0.55 + 0.15 * (i * 7 % 4);
    const paint::Point at =
        centre + paint::towards(360.0 * i / count, reach * share * ui::ease::out(progress));
    frame.picture("sparkle", Rect::around(at, 32), painter,
                  {.rotation = 160 * progress + 20 * i,
                   .scale = (1.6 - share) * (0.6 + reach / 250),
                   .opacity = 1 - progress * progress,
                   .tint = color.lighter(i % 2 * 0.6)});
  }
}

}  // namespace mythtrail::screens
