// An expedition's trail, with what comes next or how it ended.
#include "client/screens/common/cards/card_view.h"
#include "client/screens/common/page.h"
#include "client/screens/play/cards/deck_parts.h"
#include "client/screens/play/expedition/screens.h"
#include "client/screens/play/expedition/stored_expedition.h"
#include "client/screens/play/expedition/trail_picture.h"
#include "game/rules/cards/wording.h"

namespace mythtrail::screens {
namespace {

class ExpeditionScreen final : public ui::Screen {
 public:
  ExpeditionScreen(App& app, device::SavedExpedition saved) : app_(app), saved_(std::move(saved)) {}

  [[nodiscard]] std::string id() const override { return "expedition"; }

  void refresh() override {
    if (const Result<> loaded = load(); !loaded) app_.stage.toast(loaded.error().message);
  }

  void draw(ui::Frame& frame) override {
    const Rect room = open_page(app_, frame,
                                {.title = saved_.practice ? tr("Practice") : tr("Expedition"),
                                 .landscape = "valley",
                                 .tools = {{{"to-pack", tr("Your deck"), Symbol::cards, Tone::navy}, [this] {
                                              app_.stage.push(expedition_pack_screen(app_, run()));
                                            }}}});
    const Panes panes = split(
        frame, room, {.width = -420, .height = -380, .phone_share = frame.low() ? 0.56 : 1 - 250 / room.h});
    const std::optional<std::size_t> shown = chosen_ || run().over() ? chosen_ : run().stage();
    draw_trail_picture(app_, frame, panes.first, run(), shown, [this](std::size_t stage) {
      chosen_ = chosen_ == stage ? std::nullopt : std::optional(stage);
      scroll_ = {.centred = true};
    });
    Rect area = sheet(frame, panes.second.middle({panes.second.w, 460}));
    const ui::ButtonAction next = next_action();
    ui::button(frame, area.cut_bottom(frame.pick(68, 50)), next.look, next.on_tap);
    ui::scrolling(frame, area, "about", scroll_,
                  [&](Rect& column) { shown ? draw_foe(frame, column, *shown) : draw_score(frame, column); });
  }

 private:
  [[nodiscard]] const expedition::Run& run() const { return saved_.run; }

  Result<> load() {
    MT_TRY(stored_.refresh(app_.device, saved_.trail));
    if (const auto& stored = stored_.saved()) {
      if (stored->run.steps() != run().steps()) chosen_.reset();
      saved_ = *stored;
    }
    MT_ASSIGN(const device::Trophies trophies, device::Expeditions(app_.device).trophies());
    best_points_ = trophies.best_points;
    return {};
  }

  void draw_foe(ui::Frame& frame, Rect& column, std::size_t stage) {
    const expedition::Foe& foe = run().foes().at(stage);
    Rect head = column.cut_top(frame.pick(84, 52), frame.pick(12, 4));
    const double heart = frame.pick(64, 46);
    icon(frame, head.cut_right(heart, 6).middle({heart, heart}), paint::Icon::life, std::to_string(foe.life));
    frame.text(tr("Fight {} of {}", stage + 1, expedition::stages.size()), head.cut_top(head.h * 0.4),
               look::aside);
    frame.text(foe.name(), head, look::sized(look::heading, frame.pick(38, 30)));
    paint::TextStyle words = look::sized(look::body, frame.pick(24, 20));
    if (frame.narrow()) words.leading = 0;
    if (foe.boss != nullptr) {
      frame.paragraph(translated(foe.boss->trick), column, look::sized(look::fault, words.size));
      frame.paragraph(fight::warning_line(foe.boss->perks), column, words);
    } else if (foe.tribe != cards::Tribe::none) {
      frame.paragraph(cards::meaning_of(foe.tribe), column, words);
    }
  }

  void draw_score(ui::Frame& frame, Rect& column) {
    const bool won = run().phase() == expedition::Phase::won;
    frame.mark(won ? "expedition-won" : "expedition-lost", Rect(column).cut_top(1));
    frame.paragraph(won ? tr("You made it to the end!")
                        : tr("{} of {} fights won", run().wins(), expedition::stages.size()),
                    column, look::centred(look::name), frame.pick(14, 4));
    ui::ribbon(frame, column.cut_top(frame.pick(84, 54), frame.pick(20, 8)).middle({360, 84}),
               won ? theme::green : theme::violet.darker(0.2), tr_n("{} point", "{} points", run().points()));
    frame.paragraph(remark_on_score(), column, look::centred(look::body));
  }

  [[nodiscard]] std::string remark_on_score() const {
    if (saved_.practice) return tr("Practice does not count.");
    if (run().points() > 0 && run().points() == best_points_) return tr("That is your best score!");
    return tr("Your best score: {}", best_points_);
  }

  ui::ButtonAction next_action() {
    if (run().phase() == expedition::Phase::fighting) {
      return {{"start-fight", tr("Fight!"), Symbol::swords},
              [this] { app_.stage.push(expedition_fight_screen(app_, saved_)); }};
    }
    if (run().phase() == expedition::Phase::picking) {
      const bool relic = expedition::stages.at(run().stage()).gift == expedition::Gift::relic;
      return {{"to-pick", relic ? tr("Take one relic") : tr("Take one card"), Symbol::gift},
              [this] { app_.stage.push(expedition_pick_screen(app_, saved_)); }};
    }
    if (saved_.trail)
      return {{"to-board", tr("To the scores"), Symbol::trophy}, [this] { app_.stage.pop(); }};
    return {{"set-out", tr("New expedition"), Symbol::refresh}, [&app = app_] {
              app.stage.pop();
              set_out(app, std::nullopt);
            }};
  }

  App& app_;
  device::SavedExpedition saved_;  // As it was last read.
  StoredExpedition stored_;
  int best_points_ = 0;
  std::optional<std::size_t> chosen_;
  ui::Scroll scroll_{.centred = true};
};

}  // namespace

std::unique_ptr<ui::Screen> expedition_screen(App& app, device::SavedExpedition saved) {
  return std::make_unique<ExpeditionScreen>(app, std::move(saved));
}

void set_out(App& app, const device::TrailChoice& trail) {
  choose_hero(app, [&app, trail](const cards::Hero& hero) {
    auto begun = device::Expeditions(app.device).begin(trail, hero.id, app.next_seed());
    if (app.stage.check(begun)) app.stage.push(expedition_screen(app, std::move(*begun)));
  });
}

}  // namespace mythtrail::screens
