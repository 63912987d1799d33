#include "client/screens/side/space_math/dashboard.h"

#include "client/screens/side/space_math/field.h"
#include "client/ui/ease.h"

namespace mythtrail::screens::space {
namespace {

using space_math::Outcome;

constexpr paint::TextStyle large_figures{
    .font = paint::Font::heavy, .size = 52, .color = theme::white, .align = paint::Align::centre};

struct Gauge {
  std::string label;
  std::string value;
  Symbol symbol;
  paint::Color color;
  std::optional<double> share;
};

void draw_gauge(ui::Frame& frame, Rect area, const Gauge& gauge) {
  ui::panel(frame, area, paint::Panel::navy);
  area = area.inset(12, 9);
  if (gauge.share) ui::meter(frame, area.cut_bottom(12, 3), *gauge.share, gauge.color);
  ui::emblem(frame, area.cut_left(46, 10).middle({46, 46}), gauge.symbol, gauge.color);
  area = area.middle({area.w, 64});
  frame.text(gauge.label, area.cut_top(22), look::light_aside);
  frame.text(gauge.value, area,
             {.font = paint::Font::heavy, .size = 34, .color = theme::white, .shrink_to = 0.5});
}

std::string title_of(Outcome outcome) {
  if (outcome == Outcome::won) return tr("Right!");
  if (outcome == Outcome::caught) return tr("An alien got you!");
  return outcome == Outcome::out_of_time ? tr("Time is up!") : tr("Not quite!");
}

// One for winning, and one more for each 30 seconds left.
void draw_stars(ui::Frame& frame, Rect area, int seconds_left, ui::Seconds since) {
  const int earned = std::min(3, 1 + seconds_left / 30);
  for (int star = 0; star < 3; ++star) {
    const Rect place = Rect::around(area.centre() + Point{(star - 1) * 96.0, star == 1 ? -6.0 : 4.0}, 84);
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
    if (share > 0 && share < 1) draw_burst(frame, place.centre(), 130, theme::gold, share);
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
  constexpr double slot = 64;
  const space_math::Mission& mission = flight.mission();
  const std::string digits = mission.sum().digits();
  const std::string question = spelled(mission.sum()) + " =";
  const double slots = slot * digits.size();
  Rect line = area.inset(12, 0).middle({question.size() * 26.0 + slots, area.h});
  paint::TextStyle style = large_figures;
  style.align = paint::Align::end;
  frame.text(question, line.cut_left(line.w - slots - 10, 10), style);
  for (std::size_t i = 0; i < digits.size(); ++i) {
    const Rect place = line.cut_left(slot).middle({slot - 6, slot - 6});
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
  int index = 0;
  for (const Gauge& gauge : gauges) {
    draw_gauge(frame, area.w > area.h ? area.column(index, 4, 12) : area.row(index, 4, 12), gauge);
    ++index;
  }
}

std::string advice_for(const Flight& flight) {
  const space_math::Mission& mission = flight.mission();
  if (flight.over()) return "";
  if (flight.level() == space_math::coloured_levels + 1)
    return tr("No more colours: now you work out the order of the digits!");
  if (flight.level() > 3) return "";
  if (mission.carried().size() == mission.sum().digits().size())
    return tr("Is that the answer? Then into the portal! If not, put digits back.");
  const auto lies_open = [](const space_math::Tile& tile) { return tile.thing == space_math::Thing::digit; };
  return std::ranges::any_of(mission.level().tiles, lies_open)
             ? tr("Walk onto the digits, in the order of the answer.")
             : tr("Tap a box to zap it, or aim with the arrows and press Space.");
}

Rect draw_outcome(ui::Frame& frame, const Flight& flight, const Goal* goal, ui::Seconds since) {
  const space_math::Mission& mission = flight.mission();
  const bool won = mission.outcome() == Outcome::won;
  frame.fill(frame.bounds(), theme::navy.alpha(0.55 * frame.progress(since, 0.2)));
  frame.block(frame.bounds());
  Rect card = frame.bounds().middle({660, 440});
  frame.mark(won ? "level-won" : "level-lost", card);
  ui::panel(frame, card, paint::Panel::navy);
  ui::ribbon(frame, Rect::around(card.at(0.5, 0), {520, 80}), won ? theme::green : theme::red,
             title_of(mission.outcome()), {.scale = ui::ease::pop(frame.progress(since, 0.3))});
  card = card.inset(30, 26);
  card.cut_top(24);
  const Rect picture = card.cut_top(104, 2);
  if (won) {
    draw_stars(frame, picture, mission.seconds_left(), since);
  } else if (mission.outcome() == Outcome::caught) {
    draw_alien(frame, picture.middle({96, 96}), mission.alien_at(mission.astronaut().at)->number);
  } else {
    draw_astronaut(frame, picture.middle({96, 96}), space_math::Direction::down, {.rotation = -14});
  }
  frame.text(fmt::format("{} = {}", spelled(mission.sum()), mission.sum().answer()), card.cut_top(72),
             large_figures);
  const paint::TextStyle line = look::centred(look::sized(look::light, 24));
  const Rect detail = card.cut_top(38);
  if (won) frame.text(tr("+{} points", mission.points()), detail, line);
  if (mission.outcome() == Outcome::wrong_answer)
    frame.text(tr("You brought {}.", mission.answer()), detail, line);
  frame.text(standing_of(flight, goal), card.cut_top(46), look::centred(look::gold_heading));
  return card.cut_bottom(68);
}

}  // namespace mythtrail::screens::space
