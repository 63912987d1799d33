#include "client/screens/side/space_math/dashboard.h"

#include "client/screens/side/space_math/field.h"
#include "client/ui/ease.h"

namespace mythtrail::screens::space {
namespace {

using space_math::Outcome;

constexpr int advised_levels = 3;

paint::TextStyle large_figures(const ui::Frame& frame) {
  return {.font = paint::Font::heavy,
          .size = frame.pick(52, 38),
          .color = theme::white,
          .align = paint::Align::centre};
}

struct Gauge {
  std::string label;
  std::string value;
  Symbol symbol;
  paint::Color color;
  std::optional<double> share;
};

void draw_gauge(ui::Frame& frame, Rect area, const Gauge& gauge) {
  ui::panel(frame, area, paint::Panel::navy);
  area = area.inset(frame.pick(12, 7), frame.pick(9, 4));
  const Rect foot =
      gauge.share || frame.compact() ? area.cut_bottom(frame.pick(12, 5), frame.pick(3, 0)) : Rect();
  if (gauge.share) ui::meter(frame, foot, *gauge.share, gauge.color);
  if (!frame.compact()) ui::emblem(frame, area.cut_left(46, 10).middle({46, 46}), gauge.symbol, gauge.color);
  area = area.middle({area.w, 64});
  const paint::Align align = frame.pick(paint::Align::start, paint::Align::centre);
  frame.text(gauge.label, area.cut_top(frame.pick(22, 16)),
             {.font = frame.pick(paint::Font::body, paint::Font::bold),
              .size = frame.pick(18, 15),
              .color = frame.pick(theme::mist, theme::parchment),
              .align = align});
  frame.text(gauge.value, area,
             {.font = paint::Font::heavy,
              .size = frame.pick(34, 24),
              .color = theme::white,
              .align = align,
              .shrink_to = 0.5});
}

std::string title_of(Outcome outcome) {
  if (outcome == Outcome::won) return tr("Right!");
  if (outcome == Outcome::caught) return tr("An alien got you!");
  return outcome == Outcome::out_of_time ? tr("Time is up!") : tr("Not quite!");
}

void draw_stars(ui::Frame& frame, Rect area, int earned, ui::Seconds since) {
  for (int star = 0; star < space_math::most_stars; ++star) {
    const Rect place = Rect::around(
        area.centre() + Point{(star - 1) * 0.92, star == 1 ? -0.06 : 0.04} * area.h, 0.8 * area.h);
    const auto draw_star = [&](paint::Color color, double scale) {
      frame.picture(fmt::format("space star {:x}", color.code()), place,
                    [color](paint::Canvas& canvas, Rect own) {
                      paint::gem(canvas, paint::Path::star(own.centre(), 5, own.w / 2, own.w / 4), own,
                                 color);
                    },
                    {.rotation = (star - 1) * 12.0, .scale = scale});
    };
    draw_star(theme::dusk, 1);
    if (star >= earned) continue;
    const double share = frame.progress(since + 0.18 * star, 0.7);
    if (share > 0 && share < 1) draw_burst(frame, place.centre(), 1.25 * area.h, theme::gold, share);
    draw_star(paint::Color::rgb(0xFFC928), ui::ease::pop(std::min(1.0, 2 * share)));
  }
}

std::string standing_of(const Flight& flight, const Goal* goal) {
  const int score = flight.streak().score();
  if (goal != nullptr) {
    return goal->met()
               ? tr("Mission complete!")
               : tr_n("{} more level to win", "{} more levels to win", goal->game().wins - goal->wins());
  }
  if (score > flight.best_score()) return tr("Score {}: your best ever!", score);
  return score == 0 ? tr("Have another go!") : tr("Score {}. Your best is {}.", score, flight.best_score());
}

}  // namespace

std::string spelled(const space_math::Sum& sum) {
  constexpr std::string_view operations = "+-*/";
  constexpr std::array signs{"+", "−", "×", "÷"};
  return fmt::format("{} {} {}", sum.a, signs.at(operations.find(static_cast<char>(sum.operation))), sum.b);
}

void draw_sum(ui::Frame& frame, Rect area, const Flight& flight) {
  const double slot = frame.pick(64, 40);
  const double gap = frame.pick(10, 6);
  const space_math::Mission& mission = flight.mission();
  const std::string digits = mission.sum().digits();
  const std::string question = spelled(mission.sum()) + " =";
  const double slots = slot * digits.size();
  Rect line = area.inset(frame.pick(12, 8), frame.low() ? 4 : 0);
  if (frame.low()) {
    frame.text(question, line.cut_top(line.h - slot), large_figures(frame));
    line = line.middle({slots, slot});
  } else {
    line = line.middle({frame.text_size(question, large_figures(frame)).w + gap + slots, line.h});
    frame.text(question, line.cut_left(line.w - slots - gap, gap), large_figures(frame));
  }
  for (std::size_t i = 0; i < digits.size(); ++i) {
    const Rect place = Rect::around(line.cut_left(slot).centre(), std::round(slot * 0.9));
    if (i >= mission.carried().size()) {
      draw_slot(frame, place, marking_of(flight, static_cast<int>(i)));
      continue;
    }
    const int carried = mission.carried()[i].place;
    draw_digit(frame, place, digits[carried], marking_of(flight, carried));
    frame.mark(fmt::format("carried-{}", i + 1), place);
  }
}

void draw_gauges(ui::Frame& frame, Rect area, const Flight& flight, const Goal* goal) {
  const space_math::Mission& mission = flight.mission();
  const bool lost = flight.over() && mission.outcome() != Outcome::won;
  const auto share_of = [](space_math::Millis part, space_math::Millis whole) {
    return static_cast<double>(part.count()) / whole.count();
  };
  const bool empty = mission.charge() == 0;
  const std::array gauges{
      goal != nullptr
          ? Gauge{tr("Won"), tr("{} of {}", goal->wins(), goal->game().wins), Symbol::flag, theme::violet}
          : Gauge{tr("Level"), std::to_string(flight.level()), Symbol::flag, theme::violet},
      Gauge{tr("Score"), std::to_string(lost ? 0 : flight.streak().score()), Symbol::star, theme::amber},
      Gauge{tr("Time"), std::to_string(mission.seconds_left()), Symbol::clock,
            mission.seconds_left() <= hurry_seconds ? theme::red : theme::green,
            1 - share_of(mission.now(), space_math::time_limit)},
      Gauge{tr("Charge"), std::to_string(mission.charge()), Symbol::bolt, empty ? theme::red : theme::blue,
            empty ? share_of(mission.empty_for(), space_math::refill_time)
                  : static_cast<double>(mission.charge()) / space_math::level_charge},
  };
  const int across = frame.upright() ? 4 : frame.low() ? 2 : 1;
  const double gap = frame.pick(12, 4);
  for (int index = 0; const Gauge& gauge : gauges) {
    draw_gauge(frame, area.row(index / across, 4 / across, gap).column(index % across, across, gap), gauge);
    ++index;
  }
}

bool gives_advice(const Flight& flight) {
  return flight.level() <= advised_levels || flight.level() == space_math::coloured_levels + 1;
}

std::string advice_for(const Flight& flight, bool has_keys) {
  const space_math::Mission& mission = flight.mission();
  if (flight.over() || !gives_advice(flight)) return "";
  if (!flight.coloured()) return tr("No more colours: now you work out the order of the digits!");
  if (mission.carried().size() == mission.sum().digits().size())
    return tr("Is that the answer? Then into the portal! If not, put digits back.");
  const auto lies_open = [](const space_math::Tile& tile) { return tile.thing == space_math::Thing::digit; };
  if (std::ranges::any_of(mission.level().tiles, lies_open))
    return tr("Walk onto the digits, in the order of the answer.");
  return has_keys ? tr("Tap a box to zap it, or aim with the arrows and press Space.")
                  : tr("Tap a box to zap it.");
}

void draw_outcome(ui::Frame& frame, const Flight& flight, const Goal* goal, ui::Seconds since,
                  const ui::Buttons& actions) {
  const space_math::Mission& mission = flight.mission();
  const bool won = mission.outcome() == Outcome::won;
  frame.fill(frame.bounds(), theme::navy.alpha(0.55 * frame.progress(since, 0.2)));
  frame.block(frame.bounds());
  const double margin = frame.pick(26, 14);
  const double ribbon = frame.pick(80, 52);
  Rect card = frame.safe().inset(8);
  card.cut_top(frame.pick(0, ribbon / 2));
  card = card.middle({frame.pick(660, 460), card.h});
  card = card.middle(
      {card.w, frame.pick(380, 270, 234) + ui::buttons_height(frame, actions, card.w - 2 * margin)});
  frame.mark(won ? "level-won" : "level-lost", card);
  ui::panel(frame, card, paint::Panel::navy);
  ui::ribbon(frame, Rect::around(card.at(0.5, 0), {std::min(card.w, frame.pick(520, 380)), ribbon}),
             won ? theme::green : theme::red, title_of(mission.outcome()),
             {.scale = ui::ease::pop(frame.progress(since, 0.3))});
  card = card.inset(margin);
  card.cut_top(frame.pick(24, 16));
  ui::button_foot(frame, card, actions, frame.pick(12, 6));
  const Rect picture = card.cut_top(frame.pick(104, 88, 72), 2);
  const Rect figure = Rect::around(picture.centre(), picture.h - 8);
  if (won) {
    draw_stars(frame, picture, mission.stars(), since);
  } else if (mission.outcome() == Outcome::caught) {
    draw_alien(frame, figure, mission.alien_at(mission.astronaut().at)->number);
  } else {
    draw_astronaut(frame, figure, space_math::Direction::down, {.rotation = -14});
  }
  frame.text(fmt::format("{} = {}", spelled(mission.sum()), mission.sum().answer()),
             card.cut_top(frame.pick(72, 42)), large_figures(frame));
  const paint::TextStyle line = look::centred(look::sized(look::light, 24));
  const Rect detail = card.cut_top(frame.pick(38, 28));
  if (won) frame.text(tr("+{} points", mission.points()), detail, line);
  if (mission.outcome() == Outcome::wrong_answer)
    frame.text(tr("You brought {}.", mission.answer()), detail, line);
  frame.text(standing_of(flight, goal), card, look::centred(look::gold_heading));
}

}  // namespace mythtrail::screens::space
