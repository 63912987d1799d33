#include "client/screens/play/camp/welcome_screen.h"

#include "client/screens/play/camp/language_screen.h"
#include "client/screens/play/camp/profile_form.h"
#include "client/ui/dialog.h"
#include "game/device/profiles.h"
#include "game/device/players.h"

namespace mythtrail::screens {
namespace {

struct KnownPlayer {
  ports::Home home;
  device::Profile profile;
};

// One whose file cannot be read is listed too, and choosing them tells why.
std::vector<KnownPlayer> players_of(const ports::Homes& homes) {
  std::vector<KnownPlayer> players;
  for (const ports::Home& each : homes.occupied()) {
    auto device = device::Device::open(each.replica_file());
    auto profile =
        (device ? device::Profiles(*device).mine() : fail(device.error())).value_or(device::Profile());
    if (profile.name.empty()) profile.name = tr("Player {}", players.size() + 1);
    players.push_back({each, std::move(profile)});
  }
  return players;
}

void paint_title(paint::Canvas& canvas, Rect area) {
  canvas.shadow(paint::Path::pill(area.inset(50, 22)),
                {.color = theme::navy.alpha(0.5), .blur = 40, .offset = {}});
  paint::TextStyle style{.font = paint::Font::heading,
                         .size = area.h * 0.9,
                         .color = theme::ink,
                         .align = paint::Align::centre,
                         .outline = theme::ink,
                         .shrink_to = 1};
  canvas.text("Mythtrail", area.inset(0, -20).moved({0, 4}), style);
  style.color = theme::gold.lighter(0.25);
  canvas.text("Mythtrail", area.inset(0, -20), style);
}

class WelcomeScreen final : public ui::Screen {
 public:
  WelcomeScreen(ui::Stage& stage, ActivePlayer& active, const ports::Ports& ports, Welcome whom)
      : stage_(stage),
        active_(active),
        ports_(ports),
        players_(players_of(ports.homes)),
        adding_(players_.empty() || whom == Welcome::new_player) {}

  [[nodiscard]] std::string id() const override { return "welcome"; }

  bool on_key(ui::Key key) override {
    if (key == ui::Key::escape) adding_ = players_.empty();
    return key == ui::Key::escape;
  }

  void draw(ui::Frame& frame) override {
    backdrop(frame, "valley");
    Rect room = frame.bounds().middle({712, frame.upright() ? 780.0 : 684.0});
    frame.picture("title", room.cut_top(frame.upright() ? 130 : 104, frame.upright() ? 80 : 10), paint_title);
    ui::panel(frame, room, paint::Panel::parchment);
    room = room.inset(46, 30);
    frame.text(adding_ ? tr("Choose your hero") : tr("Who is playing?"), room.cut_top(48, 4),
               look::centred(look::sized(look::heading, 34)));
    adding_ ? draw_new_player(frame, room) : draw_players(frame, room);
    ui::button(frame, frame.bounds().inset(20).cut_top(56).cut_right(200),
               {"to-language", tr("English"), Symbol::globe, Tone::navy},
               [this] { stage_.push(language_screen(stage_, ports_)); });
  }

 private:
  void draw_new_player(ui::Frame& frame, Rect room) {
    form_.draw(frame, room.cut_top(ProfileForm::size.h, 2), [this] { begin(); });
    ui::button(frame, room.cut_top(70, 14).middle({320, 70}), {"begin", tr("Let's go!")},
               [this] { begin(); });
    ui::button(frame, room.cut_top(46).middle({320, 46}),
               {"recover", tr("I have a recovery code"), Symbol::key, Tone::paper}, [this] { recover(); });
    if (players_.empty()) return;
    ui::button(frame, {20, 14, 56, 56}, {.id = "back", .symbol = Symbol::back, .tone = Tone::navy},
               [this] { adding_ = false; });
  }

  void draw_players(ui::Frame& frame, Rect room) {
    ui::button(frame, room.cut_bottom(64, 12).middle({320, 64}),
               {"new-player", tr("New player"), Symbol::plus, Tone::navy}, [this] { adding_ = true; });
    ui::scrolling(frame, room, "list", scroll_, [&](Rect& column) {
      int number = 0;
      for (const KnownPlayer& player : players_) {
        Rect row = column.cut_top(96, 12);
        ui::button(
            frame, row, {.id = fmt::format("player-{}", ++number), .tone = Tone::paper},
            [this, &player] { stage_.check(active_.enter(player.home, ActivePlayer::Arrival::returning)); });
        row.cut_bottom(3);
        avatar(frame, row.cut_left(110).middle({76, 76}), player.profile.avatar);
        frame.symbol(Symbol::right, row.cut_right(64).centre(), 26, theme::faded_ink);
        frame.text(player.profile.name, row, look::heading);
      }
    });
  }

  void begin() {
    const ports::Home home = ports_.homes.vacant();
    if (const auto created = device::create_player(ports_.homes, home, form_.profile()); !created) {
      if (created.error().code != ErrorCode::invalid) return stage_.report(created.error());
      form_.fault = created.error().message;
      return stage_.focus("nickname");
    }
    stage_.check(active_.enter(home, ActivePlayer::Arrival::new_player));
  }

  void recover() {
    ui::prompt(stage_,
               {tr("Recovery code"), tr("Type the code that you wrote down when you first played."),
                tr("That's me")},
               "", [this](const std::string& code) -> Result<> {
                 const ports::Home home = ports_.homes.vacant();
                 MT_TRY(device::recover_player(ports_.homes, home, code));
                 return active_.enter(home, ActivePlayer::Arrival::recovered);
               });
  }

  ui::Stage& stage_;
  ActivePlayer& active_;
  const ports::Ports& ports_;
  std::vector<KnownPlayer> players_;
  bool adding_;
  ProfileForm form_;
  ui::Scroll scroll_;
};

}  // namespace

std::unique_ptr<ui::Screen> welcome_screen(ui::Stage& stage, ActivePlayer& active, const ports::Ports& ports,
                                           Welcome whom) {
  return std::make_unique<WelcomeScreen>(stage, active, ports, whom);
}

}  // namespace mythtrail::screens
