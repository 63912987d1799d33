#include "client/screens/common/dialogs/code_dialog.h"
#include "client/screens/common/map/instruments.h"
#include "client/screens/common/map/position_words.h"
#include "client/screens/common/pointer.h"
#include "client/screens/common/story/station_look.h"
#include "client/screens/play/camp/screens.h"
#include "client/screens/play/group/screens.h"
#include "client/screens/play/safety/safety_overlay.h"
#include "client/screens/play/safety/way_back_words.h"
#include "client/screens/play/trail/guide.h"
#include "client/screens/play/trail/map_layout.h"
#include "client/screens/play/trail/map_view.h"
#include "client/screens/play/trail/pocket_view.h"
#include "client/screens/play/trail/screens.h"
#include "client/screens/play/trail/wanderer_words.h"
#include "client/screens/play/walk/screens.h"
#include "client/screens/play/walk/vibration.h"
#include "client/screens/play/walk/walk_aids.h"
#include "client/ui/choice.h"
#include "client/ui/dialog.h"
#include "game/device/groups/unread_messages.h"
#include "game/rules/progress/rewards.h"

namespace mythtrail::screens {
namespace {

std::string warmth(double closeness) {
  const std::array words{tr("Ice cold"), tr("Very cold"), tr("Cold"), tr("Warm!"), tr("Hot! Very near!")};
  return words.at(std::min(static_cast<std::size_t>(closeness * words.size()), words.size() - 1));
}

decltype(Guidance::sign) emblem_sign(Symbol symbol, paint::Color color) {
  return [=](ui::Frame& frame, Rect area, double /*up*/) { ui::emblem(frame, area.inset(2), symbol, color); };
}

decltype(Guidance::sign) arrow_sign(double bearing) {
  return [bearing](ui::Frame& frame, Rect area, double up) { draw_way_arrow(frame, area, bearing - up); };
}

class MapScreen final : public ui::ScreenWithOverlay {
 public:
  MapScreen(App& app, SafetyOverlay& safety)
      : app_(app),
        safety_(safety),
        model_(app.device),
        view_(app, model_,
              {.ground = [this](geo::Point place) { walk_to(place); },
               .offer =
                   [this](const device::QuestListing& offer) { app_.stage.push(quest_screen(app_, offer)); },
               .station = [this](const device::StationState& state) { tap_station(state); },
               .enemy = [this](const device::Encounter& encounter) { tap_enemy(encounter); },
               .player = [this] { ask_for_position(); }}) {}

  [[nodiscard]] std::string id() const override { return "map"; }
  [[nodiscard]] ui::Overlay& overlay() override { return safety_; }

  void refresh() override {
    const bool could_open = model_.next() == Next::open;
    const Result<> fresh = model_.refresh(app_.session.position());
    if (!fresh) app_.stage.toast(fresh.error().message);
    unread_ = device::UnreadMessages(app_.device).count().value_or(unread_);
    view_.set_meeting(safety_.way_back() ? safety_.way_back()->at : std::nullopt, safety_.leads_back());
    view_.refresh();
    heads_up_ = heads_up_ && model_.goal() != nullptr;
    if (model_.goal() == nullptr) pocket_.reset();
    if (could_open || safety_.leads_back() || model_.next() != Next::open) return;
    app_.stage.play("arrive");
    if (!model_.walks_by_hand()) vibrate(app_, ports::Vibration::call);
  }

  [[nodiscard]] bool has_step_back() const override { return heads_up_ || pocket_; }

  // The arrows walk here, so it is Tab that moves the focus.
  bool on_key(ui::Key key) override {
    if (key == ui::Key::escape && std::exchange(pocket_, std::nullopt)) return true;
    if (key == ui::Key::escape && std::exchange(heads_up_, false)) return true;
    constexpr double stride_metres = 10;
    constexpr std::array ways{std::pair{ui::Key::up, 0}, std::pair{ui::Key::right, 90},
                              std::pair{ui::Key::down, 180}, std::pair{ui::Key::left, 270}};
    const auto way = std::ranges::find(ways, key, &std::pair<ui::Key, int>::first);
    if (way == ways.end() || !model_.walks_by_hand()) return false;
    const Point stride = paint::towards(way->second + view_.camera().up(), stride_metres);
    walk_to(geo::moved(model_.player().at, {stride.x, -stride.y}));
    return true;
  }

