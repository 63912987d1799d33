#include "client/screens/common/map/instruments.h"
#include "client/screens/common/map/position_words.h"
#include "client/screens/common/pointer.h"
#include "client/screens/play/group/screens.h"
#include "client/screens/play/walk/screens.h"
#include "client/screens/side/geogame/pieces.h"
#include "client/screens/side/geogame/table.h"
#include "client/ui/dialog.h"
#include "client/ui/ease.h"

namespace mythtrail::screens {
namespace {

using geogame::Driver;
using geogame::Millis;
using geogame::Place;
using geogame::Resource;

class OutingScreen final : public ui::Screen {
 public:
  OutingScreen(App& app, Outing outing, ui::Action on_win)
      : app_(app), outing_(std::move(outing)), on_win_(std::move(on_win)), view_(app), table_(outing_) {
    const geogame::Layout& layout = play().setup().layout;
    places_.push_back(play().locate(layout.start));
    for (const geo::Offset place : layout.places) places_.push_back(play().locate(place));
    claims_ = play().match().claims;
  }

  [[nodiscard]] std::string id() const override { return "geogame"; }
  void refresh() override { view_.refresh(); }

  bool on_key(ui::Key key) override {
    if (key == ui::Key::escape) leave();
    return key == ui::Key::escape;
  }

  void draw(ui::Frame& frame) override {
    tick(frame);
    Rect room = frame.bounds().inset(26);
    Rect panel = frame.upright() ? room.cut_bottom(392, 14) : room.cut_right(384, 14);
    view_.draw(frame, room.inset(frame.upright() ? 84 : 100, 56).moved({20, frame.upright() ? 0.0 : 22.0}),
               places_);
    frame.clipped(frame.bounds().inset(10),
                  [&] { table_.draw_field(frame, view_, [this](Place place) { pick(place); }); });

    ui::panel(frame, panel, paint::Panel::navy);
    panel = panel.inset(22, 18);
    const Rect summary = frame.upright() ? panel.cut_left(340, 24) : panel.cut_top(352, 10);
    const bool swapping = play().offered(seat()).size() > 1;
    if (!swapping) taking_.reset();
    table_.draw_summary(frame, summary,
                        swapping ? [this](Resource card) { give(card); } : std::function<void(Resource)>());
    ui::panel(frame, panel, paint::Panel::well);
    draw_guide(frame, panel.inset(14, 10).middle({panel.w, 260}));

    draw_top(frame, room.cut_top(56));
    view_.draw_controls(frame, room);
    if (play().setup().terms.game == &geogame::poker) {
      ui::button(frame, Rect(room).cut_bottom(56).cut_right(170),
                 {"hands", tr("Hands"), Symbol::question, Tone::navy},
                 [this] { app_.stage.push(poker_hands_dialog(app_)); });
    }
    if (outing_.is_over()) draw_banner(frame, room);
    draw_hint(frame);
  }

 private:
  geogame::Play& play() { return outing_.play(); }
  [[nodiscard]] geogame::Seat seat() const { return outing_.seat(); }
  const geogame::Walker& me() { return play().walker(seat()); }
  std::string rival_name() { return shown_name(outing_.player(rival_of(seat()))); }

  void tick(ui::Frame& frame) {
    if (outing_.is_over()) return;
    const Result<> ticked = outing_.tick(frame.now(), app_.stage.calm());
    if (!ticked && fault_ != ticked.error()) app_.stage.toast(ticked.error().message);
    fault_ = ticked ? std::nullopt : std::optional(ticked.error());
    tell_news();
    if (outing_.is_over()) return finish(frame);

    if (outing_.countdown() <= Millis(0)) pass_on_fix(frame.now());
    const bool moving = play().walker(geogame::Seat::x).goal || play().walker(geogame::Seat::o).goal;
    const bool smooth = play().stops_for_choices() || (moving && me().driver == Driver::hand);
    if (!play().awaited()) frame.redraw_at(frame.now() + (smooth ? 1.0 / 60 : 0.2));
  }

  // Some receivers repeat one position exactly for as long as their owner stands still.
  void pass_on_fix(ui::Seconds now) {
    constexpr ui::Seconds surely_repeated = 2.5;
    const geo::Fix& fix = view_.model().player();
    const bool repeated = now > fix_at_ + surely_repeated && app_.session.position().age_seconds == 0;
    if (fix.source != geo::Source::gps || (fix == fix_ && !repeated)) return;
    fix_ = fix;
    fix_at_ = now;
    play().observe(seat(), fix);
  }

