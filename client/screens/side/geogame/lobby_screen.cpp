#include "client/screens/play/group/screens.h"
#include "client/screens/play/walk/screens.h"
#include "client/screens/side/geogame/lobby_model.h"
#include "client/screens/side/geogame/pieces.h"
#include "client/screens/side/geogame/screens.h"
#include "client/screens/side/parts/screens.h"

namespace mythtrail::screens {
namespace {

class GeoLobbyScreen final : public ui::Screen {
 public:
  GeoLobbyScreen(App& app, const geogame::Game& game, std::optional<Goal> goal)
      : app_(app),
        model_(app.device, game, std::move(goal)),
        about_(app.features.side_game(side_name_of(game))) {}

  [[nodiscard]] std::string id() const override { return "geogame-lobby"; }

  void refresh() override {
    if (model_.goal() && model_.goal()->met()) return app_.stage.pop();
    if (const Result<> fresh = model_.refresh(app_.session.position()); !fresh)
      return app_.stage.toast(fresh.error().message);
    for (const device::GeoMatch& match : model_.matches()) {
      const bool due = match.seat == geogame::Seat::x && match.accepted() && !match.start;
      if (due && std::exchange(started_, match.ref) != match.ref) return join(match);
    }
  }

  void draw(ui::Frame& frame) override {
    backdrop(frame, "meadow");
    Rect room = ui::title_bar(frame, about_.title, [this] { app_.stage.pop(); });
    sync_chip(app_, frame, {room.right() - 290, 19, 280, 46},
              [this] { app_.stage.push(groups_screen(app_)); });
    room = room.inset(10, 0).middle({1220, 1180});
    draw_terms(frame, frame.upright() ? room.cut_top(560, 24) : room.cut_left(500, 24));

    ui::panel(frame, room, paint::Panel::parchment);
    room = room.inset(36, 26);
    frame.text(tr("Who do you play?"), room.cut_top(46), look::heading);
    ui::scrolling(frame, room, "rivals", scroll_, [&](Rect& column) {
      draw_matches(frame, column);
      draw_rivals(frame, column);
    });
  }

 private:
  // Returns the room for buttons, at the right.
  static Rect draw_row(ui::Frame& frame, Rect& column, const device::Profile& who, const std::string& note,
                       double spare = 160) {
    Rect row = column.cut_top(84, 10);
    ui::panel(frame, row, paint::Panel::paper);
    row = row.inset(14, 9);
    avatar(frame, row.cut_left(row.h, 16), who.avatar);
    const Rect buttons = row.cut_right(spare, 10).middle({spare, 56});
    frame.text(note, row.cut_bottom(28), look::aside);
    frame.text(who.name, row, look::sized(look::heading, 26));
    return buttons;
  }

  void draw_matches(ui::Frame& frame, Rect& column) {
    int number = 0;
    for (const device::GeoMatch& match : model_.matches()) {
      const auto id = [count = ++number](std::string_view verb) { return fmt::format("{}-{}", verb, count); };
      if (match.start) {
        ui::button(frame, draw_row(frame, column, match.rival_profile, tr("Your match is under way.")),
                   {id("resume"), tr("Go on"), Symbol::play, Tone::green}, [this, match] { join(match); });
        continue;
      }
      const bool invited = match.seat == geogame::Seat::o;
      const std::string note = !invited                 ? tr("Invited. Stay together until it starts.")
                               : match.setup.tempo == 1 ? tr("On foot. Stand side by side!")
                                                        : tr("Invites you, by hand.");
      Rect buttons = draw_row(frame, column, match.rival_profile, note, invited ? 226 : 56);
      if (invited) {
        ui::button(frame, buttons.cut_left(160, 10), {id("accept"), tr("Start"), Symbol::play, Tone::green},
                   [this, match] { join(match); });
      }
      ui::button(frame, buttons, {id("call-off"), "", Symbol::close, Tone::red}, [this, ref = match.ref] {
        app_.stage.check(device::Geogames(app_.device).call_off(ref));
        app_.stage.refresh();
      });
    }
  }

  void draw_rivals(ui::Frame& frame, Rect& column) {
    for (const GeoLobbyModel::Computer& computer : model_.computers()) {
      ui::button(frame, draw_row(frame, column, computer.profile, computer.note),
                 {fmt::format("play-level-{}", static_cast<int>(computer.skill) + 1), tr("Play")},
                 [this, computer] { open(model_.against(computer, app_.next_seed()), true); });
    }
    if (!model_.goal()) {
      ui::button(frame, draw_row(frame, column, GeoLobbyModel::guest(), tr("Two on this device, by hand.")),
                 {"one-device", tr("Play")},
                 [this] { open(model_.sharing_device(app_.next_seed()), false); });
    }
    int number = 0;
    for (const GeoLobbyModel::Friend& other : model_.friends()) {
      ui::button(frame,
                 draw_row(frame, column, other.profile, tr("On two devices, in {}.", other.group_name)),
                 {fmt::format("invite-{}", ++number), tr("Invite"), Symbol::send, Tone::navy}, [this, other] {
                   app_.stage.check(model_.invite(other, app_.next_seed()));
                   scroll_.offset = 0;
                   app_.stage.refresh();
                 });
    }
    if (number == 0 && model_.matches().empty())
      frame.paragraph(tr("Join a group to play a friend on two devices."), column,
                      look::centred(look::aside));
  }

