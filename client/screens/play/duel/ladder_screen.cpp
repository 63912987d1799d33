#include "client/screens/common/empty_note.h"
#include "client/screens/common/page.h"
#include "client/screens/play/duel/ladder_model.h"
#include "client/screens/play/duel/parts.h"
#include "client/screens/play/duel/screens.h"
#include "client/ui/dialog.h"
#include "game/device/duels/seasons.h"

namespace mythtrail::screens {
namespace {

class LadderScreen final : public ui::Screen {
 public:
  LadderScreen(App& app, const device::GroupId& group) : app_(app), group_(group) {}

  [[nodiscard]] std::string id() const override { return "ladder"; }

  void refresh() override {
    auto fresh = LadderModel::load(app_.device, group_, picked_, season_);
    if (!fresh) return app_.stage.toast(fresh.error().message);
    model_ = std::move(*fresh);
  }

  void draw(ui::Frame& frame) override {
    const Rect room = open_page(app_, frame,
                                {.title = model_.group_name,
                                 .landscape = "crag",
                                 .tools = {{{"to-tournament", tr("Tournament"), Symbol::trophy, Tone::navy},
                                            [this] { app_.stage.push(tournament_screen(app_, group_)); }}}});
    tabbed_panes(frame, room, {.width = 540, .height = 560, .gap = 28}, tab_,
                 {{"tab-ladder", tr("Ladder"), Symbol::list}, [&](Rect area) { draw_rungs(frame, area); }},
                 {{"tab-duels", tr("Duels"), Symbol::swords}, [&](Rect area) { draw_results(frame, area); }});
  }

 private:
  static constexpr std::size_t results_tab = 1;

  void draw_rungs(ui::Frame& frame, Rect area) {
    area = sheet(frame, area, paint::Panel::navy);
    const std::string rule =
        tr("A win is a point, up to {} against each rival.", device::most_points_per_rival);
    if (model_.seasons > 1) {
      draw_seasons(frame, area.cut_top(frame.pick(52, ui::least_target_side), 4));
    } else if (!frame.narrow()) {
      frame.text(tr("Ladder"), area.cut_top(frame.pick(52, 28)), look::gold_heading);
    }
    if (!frame.compact()) frame.text(rule, area.cut_bottom(30, 6), look::centred(look::light_aside));
    ui::scrolling(frame, area, "rungs", rung_scroll_, [&](Rect& column) {
      int number = 0;
      for (const device::Rung& rung : model_.rungs) {
        const Rect row =
            draw_rung(frame, column, rung, rung.player.id == picked_.value_or(app_.device.player()));
        frame.target(
            {.id = fmt::format("rung-{}", ++number), .area = row, .on_tap = [this, id = rung.player.id] {
               pick(picked_ == id ? std::nullopt : std::optional(id));
             }});
      }
      if (frame.compact()) frame.paragraph(rule, column, look::centred(look::light_aside), 8);
      if (!model_.may_begin_season || model_.season < model_.seasons) return;
      ui::button_row(
          frame, column,
          {{{"new-season", tr("New season"), Symbol::refresh, Tone::navy}, [this] { ask_for_season(); }}});
    });
  }

  void draw_seasons(ui::Frame& frame, Rect row) {
    const auto arrow = [&](Rect area, const char* id, Symbol symbol, std::string name, int to) {
      ui::button(frame, area,
                 {.id = id,
                  .symbol = symbol,
                  .tone = Tone::navy,
                  .enabled = to >= 1 && to <= model_.seasons,
                  .name = std::move(name)},
                 [this, to] { show_season(to); });
    };
    arrow(row.cut_left(row.h, 8), "earlier-season", Symbol::left, tr("Earlier season"), model_.season - 1);
    arrow(row.cut_right(row.h, 8), "later-season", Symbol::right, tr("Later season"), model_.season + 1);
    frame.text(tr("Season {}", model_.season), row, look::centred(look::gold_heading));
  }

  void show_season(std::optional<int> season) {
    season_ = season;
    rung_scroll_ = result_scroll_ = {};
    app_.stage.refresh();
  }

  void ask_for_season() {
    ui::ask(app_.stage,
            {tr("Begin a new season?"),
             tr("Everybody starts again with no points. Earlier seasons can still be looked at."),
             tr("New season"), Tone::red},
            [this] {
              if (app_.stage.check(device::Seasons(app_.device).begin(group_))) show_season(std::nullopt);
            });
  }

  void draw_results(ui::Frame& frame, Rect area) {
    area = sheet(frame, area);
    Rect head = area.cut_top(frame.pick(50, model_.picked ? ui::least_target_side : 28), frame.pick(8, 4));
    if (model_.picked) {
      ui::button(frame, head.cut_right(frame.pick(150, 108), 8),
                 {.id = "everyone", .label = tr("Show all"), .tone = Tone::navy},
                 [this] { pick(std::nullopt); });
    }
    paint::TextStyle style = look::heading;
    style.shrink_to = 0.55;
    frame.text(model_.picked ? tr("{}'s duels", model_.picked->profile.name) : tr("Latest duels"), head,
               style);
    if (model_.picked && model_.head_to_head) {
      draw_head_to_head(frame, area.cut_top(frame.pick(68, 56), frame.pick(12, 4)), *model_.picked,
                        *model_.head_to_head);
    }
    if (model_.results.empty()) empty_note(frame, area, Symbol::swords, tr("No duels yet."));
    ui::scrolling(frame, area, "results", result_scroll_, [&](Rect& column) {
      int number = 0;
      for (const device::DuelResult& result : model_.results)
        draw_meeting(frame, column, past_meeting(app_, fmt::format("watch-{}", ++number), group_, result));
    });
  }

  static void draw_head_to_head(ui::Frame& frame, Rect area, const device::Duellist& rival,
                                device::Tally tally) {
    ui::panel(frame, area, paint::Panel::navy);
    area = area.inset(frame.pick(14, 8), frame.pick(8, 4));
    const double side = frame.pick(46, 28);
    const double gap = side + frame.pick(14, 6);
    ui::emblem(frame, area.middle({side, side}), Symbol::swords, theme::red);
    const paint::TextStyle style{.font = paint::Font::bold,
                                 .size = frame.pick(25, 20),
                                 .color = theme::parchment,
                                 .align = paint::Align::centre};
    frame.text(tr("You won {}", tally.wins), area.column(0, 2, gap), style);
    frame.text(tr("{} won {}", rival.profile.name, tally.losses), area.column(1, 2, gap), style);
  }

  void pick(const std::optional<device::PlayerId>& player) {
    picked_ = player;
    if (player) tab_ = results_tab;
    result_scroll_ = {};
    app_.stage.refresh();
  }

  App& app_;
  device::GroupId group_;
  std::optional<device::PlayerId> picked_;
  std::optional<int> season_;
  LadderModel model_;
  std::size_t tab_ = 0;
  ui::Scroll rung_scroll_;
  ui::Scroll result_scroll_;
};

}  // namespace

std::unique_ptr<ui::Screen> ladder_screen(App& app, const device::GroupId& group) {
  return std::make_unique<LadderScreen>(app, group);
}

}  // namespace mythtrail::screens