  // A player on foot has their eyes on the ground, so all that matters also makes a sound.
  void tell_news() {
    for (const geogame::Claim& claim : play().match().claims) {
      if (std::ranges::count(claims_, claim) > 0) continue;
      const bool counts = claim.ruling == geogame::Ruling::counts;
      if (counts) app_.stage.play(claim.seat == seat() ? "arrive" : "summon");
      if (counts || claim.seat != seat()) continue;
      app_.stage.play("wrong");
      app_.stage.toast(tr("{} was at place {} before you.", rival_name(), claim.move.place + 1));
    }
    claims_ = play().match().claims;
    const bool free = outing_.countdown() <= Millis(0) && play().is_free(seat());
    if (!std::exchange(was_free_, free) && free && !play().stops_for_choices()) app_.stage.play("turn");
  }

  void finish(ui::Frame& frame) {
    over_at_ = frame.now();
    app_.stage.play(outing_.is_won() || outing_.shares_device() ? "fanfare" : "defeat");
    if (outing_.is_won() && on_win_) on_win_();
    app_.stage.focus("geogame-done");
  }

  void pick(Place place) {
    if (outing_.countdown() > Millis(0)) return;
    aim_ = place;
    hint_.reset();
    play().head_for(seat(), place);
  }

  void give(Resource card) {
    const std::optional<Place> place = me().at;
    if (!taking_ || !place) return app_.stage.toast(tr("First tap the card that you want to take."));
    play().make(seat(), {*place, std::exchange(taking_, {}), card});
    hint_.reset();
  }

  void leave() {
    if (outing_.is_over() || outing_.on_two_devices()) return app_.stage.pop();
    ui::ask(app_.stage, {tr("Leave the game?"), tr("It cannot be taken up again."), tr("Leave"), Tone::red},
            [this] { app_.stage.pop(); });
  }

  void draw_top(ui::Frame& frame, Rect strip) {
    ui::button(frame, strip.cut_left(56, 12), {.id = "back", .symbol = Symbol::back, .tone = Tone::navy},
               [this] { leave(); });
    if (outing_.is_over()) return;
    if (me().driver == Driver::receiver)
      position_chip(app_, frame, strip.cut_left(190, 12).middle({190, 52}));
    if (!outing_.on_two_devices()) return;
    sync_chip(app_, frame, strip.cut_left(290, 12).middle({290, 46}),
              [this] { app_.stage.push(groups_screen(app_)); });
    if (play().match().ending) return;
    ui::button(frame, strip.cut_right(160), {"give-up", tr("Give up"), Symbol::flag, Tone::navy}, [this] {
      ui::ask(app_.stage, {tr("Give up?"), tr("Then {} wins.", rival_name()), tr("Give up"), Tone::red},
              [this] { play().give_up(seat()); });
    });
  }

  static void headline(ui::Frame& frame, Rect& area, const std::string& title, const std::string& line) {
    frame.text(title, area.cut_top(44), look::centred(look::gold_heading));
    if (!line.empty()) frame.paragraph(line, area, look::centred(look::sized(look::light, 20)), 8);
  }

  static void big_number(ui::Frame& frame, Rect area, const std::string& text) {
    frame.text(
        text, area,
        {.font = paint::Font::heavy, .size = 64, .color = theme::parchment, .align = paint::Align::centre});
  }

  // The one thing to do next.
  void draw_guide(ui::Frame& frame, Rect area) {
    if (const auto& ending = play().match().ending) return draw_ending(frame, area, *ending);
    if (outing_.countdown() > Millis(0)) {
      headline(frame, area, tr("Get ready!"), tr("There are no turns. Be quick!"));
      return big_number(frame, area,
                        std::to_string(std::chrono::ceil<std::chrono::seconds>(outing_.countdown()).count()));
    }
    const geogame::Walker& walker = me();
    if (walker.bound && play().has_strayed(seat())) {
      headline(frame, area, tr("Go back!"), tr("Your wait only counts at place {}.", *walker.bound + 1));
      return draw_way(frame, area, *walker.bound);
    }
    if (walker.sum) return draw_sum(frame, area, *walker.sum);
    if (const Millis left = play().stay_left(seat()); left > Millis(0)) {
      headline(frame, area, tr("Stay here"), tr("Catch your breath, and plan your next move."));
      return big_number(frame, area, spell_countdown(outing_.as_told(left)));
    }
    if (!play().is_free(seat())) {
      headline(frame, area,
               walker.goal ? tr("On the way to {}", *walker.goal + 1) : tr("Waiting for the end"), "");
      return ui::emblem(frame, area.middle({96, 96}), walker.goal ? Symbol::paw : Symbol::clock,
                        theme::amber);
    }
    if (play().awaited() == seat()) draw_helps(frame, area.cut_bottom(52, 8));
    if (walker.at && play().offered(seat()).size() > 1) return draw_swap(frame, area, *walker.at);
    draw_choice(frame, area);
  }

