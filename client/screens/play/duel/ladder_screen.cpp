#include "client/screens/common/empty_note.h"
#include "client/screens/play/duel/ladder_model.h"
#include "client/screens/play/duel/parts.h"
#include "client/screens/play/duel/screens.h"

namespace mythtrail::screens {
namespace {

class LadderScreen final : public ui::Screen {
 public:
  LadderScreen(App& app, const device::GroupId& group) : app_(app), group_(group) {}

  [[nodiscard]] std::string id() const override { return "ladder"; }

  void refresh() override {
    auto fresh = LadderModel::load(app_.device, group_, picked_);
    if (!fresh) return app_.stage.toast(fresh.error().message);
    model_ = std::move(*fresh);
  }

  void draw(ui::Frame& frame) override {
    backdrop(frame, "crag");
    Rect room = ui::title_bar(frame, model_.group_name, [this] { app_.stage.pop(); });
    ui::button(frame, {room.right() - 250, 14, 240, 56},
               {"to-tournament", tr("Tournament"), Symbol::trophy, Tone::navy},
               [this] { app_.stage.push(tournament_screen(app_, group_)); });
    room = room.inset(10, 0).middle({1220, 1180});
    draw_rungs(frame, frame.upright() ? room.cut_top(560, 28) : room.cut_left(540, 28));
    draw_results(frame, room);
  }

 private:
  void draw_rungs(ui::Frame& frame, Rect area) {
    ui::panel(frame, area, paint::Panel::navy);
    area = area.inset(26, 20);
    frame.text(tr("Ladder"), area.cut_top(48, 4), look::gold_heading);
    frame.text(tr("A win is a point, up to {} against each rival.", device::most_points_per_rival),
               area.cut_bottom(30, 6), look::centred(look::light_aside));
    ui::scrolling(frame, area, "rungs", rung_scroll_, [&](Rect& column) {
      int number = 0;
      for (const device::Rung& rung : model_.rungs) {
        const Rect row = column.cut_top(rung_height, 8);
        draw_rung(frame, row, rung, rung.player.id == picked_.value_or(app_.device.player()));
        frame.target(
            {.id = fmt::format("rung-{}", ++number), .area = row, .on_tap = [this, id = rung.player.id] {
               pick(picked_ == id ? std::nullopt : std::optional(id));
             }});
      }
    });
  }

  void draw_results(ui::Frame& frame, Rect area) {
    ui::panel(frame, area, paint::Panel::parchment);
    area = area.inset(36, 26);
    Rect head = area.cut_top(50, 8);
    if (model_.picked) {
      ui::button(frame, head.cut_right(150, 8),
                 {.id = "everyone", .label = tr("Show all"), .tone = Tone::navy},
                 [this] { pick(std::nullopt); });
    }
    frame.text(model_.picked ? tr("{}'s duels", model_.picked->profile.name) : tr("Latest duels"), head,
               look::heading);
    if (model_.picked && model_.head_to_head) {
      draw_head_to_head(frame, area.cut_top(68, 12), *model_.picked, *model_.head_to_head);
    }
    if (model_.results.empty()) empty_note(frame, area, Symbol::swords, tr("No duels yet."));
    ui::scrolling(frame, area, "results", result_scroll_, [&](Rect& column) {
      int number = 0;
      for (const device::DuelResult& result : model_.results)
        draw_duel_result(app_, frame, column.cut_top(meeting_height, 10), fmt::format("watch-{}", ++number),
                         group_, result);
    });
  }

  static void draw_head_to_head(ui::Frame& frame, Rect area, const device::Duellist& rival,
                                device::Tally tally) {
    ui::panel(frame, area, paint::Panel::navy);
    area = area.inset(14, 8);
    ui::emblem(frame, area.middle({46, 46}), Symbol::swords, theme::red);
    const paint::TextStyle style{
        .font = paint::Font::bold, .size = 25, .color = theme::parchment, .align = paint::Align::centre};
    frame.text(tr("You won {}", tally.wins), area.column(0, 2, 60), style);
    frame.text(tr("{} won {}", rival.profile.name, tally.losses), area.column(1, 2, 60), style);
  }

  void pick(const std::optional<device::PlayerId>& player) {
    picked_ = player;
    result_scroll_ = {};
    app_.stage.refresh();
  }

  App& app_;
  device::GroupId group_;
  std::optional<device::PlayerId> picked_;
  LadderModel model_;
  ui::Scroll rung_scroll_;
  ui::Scroll result_scroll_;
};

}  // namespace

std::unique_ptr<ui::Screen> ladder_screen(App& app, const device::GroupId& group) {
  return std::make_unique<LadderScreen>(app, group);
}

}  // namespace mythtrail::screens
