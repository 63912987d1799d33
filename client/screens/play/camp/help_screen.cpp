#include "client/screens/common/map/map_model.h"
#include "client/screens/common/page.h"
#include "client/screens/common/story/station_look.h"
#include "client/screens/play/camp/language_screen.h"
#include "client/screens/play/camp/screens.h"
#include "client/screens/play/cards/screens.h"
#include "client/screens/play/fight/screens.h"
#include "client/screens/play/walk/screens.h"
#include "client/ui/dialog.h"
#include "game/rules/quest/stations/types.h"

namespace mythtrail::screens {
namespace {

std::string credits() {
  return tr(
      "Paintings and sounds: The Battle for Wesnoth (GPL-2.0-or-later). Portraits by Kathrin Polikeit, "
      "Emilien Rotival, "
      "Philip Barber, Christian Sirviö, Bora Orcal, Jason Frailey, ZygoUgo and others.\n\n"
      "Letters and symbols: Vollkorn, Lato, Noto and Font Awesome (SIL Open Font License).\n\n"
      "Mythtrail itself is free software under the MIT licence.");
}

class RecoveryScreen final : public ui::Screen {
 public:
  explicit RecoveryScreen(App& app) : app_(app) {}

  [[nodiscard]] std::string id() const override { return "recovery"; }

  void draw(ui::Frame& frame) override {
    backdrop(frame, "valley");
    const ui::Buttons done{{{"written-down", tr("Got it!")}, [this] { app_.stage.pop(); }}};
    ui::dialog_page(frame, {.title = tr("Your recovery code"), .actions = done, .width = 660}, scroll_,
                    [&](Rect& column) { draw_code(frame, column); });
  }

 private:
  void draw_code(ui::Frame& frame, Rect& column) const {
    const std::string advice =
        tr("Write this on paper and keep it safe. If this device gets lost, the code brings your hero back.");
    const paint::TextStyle advice_style = look::sized(look::body, frame.pick(27, 22));
    const double side = frame.pick(160, 72);
    const double gap = frame.pick(26, 12);
    Rect top =
        column.cut_top(std::max(side + 4, frame.text_height(advice, advice_style, column.w - side - gap)),
                       frame.pick(20, 10));
    avatar(frame, top.cut_left(side, gap).middle({side, side}), "wizard");
    frame.text(advice, top, advice_style);

    const Rect slip = column.cut_top(frame.pick(84, 96, 60), frame.pick(16, 8));
    frame.picture("code slip", slip,
                  [](paint::Canvas& canvas, Rect own) { paint::panel(canvas, own, paint::Panel::navy); });
    frame.text(app_.device.recovery_code(), slip.inset(16, 8),
               {.font = paint::Font::code,
                .size = 31,
                .color = theme::gold.lighter(0.3),
                .align = paint::Align::centre});
    frame.paragraph(tr("Show it to nobody. You can look it up again under Help."), column,
                    look::centred(look::aside), frame.pick(16, 0));
  }

  App& app_;
  ui::Scroll scroll_;
};

class HelpScreen final : public ui::Screen {
 public:
  explicit HelpScreen(App& app) : app_(app) {}

  [[nodiscard]] std::string id() const override { return "help"; }

  void draw(ui::Frame& frame) override {
    const Rect room = open_page(app_, frame, {.title = tr("Help"), .landscape = "castle"});
    const auto menu = [&](Rect area) {
      area = sheet(frame, area, paint::Panel::navy).inset(0, -8).middle({500, 590});
      ui::scrolling(frame, area, "settings", menu_scroll_, [&](Rect& column) { draw_menu(frame, column); });
    };
    const auto signs = [&](Rect area) {
      ui::scrolling(frame, sheet(frame, area), "signs", signs_scroll_,
                    [&](Rect& column) { draw_signs(frame, column); });
    };
    tabbed_panes(frame, room, {.width = 480, .height = 610, .gap = 28, .phone_share = 0.45}, tab_,
                 {{"tab-settings", tr("Settings")}, menu}, {{"tab-signs", tr("Signs")}, signs});
  }