  void draw(ui::Frame& frame) override {
    if (model_.goal() != nullptr || safety_.leads_back()) need_fixes(frame);
    if (pocket_) return pocket_->draw(frame, guidance(), [this] { pocket_.reset(); });
    need_heading(frame);
    if (heads_up_) return draw_heads_up(app_, frame, guidance(), [this] { heads_up_ = false; });
    view_.draw(frame, clear_of_panels(frame));

    const Guidance told = guidance();
    const MapLayout layout = map_layout(frame, told, view_.ground().note_height(frame));
    draw_guide(frame, layout.guide, told, view_.camera().up(),
               model_.goal() != nullptr ? [this] { look_up(); } : ui::Action());
    position_chip(app_, frame, layout.position);
    ui::button(frame, layout.quests, {"quests", tr("Quests"), Symbol::book, Tone::navy},
               [this] { app_.stage.push(quest_log_screen(app_)); });
    draw_camp_plate(frame, layout.camp);
    sync_chip(app_, frame, layout.sync, [this] { app_.stage.push(groups_screen(app_)); });
    if (!unread_.empty()) draw_unread(frame, layout.unread, unread_.front());
    view_.draw_controls(frame, layout.controls);
    view_.draw_scale_bar(frame, layout.scale);
    if (model_.first_steps()) draw_first_steps(frame);
  }

 private:
  using Next = MapModel::Next;

  void draw_camp_plate(ui::Frame& frame, Rect area) {
    Rect plate = area.inset(0, frame.pick(8, 3));
    plate.cut_left(frame.pick(60, 30));
    ui::panel(frame, plate, paint::Panel::navy);
    frame.target({.id = "camp",
                  .area = area,
                  .on_tap = [this] { app_.stage.push(camp_screen(app_)); },
                  .label = tr("Camp")});
    avatar(frame, area.cut_left(area.h), model_.profile().avatar);
    Rect words = plate.inset(frame.pick(12, 8), frame.pick(7, 4));
    words.cut_left(frame.pick(38, 24));
    const double home = frame.pick(46, 34);
    ui::emblem(frame, words.cut_right(home + 2, 4).middle({home, home}), Symbol::home, theme::amber);
    // A phone has no room for a long name, so it says where a tap leads.
    frame.text(frame.pick(shown_name(model_.profile()), tr("Camp")), words.cut_top(frame.pick(36, 23)),
               {.font = paint::Font::heading, .size = frame.pick(26, 23), .color = theme::parchment});
    const double coin = frame.pick(24, 15);
    frame.picture("coin", words.cut_left(coin, frame.pick(8, 5)).middle({coin, coin}), paint::coin);
    frame.text(std::to_string(model_.money()), words,
               {.font = paint::Font::heavy, .size = frame.pick(21, 19), .color = theme::gold});
  }

  void draw_unread(ui::Frame& frame, Rect area, const device::Unread& unread) {
    ui::button(frame, area,
               {.id = "unread",
                .symbol = Symbol::chat,
                .tone = Tone::navy,
                .name = tr_n("{} unread message", "{} unread messages", unread.messages)},
               [this, group = unread.group] { app_.stage.push(group_screen(app_, group)); });
    ui::badge(frame, Rect::around(area.at(0.9, 0.14), frame.pick(32, 26)), paint::Badge::disc, theme::red,
              std::to_string(unread.messages));
  }

  Guidance to_the_meeting(const device::WayBack& way) {
    Guidance told{.title = tr("Meeting place"),
                  .line = way_to_meeting(way),
                  .sign = emblem_sign(Symbol::flag, theme::green),
                  .choices = {{{"play-on", tr("Play on"), Symbol::none, Tone::navy},
                               [this] { safety_.lead_back(false); }}},
                  .arrived = is_back(way)};
    if (!way.metres || told.arrived) return told;
    told.sign = arrow_sign(*way.bearing);
    told.distance = spell_distance(*way.metres);
    if (heads_up_) told.line = tr("to the {}", spell_bearing(*way.bearing));
    return told;
  }

