// A group's trail, and how far each member got on it.
#include "client/screens/common/cards/card_view.h"
#include "client/screens/common/empty_note.h"
#include "client/screens/common/list_row.h"
#include "client/screens/play/expedition/screens.h"
#include "client/screens/play/expedition/stored_expedition.h"
#include "client/ui/dialog.h"
#include "game/device/groups/groups.h"
#include "game/device/groups/rights.h"

namespace mythtrail::screens {
namespace {

std::string words_for(const device::BoardRow& row) {
  switch (row.finding) {
    case device::Finding::proven:
      return tr("{} of {} fights won", row.wins, expedition::stages.size());
    case device::Finding::unchecked:
      return tr("Being checked");
    case device::Finding::under_way:
      return tr("On the trail");
    case device::Finding::unfinished:
      return tr("Did not finish");
    case device::Finding::other_version:
      return tr("Played with another version");
    case device::Finding::refuted:
      break;
  }
  return tr("This score does not add up");
}

class ExpeditionBoardScreen final : public ui::Screen {
 public:
  ExpeditionBoardScreen(App& app, const device::GroupId& group) : app_(app), trail_{group}, cards_(app) {}

  [[nodiscard]] std::string id() const override { return "expedition-board"; }

  void refresh() override {
    const Result<> loaded = load();
    if (loaded) return;
    rows_.clear();
    group_name_.clear();
    app_.stage.toast(loaded.error().message);
  }

  void draw(ui::Frame& frame) override {
    PageLook page{.title = group_name_, .landscape = "crag", .most = {1100, 1180}};
    if (may_open_)
      page.tools = {{{"new-trail", tr("New trail"), Symbol::plus, Tone::navy}, [this] { ask_for_trail(); }}};
    const Rect room = open_page(app_, frame, page);
    const Panes panes =
        split(frame, room, {.width = 420, .height = 380, .phone_share = frame.low() ? 0.42 : 240 / room.h});
    draw_trail(frame, sheet(frame, panes.first.middle({panes.first.w, 420}), paint::Panel::navy));
    draw_rows(frame, sheet(frame, panes.second));
  }

 private:
  Result<> load() {
    device::Trails trails(app_.device);
    MT_ASSIGN(const device::Group group, device::Groups(app_.device).get(trail_.group));
    group_name_ = group.charter.name;
    may_play_ = device::may_play(group);
    MT_ASSIGN(may_open_, trails.may_open(group.id));
    MT_ASSIGN(all_, trails.list(group.id));
    // A trail that arrives meanwhile does not take the place of the one that is being played.
    if (std::exchange(to_latest_, false) || std::ranges::count(all_, trail_) == 0) trail_ = all_.back();
    foes_ = expedition::foes_of(device::seeds_of(trail_, app_.device.player()).trail);
    MT_ASSIGN(counts_, trails.next_try_counts(trail_));
    MT_TRY(own_.refresh(app_.device, trail_));
    MT_ASSIGN(rows_, trails.board(trail_));
    if (checking_.running()) return {};
    MT_ASSIGN(auto claim, trails.next_claim(trail_));
    if (claim) check(std::move(*claim));
    return {};
  }

  void check(device::Claim claim) {
    const auto work = std::make_shared<device::ClaimCheck>(std::move(claim));
    const ui::Reply keep = [this, work] {
      const Result<> kept = device::Trails(app_.device).keep(*work);
      kept ? app_.stage.refresh() : app_.stage.toast(kept.error().message);
    };
    checking_ = app_.stage.jobs().start_in_slices([work, keep](const std::stop_token& stop) {
      return stop.stop_requested() || work->work() ? std::optional(keep) : std::nullopt;
    });
  }

  void draw_trail(ui::Frame& frame, Rect area) {
    const double gap = frame.pick(14, 4);
    draw_trail_switch(frame, area.cut_top(frame.pick(52, ui::least_target_side), gap));
    const ui::ButtonAction next = next_action();
    ui::button(frame, area.cut_bottom(frame.pick(64, 48), gap), next.look, next.on_tap);
    const device::SavedExpedition* saved = own_.under_way();
    const bool counts = saved != nullptr ? !saved->practice && may_play_ : counts_;
    frame.text(counts ? tr("The same trail for everybody. Only your first try counts.")
               : saved != nullptr && !saved->practice ? tr("This try can no longer go on the board.")
                                                      : tr("Practise with hints. It does not count."),
               area.cut_bottom(frame.pick(84, 46, 66), gap), look::centred(look::light));

    std::vector<const expedition::Foe*> bosses;
    for (const expedition::Foe& foe : foes_) {
      if (foe.boss != nullptr) bosses.push_back(&foe);
    }
    const int count = static_cast<int>(bosses.size());
    const double side = std::floor(std::min(area.h, area.w / count - 8));
    area = area.middle({count * (side + 16), side});
    for (int place = 0; place < count; ++place)
      cards_.hero(frame, bosses[place]->picture(), area.column(place, count).middle({side, side}));
  }