  void draw_terms(ui::Frame& frame, Rect area) {
    ui::panel(frame, area, paint::Panel::navy);
    area = area.inset(26, 22);
    const geogame::Terms& terms = model_.setup().terms;
    frame.paragraph(
        terms.game->timed
            ? tr("Each cache holds two cards, and you may swap one on every visit. The better poker hand "
                 "wins when the time is up.")
            : tr("Get to a place first, and it is yours. Three in a row win. Nobody waits for a turn!"),
        area, look::light, 8);
    const std::string stay = spell_countdown(terms.sync);
    frame.paragraph(terms.game->timed
                        ? tr("You have {}, and stay {} after each swap.", spell_countdown(terms.limit), stay)
                        : tr("After each mark you must stay for {}.", stay),
                    area, {.font = paint::Font::bold, .size = 21, .color = theme::gold}, 14);

    Rect moving = area.cut_top(62, 10);
    position_chip(app_, frame, moving.cut_right(180, 10).middle({180, 52}));
    draw_switch(frame, moving, "on-foot", tr("On foot"), model_.on_foot(),
                [this] { app_.stage.check(model_.set_on_foot(!model_.on_foot())); });
    ui::button(frame, area.cut_bottom(54, 10), {"leaderboard", tr("Leaderboard"), Symbol::trophy, Tone::navy},
               [this] { app_.stage.push(leaderboard_screen(app_, std::string(about_.name), about_.title)); });
    if (const std::optional<Goal>& goal = model_.goal()) {
      ui::emblem(frame, area.cut_top(area.h - 60).middle({96, 96}), Symbol::flag, theme::green);
      return frame.text(
          tr_n("Win {} game to go on.", "Win {} games to go on.", goal->game().wins - goal->wins()), area,
          look::centred(look::gold_heading));
    }
    draw_switch(frame, area.cut_top(62, 14), "sums", tr("Solve a sum at each stop"), model_.setup().sums,
                [this] { model_.set_sums(!model_.setup().sums); });
    draw_field_choice(frame, area);
  }

  static void draw_switch(ui::Frame& frame, Rect area, const std::string& id, const std::string& label,
                          bool on, ui::Action on_tap) {
    ui::panel(frame, area, paint::Panel::well);
    ui::toggle(frame, area.inset(16, 0), id, label, on, theme::parchment, std::move(on_tap));
  }

  void draw_field_choice(ui::Frame& frame, Rect area) {
    frame.text(model_.on_foot()
                   ? tr("The game knows nothing of roads or water. Check the places before you run!")
                   : tr("By hand, your figure walks to each place that you tap."),
               area.cut_bottom(area.h - 124),
               look::centred(model_.on_foot() ? look::sized(look::light, 20) : look::light_aside));
    Rect gaps = area.cut_top(54, 12);
    frame.text(tr("Places apart"), gaps.cut_left(140),
               {.font = paint::Font::bold, .size = 20, .color = theme::parchment});
    int index = 0;
    for (const int metres : {20, 30, 50}) {
      ui::button(frame, gaps.column(index++, 3, 8),
                 {fmt::format("gap-{}", metres), spell_distance(metres), Symbol::none,
                  model_.gap() == metres ? Tone::green : Tone::navy},
                 [this, metres] { model_.lay_out(metres); });
    }
    ui::button(
        frame, area.cut_top(54),
        {"place-spots", tr("Place them yourself"), Symbol::map, model_.gap() ? Tone::navy : Tone::green},
        [this] {
          app_.stage.push(
              spots_screen(app_, model_.plan(), [this](const SpotPlan& plan) { model_.lay_out(plan); }));
        });
  }

  void join(const device::GeoMatch& match) { open(model_.join(match, wall_time()), model_.is_here(match)); }

  void open(Result<Outing> outing, bool counts_for_goal) {
    if (!app_.stage.check(outing)) return;
    const ui::Action on_win = [this] { app_.stage.check(model_.win()); };
    app_.stage.push(outing_screen(app_, std::move(*outing), counts_for_goal ? on_win : ui::Action()));
  }

  App& app_;
  GeoLobbyModel model_;
  SideGame about_;
  ui::Scroll scroll_;
  std::optional<device::GeoMatchRef> started_;  // The offer that last started by itself, or failed to.
};

}  // namespace

std::unique_ptr<ui::Screen> geo_tic_tac_toe_screen(App& app, std::optional<Goal> goal) {
  return std::make_unique<GeoLobbyScreen>(app, geogame::tic_tac_toe, std::move(goal));
}

std::unique_ptr<ui::Screen> geo_poker_screen(App& app, std::optional<Goal> goal) {
  return std::make_unique<GeoLobbyScreen>(app, geogame::poker, std::move(goal));
}

}  // namespace mythtrail::screens