  Guidance guidance() {
    if (safety_.leads_back()) return to_the_meeting(*safety_.way_back());
    const device::StationState* goal = model_.goal();
    if (goal == nullptr) {
      if (model_.offers().size() == 1 && !model_.offers().front().built_in) {
        const device::QuestListing& offer = model_.offers().front();
        return {offer.quest->title,
                tr("Your group's quest"),
                emblem_sign(Symbol::signs, theme::amber),
                {{{"to-quest", tr("Open")}, [this, &offer] { app_.stage.push(quest_screen(app_, offer)); }}}};
      }
      if (model_.offers().empty())
        return {tr("Every quest is done!"), tr("Join a group for more, or hunt a wandering enemy."),
                emblem_sign(Symbol::trophy, theme::amber)};
      return {tr("Adventure is waiting"), tr("Tap a quest to begin."),
              emblem_sign(Symbol::signs, theme::amber)};
    }
    const Next next = model_.next();
    Guidance told = next == Next::open     ? arrival(*goal)
                    : next == Next::search ? search(*goal)
                                           : on_the_way(*goal);
    told.title = quest::title_of(*goal->station);
    if (next == Next::enter_code && waits_for_own_gps()) {
      told = {told.title,
              describe(app_.session.position()).headline,
              emblem_sign(Symbol::crosshairs, theme::amber),
              {{{"gps-help", tr("Help"), Symbol::question, Tone::navy},
                [this] { app_.stage.push(position_screen(app_)); }}}};
    }
    if (model_.takes_codes()) {
      const bool needed = next == Next::enter_code;
      told.choices.push_back({{.id = "code",
                               .label = needed ? tr("Code") : "",
                               .symbol = Symbol::key,
                               .tone = needed ? Tone::gold : Tone::navy,
                               .name = tr("Code")},
                              [this] { ask_for_station_code(); }});
    }
    return told;
  }

  [[nodiscard]] bool waits_for_own_gps() const {
    return app_.session.position().source.kind == device::PositionSource::Kind::browser &&
           model_.run()->quest->allows(quest::CheckIn::gps);
  }

  Guidance arrival(const device::StationState& goal) {
    return {.line = goal.at_target ? tr("There is something here!")
                    : goal.here    ? tr("You are there!")
                                   : tr("Go on where you left off."),
            .sign =
                [this, &goal](ui::Frame& frame, Rect area, double /*up*/) {
                  view_.pictures().medallion(frame, area, model_.run()->ref,
                                             picture_of(app_.features, *goal.station));
                },
            .choices = {{{"open", goal.at_target ? tr("Look!") : tr("Open")}, [this] { open_goal(); }}},
            .arrived = true};
  }

  Guidance search(const device::StationState& goal) {
    Guidance told{
        .line = model_.walks_by_hand() ? tr("Tap where you want to look.") : tr("Walk to the hidden place."),
        .sign = emblem_sign(Symbol::search, theme::green),
        .choices = {
            {{"riddle", tr("Riddle"), Symbol::book}, [this, &goal] { reread(goal); }},
            {ui::as_choice({.id = "eye", .symbol = Symbol::eye, .tone = Tone::navy, .name = tr("The eye")},
                           eye_open_),
             [this] { eye_open_ = !eye_open_; }}}};
    if (eye_open_) {
      told.line = warmth(goal.closeness);
      told.sign = [&goal](ui::Frame& frame, Rect area, double /*up*/) {
        draw_eye(frame, area, goal.closeness);
      };
    }
    if (!model_.counts_position()) told.line = tr("Find the hidden code.");
    return told;
  }

