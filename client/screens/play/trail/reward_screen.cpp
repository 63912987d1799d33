#include "client/screens/common/cards/card_view.h"
#include "client/screens/common/look.h"
#include "client/screens/play/cards/deck_offer.h"
#include "client/screens/play/cards/screens.h"
#include "client/screens/play/trail/screens.h"
#include "client/ui/ease.h"
#include "client/ui/layout.h"

namespace mythtrail::screens {
namespace {

void paint_coins(paint::Canvas& canvas, Rect area) {
  for (const Point at : {Point{0.5, 0.3},
                         {0.33, 0.44},
                         {0.68, 0.45},
                         {0.2, 0.62},
                         {0.81, 0.63},
                         {0.5, 0.6},
                         {0.35, 0.76},
                         {0.66, 0.77}}) {
    paint::coin(canvas, Rect::around(area.at(at.x, at.y), area.w * 0.42));
  }
}

class RewardScreen final : public ui::Screen {
 public:
  RewardScreen(App& app, const device::RunState& run)
      : app_(app),
        cards_(app),
        offer_(app),
        title_(run.quest->title),
        reward_(run.reward.value_or(device::QuestReward())),
        since_(app.stage.now()) {
    app_.stage.play("fanfare");
  }

  [[nodiscard]] std::string id() const override { return "reward"; }
  void refresh() override { offer_.refresh(); }

  void draw(ui::Frame& frame) override {
    backdrop(frame, "valley");
    frame.fill(frame.bounds(), theme::navy.alpha(0.55));
    Rect room = frame.safe().inset(frame.pick(0, 10)).middle({760, frame.upright() ? 820.0 : 660.0});
    const double cheered = frame.progress(since_, 3);
    sunburst(frame, room.centre(), 1100,
             {.rotation = 60 * ui::ease::out(cheered), .opacity = 0.8, .tint = theme::gold});
    ui::ribbon(frame, room.cut_top(frame.pick(100, 60, 50)).middle({frame.pick(660, 400), 100}), theme::green,
               tr("Quest complete!"), {.scale = popped(frame, 0)});
    frame.text(title_, room.cut_top(frame.pick(56, 56, 32)), caption(34));

    const ui::Buttons actions = ways_on();
    Rect foot =
        room.cut_bottom(frame.pick(72, ui::buttons_height(frame, actions, room.w)), frame.pick(20, 8));
    const int count = (reward_.money > 0 ? 1 : 0) + (reward_.boosters > 0 ? 1 : 0) + (reward_.card ? 1 : 0);
    count > 0 ? draw_prizes(frame, room, count)
              : frame.text(tr("Well played! A quest pays only the first time, and never its author."), room,
                           caption(30));
    sparkles(frame, room.centre(), frame.pick(620, 360), theme::gold, cheered);
    ui::button_row(frame, foot, actions);
  }

 private:
  static paint::TextStyle caption(double size) {
    return {.font = paint::Font::heading,
            .size = size,
            .color = theme::parchment,
            .align = paint::Align::centre,
            .outline = theme::navy};
  }

  ui::Buttons ways_on() {
    const bool has_booster = reward_.boosters > 0;
    ui::Buttons buttons{{{"onward", tr("To the map"), Symbol::map, has_booster ? Tone::navy : Tone::gold},
                         [this] { app_.stage.pop(); }}};
    if (has_booster) {
      buttons.push_back({{"open-booster", tr("Open booster"), Symbol::gift},
                         [this] { app_.stage.replace(booster_screen(app_)); }});
    }
    return buttons;
  }

  // An upright phone has room for two in a row.
  static Rect prize_cell(const ui::Frame& frame, Rect room, int index, int count) {
    const int across = frame.narrow() ? std::min(count, 2) : count;
    const int rows = (count - 1) / across + 1;
    const Rect row = room.middle({across * 256.0, rows * frame.pick(370, 290)}).row(index / across, rows);
    const int in_row = std::min(across, count - index / across * across);
    return row.middle({row.w * in_row / across, row.h}).column(index % across, in_row);
  }

  // One after another.
  double popped(ui::Frame& frame, int turn) const {
    return ui::ease::pop(frame.progress(since_ + 0.4 * turn, 0.45));
  }

  void draw_prizes(ui::Frame& frame, Rect room, int count) {
    int index = 0;
    const auto prize = [&](const std::string& label, const std::function<void(Rect, ui::Pose)>& show) {
      Rect cell = prize_cell(frame, room, index, count);
      const ui::Pose pose{.scale = popped(frame, ++index)};
      paint::TextStyle figures = caption(29);
      figures.font = paint::Font::heavy;
      const Rect foot = cell.cut_bottom(DeckOffer::height(frame));
      if (!label.empty()) frame.text(label, foot, figures, pose);
      const double width = std::min({210.0, cell.w - 16, (cell.h - 10) / paint::card_size(1).h});
      show(cell.middle(paint::card_size(width)), pose);
      return foot;
    };
    if (reward_.money > 0) {
      prize(tr("{} coins", reward_.money), [&](Rect area, ui::Pose pose) {
        frame.picture("coins", area.middle({area.w, area.w * 8 / 7}), paint_coins, pose);
      });
    }
    if (reward_.card) {
      const Rect foot = prize("", [&](Rect area, ui::Pose pose) {
        cards_.card(frame, *reward_.card, area, pose);
        frame.target(
            {.id = "reward-card", .area = area, .on_tap = [this] { cards_.enlarge(*reward_.card); }});
      });
      offer_.draw(frame, foot.inset(4, 0), "to-deck", *reward_.card);
    }
    if (reward_.boosters > 0) {
      prize(tr_n("{} booster", "{} boosters", reward_.boosters),
            [&](Rect area, ui::Pose pose) { booster(frame, area, pose); });
    }
  }

  App& app_;
  CardView cards_;
  DeckOffer offer_;
  std::string title_;
  device::QuestReward reward_;
  ui::Seconds since_;
};

}  // namespace

std::unique_ptr<ui::Screen> reward_screen(App& app, const device::RunState& run) {
  return std::make_unique<RewardScreen>(app, run);
}

}  // namespace mythtrail::screens
