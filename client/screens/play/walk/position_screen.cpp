// Choosing where positions come from, and seeing how that goes.
#include "client/screens/common/dialogs/file_dialog.h"
#include "client/screens/common/look.h"
#include "client/screens/common/map/position_words.h"
#include "client/screens/play/walk/screens.h"
#include "client/ui/text_field.h"

namespace mythtrail::screens {
namespace {

using device::PositionSource;

struct SourceLook {
  Symbol symbol;
  std::string name;
  std::string help;
  std::string example;
};

// In the order of PositionSource::Kind.
std::array<SourceLook, PositionSource::kind_names.size()> source_looks() {
  return {{
      {Symbol::paw, tr("By hand"),
       tr("Tap the map or press the arrow keys to walk. Good for playing indoors.")},
      {Symbol::key, tr("Station codes"),
       tr("Walk to each station and type the code that hangs there. Quests without codes are played by "
          "hand.")},
      {Symbol::crosshairs, tr("gpsd"),
       tr("Use the GPS service of this computer or another. Give its address."), "localhost:2947"},
      {Symbol::usb, tr("USB or Bluetooth GPS"),
       tr("Read a receiver on a serial port. The game finds its speed by itself."), "/dev/ttyACM0"},
      {Symbol::wifi, tr("A phone, by TCP"),
       tr("Start an app that shares the phone's GPS as NMEA, and type the address that it shows."),
       "192.168.1.20:10110"},
      {Symbol::wifi, tr("A phone, by UDP"),
       tr("Let an app send NMEA to this device, and type the port that it sends to."), "10110"},
      {Symbol::play, tr("A recorded walk"), tr("Replay a GPX track or a receiver's log."), "walk.gpx"},
  }};
}

void position_emblem(ui::Frame& frame, Rect area, const device::PositionState& state,
                     PositionWords::Mood mood) {
  constexpr std::array colors{theme::grey, theme::green, theme::amber, theme::red};
  const Symbol symbol = mood == PositionWords::Mood::bad ? Symbol::warning
                        : mood == PositionWords::Mood::waiting
                            ? Symbol::clock
                            : source_looks().at(static_cast<std::size_t>(state.source.kind)).symbol;
  ui::emblem(frame, area, symbol, colors.at(static_cast<std::size_t>(mood)));
}

class PositionScreen final : public ui::Screen {
 public:
  explicit PositionScreen(App& app) : app_(app), draft_(app.session.position().source) {
    where_.set_text(draft_.where);
  }

  [[nodiscard]] std::string id() const override { return "position"; }

  void draw(ui::Frame& frame) override {
    backdrop(frame, "coast");
    Rect room = ui::title_bar(frame, tr("Position"), [this] { app_.stage.pop(); }).inset(10, 0);
    room = room.middle({1180, frame.upright() ? 1160.0 : 590.0});
    draw_sources(frame, frame.upright() ? room.cut_top(540, 20) : room.cut_left(430, 24));
    draw_state(frame, room.cut_bottom(190, 20));
    draw_form(frame, room);
  }

 private:
  void draw_sources(ui::Frame& frame, Rect area) {
    ui::panel(frame, area, paint::Panel::navy);
    area = area.inset(28, 24).middle({480, 540});
    const auto looks = source_looks();
    for (std::size_t index = 0; index < looks.size(); ++index) {
      const auto kind = static_cast<PositionSource::Kind>(index);
      ui::button(frame, area.row(static_cast<int>(index), looks.size(), 14),
                 {fmt::format("source-{}", PositionSource::kind_names.at(index)), looks.at(index).name,
                  looks.at(index).symbol, kind == draft_.kind ? Tone::green : Tone::navy},
                 [this, kind] { pick(kind); });
    }
  }

  void draw_form(ui::Frame& frame, Rect area) {
    const SourceLook source = source_looks().at(static_cast<std::size_t>(draft_.kind));
    ui::panel(frame, area, paint::Panel::parchment);
    area = area.inset(40, 30);
    frame.paragraph(source.name, area, look::heading, 8);
    frame.paragraph(source.help, area, look::sized(look::body, 24), 16);
    if (!draft_.is_receiver()) return;

    const bool replay = draft_.kind == PositionSource::Kind::replay;
    Rect line = area.cut_top(58);
    if (replay) {
      ui::button(frame, line.cut_right(58, 12),
                 {.id = "browse", .symbol = Symbol::folder, .tone = Tone::navy}, [this] { browse(); });
    }
    where_.draw(frame, line, {.id = "where", .placeholder = source.example, .on_enter = [this] { use(); }});

    Rect foot = area.cut_bottom(64);
    ui::button(frame, foot.cut_right(230, 20), {"use", replay ? tr("Play") : tr("Connect")},
               [this] { use(); });
    if (!replay) return;
    for (const int speed : {1, 5, 25}) {
      ui::button(frame, foot.cut_left(104, 10).inset(0, 5),
                 {.id = fmt::format("speed-{}", speed),
                  .label = tr("{}×", speed),
                  .tone = speed == draft_.speed ? Tone::green : Tone::paper},
                 [this, speed] { draft_.speed = speed; });
    }
  }

  void draw_state(ui::Frame& frame, Rect area) const {
    const device::PositionState state = app_.session.position();
    const PositionWords words = describe(state);
    ui::panel(frame, area, paint::Panel::navy);
    area = area.inset(28, 18);
    position_emblem(frame, area.cut_left(84, 22).middle({84, 84}), state, words.mood);
    const double height = std::min(frame.text_height(words.detail, look::light, area.w) + 4, area.h - 46);
    area = area.middle({area.w, height + 46});
    frame.text(words.headline, area.cut_top(46), look::gold_heading);
    frame.text(words.detail, area, look::light);
  }

  void pick(PositionSource::Kind kind) {
    const Result<PositionSource> source = device::PositionSources(app_.device).remembered(kind);
    if (!app_.stage.check(source)) return;
    draft_ = *source;
    where_.set_text(draft_.where);
    if (!draft_.is_receiver()) use();
  }

  void browse() {
    choose_file(app_, {tr("A recorded walk"), tr("Choose")},
                [this](const ports::Path& file) { where_.set_text(file.string()); });
  }

  void use() {
    draft_.where = where_.text();
    device::PositionSources sources(app_.device);
    const Result<PositionSource> stored = sources.choose(draft_).and_then([&] { return sources.chosen(); });
    if (app_.stage.check(stored)) app_.session.follow(*stored);
  }

  App& app_;
  PositionSource draft_;
  ui::TextField where_{4096};
};

}  // namespace

std::unique_ptr<ui::Screen> position_screen(App& app) {
  return std::make_unique<PositionScreen>(app);
}

void position_chip(App& app, ui::Frame& frame, Rect area) {
  const device::PositionState state = app.session.position();
  const PositionWords words = describe(state);
  ui::button(frame, area, {.id = "to-position", .tone = Tone::navy},
             [&app] { app.stage.push(position_screen(app)); });
  area.cut_bottom(3);
  position_emblem(frame, area.cut_left(area.h, 4).inset(6), state, words.mood);
  area.cut_right(12);
  frame.text(words.brief, area.inset(0, 8), look::sized(look::light, 20));
}

}  // namespace mythtrail::screens