  Guidance on_the_way(const device::StationState& goal) {
    if (!goal.at || !goal.metres || !goal.bearing)
      return {.line = way_to(goal), .sign = emblem_sign(Symbol::clock, theme::amber)};
    Guidance told{
        .line = way_to(goal), .sign = arrow_sign(*goal.bearing), .distance = spell_distance(*goal.metres)};
    if (heads_up_) told.line = tr("to the {}", spell_bearing(*goal.bearing));
    if (model_.next() != Next::walk) return told;
    if (model_.walks_by_hand()) {
      told.choices = {{{"walk", tr("Go there"), Symbol::paw}, [this, place = *goal.at] { walk_to(place); }}};
    } else if (!heads_up_) {
      told.choices = {{{"heads-up", tr("Heads up"), Symbol::rise}, [this] { look_up(); }}};
    } else if (app_.ports.phone != nullptr) {
      told.choices = {{{"pocket", tr("Pocket"), Symbol::moon, Tone::navy}, [this] { pocket_.emplace(); }}};
    }
    return told;
  }

  // The arrow keeps to one station, though another may come nearer.
  void look_up() {
    model_.aim_at(model_.goal()->station->id);
    heads_up_ = true;
  }

  void draw_first_steps(ui::Frame& frame) {
    const auto easiest = std::ranges::find(model_.offers(), true, &device::QuestListing::built_in);
    const std::string offer = easiest == model_.offers().end() ? "" : target_id(model_.offers(), *easiest);
    for (const std::string& id : {std::string("open"), std::string("walk"), std::string("to-quest"), offer}) {
      if (const auto area = frame.area_of(id)) return pointer_.draw(frame, area->at(0.85, 0.55));
    }
  }

  void walk_to(geo::Point place) {
    if (!model_.walks_by_hand()) return;
    app_.stage.check(model_.move_to(place));
    app_.stage.refresh();
  }

  void open_goal() {
    const std::string station = model_.goal()->station->id;
    auto run = model_.open_goal();
    if (app_.stage.check(run)) show_station(std::move(*run), station);
  }

  void show_station(device::RunState run, const std::string& station) {
    app_.stage.play("page");
    app_.stage.push(station_screen(app_, std::move(run), station, Visit::playing));
  }

  void reread(const device::StationState& state) {
    app_.stage.push(station_screen(app_, *model_.run(), state.station->id, Visit::rereading));
  }

  void tap_station(const device::StationState& state) {
    if (state.progress.done) return reread(state);
    model_.aim_at(state.station->id);
    if (model_.next() == Next::open) return open_goal();
    if (model_.next() == Next::search) return reread(state);
    if (model_.next() == Next::walk && state.at) walk_to(*state.at);
  }

  void tap_enemy(const device::Encounter& encounter) {
    ui::ask(
        app_.stage,
        {name_and_level(encounter),
         tr("A wandering enemy! Beat it to win {} coins.", progress::wanderer_money(encounter.enemy.level)),
         tr("Fight!")},
        [this, encounter] {
          auto saved = model_.challenge(encounter, app_.next_seed());
          if (app_.stage.check(saved)) app_.stage.push(fight_screen(app_, std::move(*saved)));
        });
  }

  void ask_for_station_code() {
    ask_for_code(app_,
                 {tr("Station code"), tr("Type or scan the code on the station's sheet."), tr("Check in")},
                 [this](const std::string& code) -> Result<ui::Action> {
                   MT_ASSIGN(auto entered, model_.enter_code(code));
                   return [this, entered] { show_station(entered.state, entered.station); };
                 });
  }

  void ask_for_position() {
    if (!model_.walks_by_hand()) return app_.stage.push(position_screen(app_));
    ui::prompt(app_.stage,
               {.title = tr("Where are you?"),
                .text = tr("Tap the map to walk, or type a latitude and a longitude here."),
                .yes = tr("Go there"),
                .verbatim = true},
               "", [this](const std::string& typed) -> Result<> {
                 MT_ASSIGN(const geo::Point place, geo::parse_point(typed));
                 return model_.move_to(place);
               });
  }

  App& app_;
  SafetyOverlay& safety_;
  MapModel model_;
  MapView view_;
  std::vector<device::Unread> unread_;
  Pointer pointer_;
  bool eye_open_ = false;
  bool heads_up_ = false;
  std::optional<PocketView> pocket_;
};

}  // namespace

std::unique_ptr<ui::Screen> map_screen(App& app, SafetyOverlay& safety) {
  return std::make_unique<MapScreen>(app, safety);
}

}  // namespace mythtrail::screens
