#include "client/screens/common/page.h"
#include "client/screens/side/parts/screens.h"
#include "game/device/groups/groups.h"
#include "game/device/scores/scores.h"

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
    Rect room =
        sheet(frame, open_page(app_, frame, {.title = title_, .landscape = "castle", .most = {760, 1100}}));
    if (groups_.empty())
      return frame.text(tr("Join a group, and its best players show here."), room, look::centred(look::body));

    Rect head = room.cut_top(frame.pick(56, 52, 44), frame.pick(12, 0));
    if (groups_.size() > 1) {
      ui::button(frame, frame.narrow() ? room.cut_bottom(48, 6) : head.cut_right(frame.pick(220, 190), 12),
                 {"next-group", tr("Next group"), Symbol::group, Tone::navy}, [this] {
                   ++shown_;
                   refresh();
                 });
    }
    frame.text(groups_[shown_].charter.name, head, look::heading);
    if (best_.empty())
      return frame.text(tr("Nobody has a score yet. Be the first!"), room, look::centred(look::body));
    ui::scrolling(frame, room, "places", scroll_, [&](Rect& column) {
      for (std::size_t place = 0; place < best_.size(); ++place)
        draw_place(frame, column.cut_top(frame.pick(64, 56), frame.pick(8, 6)), place);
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
    row = row.inset(frame.pick(12, 6), frame.pick(6, 4));
    const auto square = [&](double side) {
      return row.cut_left(side, frame.pick(13, 6)).middle({side, side});
    };
    ui::badge(frame, square(frame.pick(52, 34)),
              place < medals.size() ? paint::Badge::burst : paint::Badge::disc,
              place < medals.size() ? medals.at(place) : theme::dusk, std::to_string(place + 1));
    avatar(frame, square(frame.pick(52, 38)), entry.profile.avatar);
    constexpr paint::TextStyle figures{.font = paint::Font::heavy, .size = 28};
    const std::string points = std::to_string(entry.score.points);
    frame.text(points, row.cut_right(frame.text_size(points, figures).w + 4, 6), figures);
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
