#include "client/screens/side/parts/screens.h"
#include "game/device/groups.h"
#include "game/device/scores.h"

namespace mythtrail::screens {
namespace {

class LeaderboardScreen final : public ui::Screen {
 public:
  LeaderboardScreen(App& app, std::string game, std::string title)
      : app_(app), game_(std::move(game)), title_(std::move(title)) {}

  [[nodiscard]] std::string id() const override { return "leaderboard"; }

  void refresh() override {
    if (const Result<> loaded = load(); !loaded) app_.stage.toast(loaded.error().message);
  }

  void draw(ui::Frame& frame) override {
    backdrop(frame, "castle");
    Rect room = ui::title_bar(frame, title_, [this] { app_.stage.pop(); }).middle({760, 1100});
    ui::panel(frame, room, paint::Panel::parchment);
    room = room.inset(34, 28);
    if (groups_.empty())
      return frame.text(tr("Join a group, and its best players show here."), room, look::centred(look::body));

    Rect head = room.cut_top(56, 12);
    if (groups_.size() > 1) {
      ui::button(frame, head.cut_right(220, 12), {"next-group", tr("Next group"), Symbol::group, Tone::navy},
                 [this] {
                   ++shown_;
                   refresh();
                 });
    }
    frame.text(groups_[shown_].charter.name, head, look::heading);
    if (best_.empty())
      return frame.text(tr("Nobody has a score yet. Be the first!"), room, look::centred(look::body));
    ui::scrolling(frame, room, "places", scroll_, [&](Rect& column) {
      for (std::size_t place = 0; place < best_.size(); ++place)
        draw_place(frame, column.cut_top(64, 8), place);
    });
  }

 private:
  Result<> load() {
    best_.clear();
    MT_ASSIGN(groups_, device::Groups(app_.device).list());
    if (groups_.empty()) return {};
    shown_ %= groups_.size();
    MT_ASSIGN(best_, device::Scores(app_.device).leaderboard(groups_[shown_].id, game_));
    return {};
  }

  void draw_place(ui::Frame& frame, Rect row, std::size_t place) const {
    constexpr std::array medals{theme::amber, theme::grey, theme::wood};
    const device::GroupScore& entry = best_[place];
    ui::panel(frame, row, paint::Panel::paper,
              {.tint = entry.player == app_.device.player() ? theme::gold.lighter(0.45) : theme::white});
    row = row.inset(12, 6);
    ui::badge(frame, row.cut_left(52, 12), place < medals.size() ? paint::Badge::burst : paint::Badge::disc,
              place < medals.size() ? medals.at(place) : theme::dusk, std::to_string(place + 1));
    avatar(frame, row.cut_left(52, 14), entry.profile.avatar);
    frame.text(std::to_string(entry.score.points), row.cut_right(140),
               {.font = paint::Font::heavy, .size = 28, .align = paint::Align::end});
    frame.text(entry.profile.name, row, look::name);
  }

  App& app_;
  std::string game_;
  std::string title_;
  std::vector<device::Group> groups_;
  std::size_t shown_ = 0;
  std::vector<device::GroupScore> best_;
  ui::Scroll scroll_;
};

}  // namespace

std::unique_ptr<ui::Screen> leaderboard_screen(App& app, std::string game, std::string title) {
  return std::make_unique<LeaderboardScreen>(app, std::move(game), std::move(title));
}

}  // namespace mythtrail::screens