  void draw_choice(ui::Frame& frame, Rect area) {
    const bool poker = play().setup().terms.game == &geogame::poker;
    if (me().driver == Driver::hand) {
      headline(
          frame, area,
          outing_.shares_device() ? tr("{}, where to?", shown_name(outing_.player(seat()))) : tr("Where to?"),
          poker ? tr("Tap a cache with a card that you want.")
                : tr("Tap a free place. Whoever gets there first marks it."));
      return draw_seat_mark(frame, area.middle({64, 64}), seat());
    }
    // The arrow points to the place that was tapped, or else to the nearest.
    std::optional<Place> goal;
    const auto order = [this](Place place) {
      return std::pair(place != aim_, geogame::metres_apart(me().from, play().setup().layout.at(place)));
    };
    for (Place place = 0; place < play().setup().terms.game->places; ++place) {
      if (!play().match().moves(seat(), place).empty() && (!goal || order(place) < order(*goal)))
        goal = place;
    }
    headline(frame, area, tr("Go!"), poker ? tr("Run to any cache.") : tr("Run to any free place."));
    if (goal) draw_way(frame, area, *goal);
  }

  void draw_way(ui::Frame& frame, Rect area, Place place) {
    const geo::Point from = play().locate(me().from);
    const geo::Point to = play().locate(play().setup().layout.at(place));
    area = area.middle({area.w, 104});
    draw_way_arrow(frame, area.cut_left(104, 14),
                   geo::bearing(from, to) - view_.model().heading().value_or(0));
    frame.text(tr("Place {}", place + 1), area.cut_top(30), look::light);
    frame.text(spell_distance(geo::metres_between(from, to)), area.cut_top(46),
               {.font = paint::Font::heavy, .size = 36, .color = theme::parchment});
    frame.text(tr("to the {}", spell_bearing(geo::bearing(from, to))), area, look::light_aside);
  }

  void draw_sum(ui::Frame& frame, Rect area, const geogame::Sum& sum) {
    headline(frame, area, tr("While you wait"), "");
    const Rect answers = area.cut_bottom(64, 8);
    big_number(frame, area, tr("{} × {}", sum.left, sum.right));
    int index = 0;
    for (const int choice : sum.choices) {
      const Rect slot = answers.column(index++, 3, 10);
      ui::button(frame, slot,
                 {fmt::format("sum-{}", index), std::to_string(choice), Symbol::none, Tone::paper},
                 [this, choice] { app_.stage.play(play().answer(seat(), choice) ? "right" : "wrong"); });
    }
  }

  void draw_swap(ui::Frame& frame, Rect area, Place place) {
    headline(
        frame, area,
        outing_.shares_device() ? tr("{}, swap?", shown_name(outing_.player(seat()))) : tr("Swap a card?"),
        taking_ ? tr("Now tap one of yours.") : tr("Take one, or walk on."));
    const Rect cards = area.middle({2 * 68 + 24, 94});
    int index = 0;
    for (const Resource card : in_hand_order(play().match().board.lying.at(place))) {
      const Rect slot = cards.column(index++, 2, 24);
      draw_playing_card(frame, slot, card,
                        {.rotation = card == taking_ ? -6.0 : 0,
                         .opacity = taking_ && card != taking_ ? 0.45 : 1,
                         .detail = 2});
      frame.target(
          {.id = fmt::format("take-{}", index), .area = slot, .on_tap = [this, card] { taking_ = card; }});
    }
  }

