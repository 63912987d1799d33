#include "client/screens/common/menu.h"
#include "client/screens/play/camp/profile_form.h"
#include "client/screens/play/camp/screens.h"
#include "client/screens/play/cards/screens.h"
#include "client/screens/play/duel/screens.h"
#include "client/screens/play/fight/screens.h"
#include "client/screens/play/group/screens.h"
#include "client/screens/play/walk/screens.h"
#include "client/ui/dialog.h"
#include "game/device/profiles.h"
#include "game/device/statistics.h"

namespace mythtrail::screens {
namespace {

class ProfileDialog final : public ui::Screen {
 public:
  ProfileDialog(App& app, const device::Profile& profile) : app_(app), form_(profile) {}

  [[nodiscard]] std::string id() const override { return "profile"; }
  [[nodiscard]] bool is_dialog() const override { return true; }

  void draw(ui::Frame& frame) override {
    Rect room = ui::dialog_box(frame, {ProfileForm::size.w, ProfileForm::size.h + 66}, tr("Your hero"));
    form_.draw(frame, room.cut_top(ProfileForm::size.h, 4), [this] { change(); });
    ui::button(frame, room.column(0, 2, 24), {.id = "no", .label = tr("Cancel"), .tone = Tone::navy},
               [this] { app_.stage.pop(); });
    ui::button(frame, room.column(1, 2, 24), {"yes", tr("That's me")}, [this] { change(); });
  }

 private:
  void change() {
    const Result<> changed = device::Profiles(app_.device).change(form_.profile());
    if (changed) return app_.stage.pop();
    form_.fault = changed.error().message;
  }

  App& app_;
  ProfileForm form_;
};

std::vector<MenuItem> items(const Features& features) {
  std::vector<MenuItem> all{
      {"to-quests", tr("Quests"), "elf-ranger", Symbol::map, quest_log_screen},
      {"to-collection", tr("Cards"), "dragon", Symbol::cards, collection_screen},
      {"to-decks", tr("Decks"), "gryphon", Symbol::list, decks_screen},
      {"to-market", tr("Market"), "herbalist", Symbol::cart, market_screen},
      {"to-practice", tr("Practice"), "drake-clasher", Symbol::swords, practice_screen},
      {"to-duels", tr("Duels"), "paladin", Symbol::trophy, lobby_screen},
      {"to-games", tr("Games"), "naga-juggler", Symbol::play, features.games_screen},
      {"to-groups", tr("Groups"), "wolf", Symbol::group, groups_screen},
      {"to-workshop", tr("Workshop"), "apprentice", Symbol::pencil, features.workshop_screen},
      {"to-help", tr("Help"), "wizard", Symbol::question, help_screen},
  };
  std::erase_if(all, [](const MenuItem& item) { return !item.screen; });
  return all;
}

class CampScreen final : public ui::Screen {
 public:
  explicit CampScreen(App& app) : app_(app) {}

  [[nodiscard]] std::string id() const override { return "camp"; }

  void refresh() override {
    if (const Result<> loaded = load(); !loaded) app_.stage.toast(loaded.error().message);
  }

  void draw(ui::Frame& frame) override {
    backdrop(frame, "valley");
    Rect room = ui::title_bar(frame, tr("Camp"), [this] { app_.stage.pop(); });
    ui::purse(frame, {room.right() - 160, 16, 160, 52}, figures_.money);
    ui::button(frame, {room.right() - 344, 16, 168, 52},
               {"change-player", tr("Players"), Symbol::person, Tone::navy}, app_.change_player);
    room = room.inset(10, 0).middle({1220, frame.upright() ? 1100.0 : 600.0});
    draw_player(frame, frame.upright() ? room.cut_top(470, 34) : room.cut_left(330, 30));

    constexpr int columns = 5;
    constexpr int rows = 2;
    const auto cell = [&, grid = room.middle({room.w, rows * 240.0})](int index) {
      return grid.row(index / columns, rows, 28).column(index % columns, columns, 20);
    };
    int index = 0;
    for (const MenuItem& item : items(app_.features)) draw_menu_item(app_, frame, cell(index++), item);
    if (const auto market = frame.area_of("to-market"); market && figures_.boosters > 0) {
      ui::badge(frame, Rect::around(market->at(0.94, 0.05), 56), paint::Badge::burst, theme::red,
                std::to_string(figures_.boosters));
    }
  }

 private:
  Result<> load() {
    MT_ASSIGN(profile_, device::Profiles(app_.device).mine());
    MT_ASSIGN(figures_, device::statistics(app_.device));
    return {};
  }

  void draw_player(ui::Frame& frame, Rect area) {
    ui::panel(frame, area, paint::Panel::navy);
    area = area.inset(26, 20);
    Rect head = frame.upright() ? area.cut_left(270, 20).middle({270, 280}) : area.cut_top(196, 8);
    frame.text(shown_name(profile_), head.cut_bottom(50), look::centred(look::sized(look::gold_heading, 34)));
    const Rect portrait = head.middle({head.h - 4, head.h - 4});
    avatar(frame, portrait, profile_.avatar);
    ui::button(frame, Rect::around(portrait.at(0.92, 0.84), 48),
               {.id = "edit-profile", .symbol = Symbol::pencil},
               [this] { app_.stage.push(std::make_unique<ProfileDialog>(app_, profile_)); });

    const std::vector<std::tuple<Symbol, std::string, std::int64_t>> rows{
        {Symbol::trophy, tr("Quests finished"), figures_.finished_quests},
        {Symbol::map, tr("Quests under way"), figures_.active_quests},
        {Symbol::flag, tr("Stations done"), figures_.finished_stations},
        {Symbol::question, tr("Questions answered"), figures_.questions_answered},
        {Symbol::search, tr("Places found"), figures_.places_found},
        {Symbol::swords, tr("Fights started"), figures_.fights_started},
        {Symbol::star, tr("Fights won"), figures_.fights_won},
        {Symbol::cards, tr("Cards"), figures_.cards},
        {Symbol::list, tr("Decks"), figures_.decks},
    };
    int index = 0;
    for (const auto& [symbol, label, count] : rows) {
      Rect row = area.row(index++, static_cast<int>(rows.size()));
      frame.symbol(symbol, row.cut_left(28, 12).centre(), 21, theme::gold);
      frame.text(std::to_string(count), row.cut_right(64),
                 {.font = paint::Font::heavy, .size = 23, .color = theme::white, .align = paint::Align::end});
      frame.text(label, row, look::light);
    }
  }

  App& app_;
  device::Profile profile_;
  device::Statistics figures_;
};

}  // namespace

std::unique_ptr<ui::Screen> camp_screen(App& app) {
  return std::make_unique<CampScreen>(app);
}

}  // namespace mythtrail::screens