 private:
  void draw_menu(ui::Frame& frame, Rect& column) {
    const auto entry = [&](const ui::Button& look, ui::Action on_tap) {
      ui::button(frame, column.cut_top(frame.pick(52, 44), frame.pick(8, 6)), look, std::move(on_tap));
    };
    entry({"replay-tutorial", tr("Play the tutorial"), Symbol::school}, [this] { start_tutorial(app_); });
    entry({"to-glossary", tr("Signs on cards"), Symbol::cards, Tone::navy},
          [this] { app_.stage.push(glossary_screen(app_)); });
    entry({"to-position", tr("Position and GPS"), Symbol::crosshairs, Tone::navy},
          [this] { app_.stage.push(position_screen(app_)); });
    entry({"to-recovery", tr("My recovery code"), Symbol::key, Tone::navy}, [this] {
      ui::ask(
          app_.stage,
          {tr("Is anyone looking?"), tr("Whoever knows your recovery code can play as you."), tr("Show it")},
          [this] { app_.stage.push(recovery_screen(app_)); });
    });
    entry({"to-language", tr("Language"), Symbol::globe, Tone::navy},
          [this] { app_.stage.push(language_screen(app_.stage, app_.ports)); });
    entry({"to-credits", tr("Credits"), Symbol::heart, Tone::navy},
          [this] { ui::tell(app_.stage, tr("Credits"), credits()); });

    const auto setting = [&](const std::string& id, const std::string& label, bool Preferences::*member) {
      ui::toggle(frame, column.cut_top(frame.pick(50, 44)).inset(10, 0), id, label,
                 app_.preferences().*member, theme::parchment, [this, member] {
                   Preferences changed = app_.preferences();
                   changed.*member = !(changed.*member);
                   app_.stage.check(app_.set_preferences(changed));
                 });
    };
    setting("sound", tr("Sound"), &Preferences::sound);
    setting("motion", tr("Animations"), &Preferences::motion);
    setting("large-text", tr("Large text"), &Preferences::large_text);
    setting("high-contrast", tr("High contrast"), &Preferences::high_contrast);
  }

  void draw_signs(ui::Frame& frame, Rect& column) const {
    const auto sign = [&](Sign look, const std::string& name, const std::string& meaning) {
      const paint::Text text = paint::Text(name + ": ").bold() + meaning;
      const paint::TextStyle style = look::reading(22);
      const double side = frame.pick(56, 40);
      const double gap = frame.pick(16, 10);
      Rect row = column.cut_top(std::max(side, frame.text_height(text, style, column.w - side - gap)), 10);
      ui::emblem(frame, row.cut_left(side, gap).middle({side, side}).inset(3), look.symbol, look.color);
      frame.text(text, row, style);
    };
    frame.paragraph(tr("Signs on the map"), column, look::heading, 12);
    for (const quest::StationType& type : quest::station_types()) {
      if (!type.advice.empty())
        sign(sign_of(app_.features, {.task = type.blank}), translated(type.title), translated(type.advice));
    }
    sign(sign_of(app_.features, {.optional = true}), tr("Bonus"),
         tr("Visit it if you like. The quest goes on without it."));
    sign({Symbol::paw, theme::amber}, tr("Walking"),
         tr("Tap the map, or press the arrow keys. Outdoors, look up while you walk!"));
    sign({Symbol::rise, theme::amber}, tr("Heads up"),
         tr("Tap the arrow under the map to see it large. A bell rings when you arrive."));
    sign({Symbol::eye, theme::dusk}, tr("The eye"), tr("It opens wider as you near a hidden place."));
    sign({Symbol::key, theme::dusk}, tr("Code"), tr("Check in with the code printed at a station."));
    sign({Symbol::crosshairs, theme::dusk}, tr("Find me"), tr("Shows you and the open stations."));
    sign({Symbol::swords, theme::dusk}, tr("Wanderer"), tr("Shows the nearest wandering enemy."));
    sign({Symbol::check, theme::dusk}, tr("Done"), tr("Shows the stations that you have finished."));
    sign({Symbol::compass, theme::dusk}, tr("Compass"),
         tr("Tap it to put your way at the top, or drag it to turn the map."));
    sign({Symbol::zoom, theme::dusk}, tr("Two fingers"),
         tr("Spread them to zoom the map, or twist them to turn it."));
  }

  App& app_;
  std::size_t tab_ = 0;
  ui::Scroll menu_scroll_{.centred = true};
  ui::Scroll signs_scroll_;
};

}  // namespace

std::unique_ptr<ui::Screen> help_screen(App& app) {
  return std::make_unique<HelpScreen>(app);
}

std::unique_ptr<ui::Screen> recovery_screen(App& app) {
  return std::make_unique<RecoveryScreen>(app);
}

void start_tutorial(App& app) {
  app.stage.push(tutorial_screen(app, [&app] {
    app.stage.pop_to("map");
    app.stage.check(set_first_steps(app.device, true));
  }));
}

}  // namespace mythtrail::screens
