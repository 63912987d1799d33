#include "client/screens/play/fight/fight_screen.h"

#include "base/words.h"
#include "client/screens/common/look.h"
#include "client/screens/play/cards/screens.h"
#include "client/screens/play/fight/coach.h"
#include "client/screens/play/fight/fight_notes.h"
#include "client/screens/play/fight/hero.h"
#include "client/screens/play/fight/log_dialog.h"
#include "client/screens/play/fight/perk_views.h"
#include "client/ui/dialog.h"
#include "client/ui/ease.h"
#include "game/content/art/manifest.h"
#include "game/rules/cards/wording.h"

namespace mythtrail::screens {

using paint::Rect;
using paint::Symbol;

namespace {

// The land matches the colour of the enemy.
std::string_view ground_of(const Hero& rival) {
  constexpr std::array by_hue{"canyon", "coast", "valley", "jungle"};
  const art::Picture* picture = art::find_picture(rival.picture);
  return by_hue.at(static_cast<std::size_t>(picture ? picture->hue : art::Hue::leaf));
}

}  // namespace

FightScreen::FightScreen(App& app, std::unique_ptr<Match> match, Exits exits, CardView::Files files)
    : app_(app),
      exits_(std::move(exits)),
      model_(std::move(match)),
      cards_(app, std::move(files), model_.state().rules),
      table_(model_, animation_, cards_, model_.match().guest().value_or(own_hero(app)),
             {.tap = [this](const Spot& spot) { tap(spot); },
              .pick_up = [this](const Spot& spot) { model_.pick_up(spot); },
              .drop = [this](const std::optional<Spot>& spot) { drop(spot); }}) {
  const fight::Seat rival = fight::rival_of(model_.seat());
  if (model_.match().watched() == 0 && !model_.perks().of(rival).empty())
    perk_dialog_ = PerkDialog{rival, true};
}

void FightScreen::draw(ui::Frame& frame) {
  const TableLayout layout(frame, model_.seat());
  if (!perk_dialog_ || !perk_dialog_->before_deal) {
    animation_.advance(frame, app_.stage, model_, layout);
    start_thinking();
  }

  backdrop(frame, ground_of(model_.match().rival()));
  frame.target({.id = "ground",
                .area = frame.bounds(),
                .on_tap_at = [this](paint::Point) { model_.let_go(); },
                .by_keys = "Escape"});
  draw_coach(frame, layout);
  draw_tools(frame, layout);
  draw_controls(frame, layout);
  table_.draw(frame, layout);
  animation_.draw(frame, model_, layout, cards_);
  table_.draw_drag(frame, layout);

  if (const auto spot = model_.pointed_at(); spot && model_.caught_up() && !perk_dialog_) {
    const paint::Point on_end_turn =
        frame.narrow() ? layout.end_turn.at(0.75, 0.15) : layout.end_turn.at(0.5, 0.85);
    const auto aim = spot == Spot(Control::end_turn) ? on_end_turn : table_.aim_at(*spot);
    if (aim) pointer_.draw(frame, *aim);
  }
  draw_extras(frame, layout);
  if (perk_dialog_) {
    draw_perks(frame, *perk_dialog_);
  } else if (const auto end = verdict()) {
    draw_result(frame, *end);
  }
}

void FightScreen::draw_perks(ui::Frame& frame, PerkDialog& dialog) {
  const ui::Action close = [this] { perk_dialog_.reset(); };
  std::vector<ShownPerk> perks = model_.perks().of(dialog.seat);
  const bool own = dialog.seat == model_.seat();
  const std::string rival = model_.match().rival().name;
  const std::string introduction =
      own ? "" : tr_n("{1} has a trick:", "{1} has {0} tricks:", std::ssize(perks), rival);
  ui::DialogPage page{.title = own ? tr("Your relics") : tr("Watch out!")};
  if (dialog.before_deal) {
    // A child who wants to play reads one line at most.
    for (ShownPerk& perk : perks) perk.explanation.clear();
    page.actions = {{{"trick-seen", tr("Fight!"), Symbol::swords}, close}};
  } else {
    const auto show_power = [this, hero = fight::hero_of(dialog.seat)] {
      perk_dialog_.reset();
      enlarge(hero);
    };
    page.actions = {{{.id = "see-power", .label = tr("Power"), .tone = ui::Tone::navy}, show_power},
                    {{.id = "ok", .label = tr("OK")}, close}};
  }
  draw_perk_dialog(frame, page, dialog.scroll, introduction, perks, close);
  if (const auto button = frame.area_of("trick-seen")) pointer_.draw(frame, button->at(0.85, 0.5));
}

std::optional<FightScreen::Verdict> FightScreen::verdict() const {
  if (!model_.shown().over() || !at_rest()) return std::nullopt;
  const auto winner = model_.shown().winner();
  if (!winner) return Verdict{winner, tr("A draw")};
  return Verdict{winner,
                 winner == model_.seat() ? tr("You win!") : tr("{} wins", model_.match().rival().name)};
}

FightScreen::Coaching FightScreen::coaching() const {
  return {model_.shown().to_move == model_.seat() ? tr("Your turn")
                                                  : tr("{}'s turn", model_.match().rival().name),
          model_.coaching()};
}

bool FightScreen::on_key(ui::Key key) {
  if (key != ui::Key::escape) return false;
  if (perk_dialog_) {
    perk_dialog_.reset();
  } else {
    model_.chosen() ? model_.let_go() : leave();
  }
  return true;
}

void FightScreen::draw_tools(ui::Frame& frame, const TableLayout& layout) {
  const bool lesson = model_.match().is_lesson();
  const auto round_button = [&](Rect area, std::string id, Symbol symbol, std::string name,
                                ui::Action action) {
    ui::button(frame, area,
               {.id = std::move(id), .symbol = symbol, .tone = ui::Tone::navy, .name = std::move(name)},
               std::move(action));
  };
  round_button(layout.back, "back", Symbol::back, tr("Back"), [this] { leave(); });
  if (lesson) {
    ui::button(frame, layout.tools, {"skip", tr("Skip"), Symbol::skip, ui::Tone::navy}, [this] { leave(); });
  } else {
    round_button(layout.tool(0), "log", Symbol::list, tr("What happened"),
                 [this] { app_.stage.push(log_dialog(app_, model_)); });
    round_button(layout.tool(1), "to-glossary", Symbol::question, tr("Signs on cards"),
                 [this] { app_.stage.push(glossary_screen(app_)); });
  }
}

void FightScreen::draw_controls(ui::Frame& frame, const TableLayout& layout) {
  if (model_.only_ending_is_left() && model_.is_usable(Control::end_turn)) {
    halo(frame, layout.end_turn, Halo::round, {.tint = paint::theme::gold.lighter(0.4)});
  }
  ui::button(frame, layout.end_turn,
             {.id = "end-turn", .label = tr("End turn"), .enabled = model_.is_usable(Control::end_turn)},
             [this] { tap(Control::end_turn); });
  if (model_.match().is_lesson() || model_.shown().over()) return;
  ui::button(frame, layout.tool(2),
             {.id = "give-up", .symbol = Symbol::flag, .tone = ui::Tone::navy, .name = tr("Give up")},
             [this] { ask_to_give_up(); });
  if (!model_.match().allows_hints()) return;
  ui::button(frame, layout.hint,
             {"hint", tr("Hint"), Symbol::bulb, ui::Tone::navy,
              model_.can_act() && !thinking_.running() && !model_.pointed_at()},
             [this] { ask_for_hint(); });
}

void FightScreen::draw_coach(ui::Frame& frame, const TableLayout& layout) const {
  if (model_.shown().over()) return;
  const Coaching words = coaching();
  draw_coach_panel(frame, layout, model_, words.title, words.text);
}

void FightScreen::draw_result(ui::Frame& frame, const Verdict& verdict) {
  const auto winner = verdict.winner;
  const bool won = winner == model_.seat();
  if (!ended_at_) {
    ended_at_ = frame.now();
    app_.stage.play(won ? "fanfare" : "defeat");
    app_.stage.check(model_.settle());
  }
  const double entered = frame.progress(*ended_at_, 0.45);
  const double cheered = frame.progress(*ended_at_, 2.5);
  frame.allow_only([](const std::string&) { return false; });
  frame.fill(frame.bounds(), paint::theme::navy.alpha(0.88 * entered));
  frame.block(frame.bounds());
  frame.mark("fight-over", frame.bounds());
  frame.mark(won ? "fight-won" : winner ? "fight-lost" : "fight-drawn", frame.bounds());

  const double reason_height = verdict.reason.empty() ? 0 : 84;
  const double tablet_height = verdict.reason.empty() ? 580 : 640;
  Rect room = frame.safe()
                  .inset(frame.pick(0, 10))
                  .middle({frame.pick(620, 400, 660),
                           frame.pick(tablet_height, 440 + reason_height, 200 + reason_height)});
  // Its buttons come down to the thumb.
  if (frame.narrow()) room.y += (frame.safe().bottom() - room.bottom()) / 2;
  const double side = frame.pick(240, 210, 180);
  const Rect portrait =
      Rect::around((frame.low() ? room.cut_left(side, 24) : room.cut_top(side)).centre(), side);
  const ui::Pose pose{.scale = ui::ease::pop(entered)};
  if (won)
    sunburst(frame, portrait.centre(), 3.75 * side * entered,
             {.rotation = 50 * ui::ease::out(cheered), .tint = paint::theme::gold});
  cards_.hero(frame, table_.hero_in(winner.value_or(model_.seat())).picture, portrait, pose);
  if (won) sparkles(frame, portrait.centre(), 2 * side, paint::theme::gold, cheered);
  ui::ribbon(frame, room.cut_top(frame.pick(92, 66), 12).moved({0, frame.pick(-20, -14, 0)}),
             won ? paint::theme::green : paint::theme::violet.darker(0.2), verdict.headline, pose);
  if (!verdict.reason.empty())
    frame.text(verdict.reason,
               room.cut_top(reason_height, frame.pick(6, 0)).moved({0, frame.pick(-14, -10, -6)}),
               look::centred(look::sized(look::light, frame.pick(24, 20))));

  draw_offers(frame, room.cut_top(frame.pick(64, 54), frame.pick(18, 14)).middle({560, 64}), won);
  ui::button(frame, room.cut_top(frame.pick(68, 54)).middle({270, 68}),
             {.id = "fight-done",
              .label = won ? tr("Onward!") : tr("Leave"),
              .tone = won ? ui::Tone::gold : ui::Tone::navy},
             [this] { leave(); });
}

void FightScreen::draw_offers(ui::Frame& frame, Rect area, bool won) {
  if (model_.money_won() > 0)
    ui::purse(frame, area.middle(frame.pick(paint::Size{180, 60}, {130, 48})), model_.money_won());
  if (won || !exits_.again) return;
  const double gap = frame.pick(20, 8);
  ui::button(frame, area.column(0, 2, gap), {"fight-again", tr("Try again"), Symbol::refresh},
             [this] { exits_.again(false); });
  ui::button(frame, area.column(1, 2, gap), {"hint", tr("Try with a hint"), Symbol::bulb, ui::Tone::navy},
             [this] { exits_.again(true); });
}

void FightScreen::tap(const Spot& spot) {
  stuck_ = false;
  if (!model_.takes_tap(spot)) return explain(spot);
  if (model_.would_backfire(spot)) return ask_to_cast(spot);
  app_.stage.play("tap");
  keep(model_.tap(spot));
}

void FightScreen::drop(const std::optional<Spot>& spot) {
  if (spot && model_.would_backfire(*spot)) return ask_to_cast(*spot);
  keep(model_.drop(spot));
}

// Most likely the player forgot that a spell was chosen, and meant to pick that monster.
void FightScreen::ask_to_cast(const Spot& target) {
  const Spot spell = model_.chosen().value_or(target);
  const bool own = std::get<fight::Place>(target).seat == model_.seat();
  const std::string name = cards::shown_name(*model_.card_at(spell));
  model_.let_go();
  ui::ask(app_.stage,
          {tr("Are you sure?"),
           own ? tr("{} would harm your own side.", name) : tr("{} would help your rival.", name),
           tr("Cast it"), ui::Tone::red},
          [this, spell, target] {
            model_.pick_up(spell);
            keep(model_.drop(target));
          });
}

void FightScreen::explain(const Spot& spot) {
  const auto* place = std::get_if<fight::Place>(&spot);
  if (place == nullptr || !place->is_hero() || model_.perks().of(place->seat).empty()) return enlarge(spot);
  app_.stage.play("page");
  perk_dialog_ = PerkDialog{place->seat};
}

void FightScreen::enlarge(const Spot& spot) const {
  const cards::Card* card = model_.card_at(spot);
  if (!card || model_.match().is_lesson()) return;
  cards_.enlarge(*card, notes_on(model_, spot));
}

void FightScreen::leave() {
  const fight::State& state = model_.state();
  if (state.over() && model_.settle()) return exits_.done(state.winner() == model_.seat());
  exits_.back();
}

std::string FightScreen::cost_of_giving_up() const {
  return tr("It counts as a lost fight. You keep your cards and can try again.");
}

void FightScreen::ask_to_give_up() {
  ui::ask(app_.stage, {tr("Give up?"), cost_of_giving_up(), tr("Give up"), ui::Tone::red},
          [this] { keep(model_.give_up()); });
}

void FightScreen::keep(const Result<>& stored) {
  stuck_ = !app_.stage.check(stored);
}

void FightScreen::start_thinking() {
  if (thinking_.running() || stuck_) return;
  if (model_.rival_to_move()) {
    if (Thought thought = model_.rival_thought())
      thinking_ = think(std::move(thought), [this](fight::Move move) { keep(model_.play(move)); });
  } else if (model_.can_act() && model_.match().allows_hints() && std::exchange(hint_wanted_, false)) {
    thinking_ = think(model_.hint_thought(), [this](fight::Move move) { model_.advise(move); });
  }
}

// An answer is dropped if the player has moved or given up in the meantime.
ui::Task FightScreen::think(Thought thought, std::function<void(fight::Move)> then) {
  const auto answer = [this, then = std::move(then),
                       asked_at = model_.sight().events.size()](fight::Move move) {
    if (model_.sight().events.size() == asked_at) then(move);
  };
  // A seeded game must not depend on the number of cores or on the clock.
  ai::Means means = app_.seeded() ? ai::Means{} : app_.ports.cores;
  return app_.stage.start([thought = std::move(thought), answer, means](const std::stop_token& stop) mutable {
    std::atomic<bool> cancelled = false;
    const std::stop_callback cancel(stop, [&] { cancelled = true; });
    means.cancelled = &cancelled;
    return ui::Reply([answer, move = thought(means)] { answer(move); });
  });
}

}  // namespace mythtrail::screens