  void draw_trail_switch(ui::Frame& frame, Rect row) {
    const std::ptrdiff_t index = std::ranges::find(all_, trail_) - all_.begin();
    const auto arrow = [&](Rect area, const char* id, Symbol symbol, std::string name, std::ptrdiff_t to) {
      if (to < 0 || to >= std::ssize(all_)) return;
      ui::button(frame, area, {.id = id, .symbol = symbol, .tone = Tone::navy, .name = std::move(name)},
                 [this, trail = all_[to]] { show(trail); });
    };
    arrow(row.cut_left(row.h, 8), "earlier-trail", Symbol::left, tr("Earlier trail"), index - 1);
    arrow(row.cut_right(row.h, 8), "later-trail", Symbol::right, tr("Later trail"), index + 1);
    frame.text(tr("Trail {}", index + 1), row, look::centred(look::gold_heading));
  }

  ui::ButtonAction next_action() {
    if (own_.under_way() != nullptr) {
      return {{"go-on", tr("Go on"), Symbol::play}, [this] {
                if (const auto* saved = own_.under_way()) app_.stage.push(expedition_screen(app_, *saved));
              }};
    }
    return {{"set-out", counts_ ? tr("Set out") : tr("Practice"), Symbol::play}, [this] { begin(); }};
  }

  void begin() {
    const Result<bool> begun_elsewhere = device::Trails(app_.device).first_try_is_open(trail_);
    if (!app_.stage.check(begun_elsewhere)) return;
    if (!*begun_elsewhere) return set_out(app_, trail_);
    ui::ask(app_.stage,
            {tr("Give up your first try?"),
             tr("It is under way on another device, where you can finish it. If you give it up, it gets no "
                "score, and you can practise here."),
             tr("Give up"), Tone::red},
            [this, trail = trail_] {
              if (app_.stage.check(device::Trails(app_.device).abandon_first_try(trail)))
                set_out(app_, trail);
            });
  }

  void draw_rows(ui::Frame& frame, Rect area) {
    if (rows_.empty()) return empty_note(frame, area, Symbol::signs, tr("Nobody has set out yet."));
    ui::scrolling(frame, area, "scores", scroll_, [&](Rect& column) {
      int number = 0;
      for (const device::BoardRow& row : rows_) draw_row(frame, column, row, ++number);
    });
  }

  void draw_row(ui::Frame& frame, Rect& column, const device::BoardRow& row, int number) {
    const bool proven = row.finding == device::Finding::proven;
    ListRow shown{.id = fmt::format("{}-{}", proven ? "score" : "no-score", number),
                  .picture =
                      [&](Rect box) {
                        avatar(frame, box, row.profile.avatar);
                        if (!proven) return;
                        cards_.hero(frame, cards::find_hero(row.hero)->picture,
                                    Rect::around(box.at(0.86, 0.84), box.w * 0.56));
                      },
                  .name = proven ? fmt::format("{}. {}", row.place, row.profile.name) : row.profile.name,
                  .aside = words_for(row)};
    if (proven) {
      shown.trailing = {frame.pick(90, 52), [&](Rect box) {
                          frame.text(std::to_string(row.points), box,
                                     {.font = paint::Font::heavy, .size = 28, .align = paint::Align::end});
                        }};
    }
    const Rect area = list_row(frame, column, shown);
    if (row.player == app_.device.player()) frame.fill(area.inset(3), theme::amber.alpha(0.12));
  }

  void show(const device::GroupTrail& trail) {
    trail_ = trail;
    scroll_ = {};
    app_.stage.refresh();
  }

  void ask_for_trail() {
    ui::ask(app_.stage,
            {tr("Open a new trail?"),
             tr("Everybody gets new enemies and a new first try. The earlier trails and their scores stay."),
             tr("New trail")},
            [this] {
              const auto opened = device::Trails(app_.device).open(trail_.group);
              if (app_.stage.check(opened)) show(*opened);
            });
  }

  App& app_;
  device::GroupTrail trail_;
  bool to_latest_ = true;
  CardView cards_;
  std::string group_name_;
  bool may_open_ = false;
  bool may_play_ = false;
  bool counts_ = false;
  std::vector<device::GroupTrail> all_;
  expedition::Foes foes_;
  StoredExpedition own_;
  std::vector<device::BoardRow> rows_;
  ui::Scroll scroll_;
  ui::Task checking_;
};

}  // namespace

std::unique_ptr<ui::Screen> expedition_board_screen(App& app, const device::GroupId& group) {
  return std::make_unique<ExpeditionBoardScreen>(app, group);
}

}  // namespace mythtrail::screens