  void draw_helps(ui::Frame& frame, Rect strip) {
    if (play().setup().terms.game->timed) {
      ui::button(frame, strip.cut_right(strip.w / 2 + 10, 10),
                 {"rest", tr("I am done"), Symbol::check, Tone::navy}, [this] {
                   hint_.reset();
                   play().rest(seat());
                 });
    }
    ui::button(frame, strip.middle({180, 52}), {"hint", tr("Hint"), Symbol::bulb, Tone::navy},
               [this] { hint_.emplace(outing_.take_hint()); });
  }

  void draw_hint(ui::Frame& frame) {
    if (!hint_) return;
    const auto numbered = [](std::string_view name, geogame::Resources cards, std::optional<Resource> card) {
      const std::vector<Resource> shown = in_hand_order(cards);
      return fmt::format("{}-{}", name, std::ranges::find(shown, card) - shown.begin() + 1);
    };
    std::string target = "rest";
    if (const std::optional<geogame::Move>& move = *hint_) {
      const geogame::Board& board = play().match().board;
      target = move->place != me().at  ? fmt::format("place-{}", move->place + 1)
               : move->take != taking_ ? numbered("take", board.lying.at(move->place), move->take)
                                       : numbered("hand", board.carried[seat()], move->put);
    }
    if (const auto area = frame.area_of(target)) pointer_.draw(frame, area->centre());
  }

  std::string verdict(const geogame::Ending& ending) {
    if (ending.cause == geogame::Ending::Cause::called_off) return tr("Called off");
    if (!ending.winner) return tr("A draw!");
    return outing_.is_won() ? tr("You win!") : tr("{} wins!", shown_name(outing_.player(*ending.winner)));
  }

  std::string reason(const geogame::Ending& ending) {
    using Cause = geogame::Ending::Cause;
    if (ending.cause == Cause::called_off) return tr("The invitation was taken back.");
    if (ending.cause == Cause::board)
      return ending.winner ? tr("Three in a row.") : tr("All nine places are marked.");
    if (!ending.winner) return tr("Both hands are as good as each other.");
    if (ending.cause == Cause::given_up)
      return tr("{} gave up.", shown_name(outing_.player(rival_of(*ending.winner))));
    return tr("Time is up. The better hand: {}.",
              hand_name(geogame::kind_of(play().match().board.carried[*ending.winner])));
  }

  void draw_ending(ui::Frame& frame, Rect area, const geogame::Ending& ending) {
    if (!outing_.is_over()) {
      frame.mark("unsettled", area);
      return headline(
          frame, area, outing_.is_won() ? tr("You are ahead!") : tr("Nearly over"),
          tr("Find {}. When your devices meet, they work out who was first at each place.", rival_name()));
    }
    frame.mark("geogame-over", area);
    headline(frame, area, verdict(ending), reason(ending));
    ui::button(frame, area.cut_bottom(60, 6).middle({220, 60}), {"geogame-done", tr("Onward")},
               [this] { app_.stage.pop(); });
    if (const int points = outing_.points(); points > 0) {
      frame.text(
          tr_n("{} point", "{} points", points), area,
          {.font = paint::Font::heavy, .size = 30, .color = theme::gold, .align = paint::Align::centre});
    }
  }

  void draw_banner(ui::Frame& frame, Rect room) {
    const auto& ending = play().match().ending;
    if (!ending) return;
    ui::ribbon(frame, Rect::around(room.at(0.5, 0) - Point{0, 26}, {440, 72}),
               outing_.is_won() ? theme::green : theme::violet.darker(0.2), verdict(*ending),
               {.scale = ui::ease::pop(frame.progress(over_at_, 0.5))});
  }

  App& app_;
  Outing outing_;
  ui::Action on_win_;
  FieldView view_;
  GeoTable table_;
  std::vector<geo::Point> places_;
  std::vector<geogame::Claim> claims_;  // As last told.
  std::optional<geo::Fix> fix_;
  ui::Seconds fix_at_ = 0;
  std::optional<Error> fault_;
  std::optional<Place> aim_;
  std::optional<Resource> taking_;
  std::optional<std::optional<geogame::Move>> hint_;  // A hint without a move says to rest.
  Pointer pointer_;
  bool was_free_ = false;
  ui::Seconds over_at_ = 0;
};

}  // namespace

std::unique_ptr<ui::Screen> outing_screen(App& app, Outing outing, ui::Action on_win) {
  return std::make_unique<OutingScreen>(app, std::move(outing), std::move(on_win));
}

}  // namespace mythtrail::screens
