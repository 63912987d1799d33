#include "client/screens/play/fight/fighter_signs.h"

#include "base/words.h"
#include "client/paint/cards/print.h"
#include "client/screens/common/cards/card_view.h"

namespace mythtrail::screens {
namespace {

using paint::Icon;

// Taunt and a shield show in other ways, and what acts only on arrival is over.
std::vector<paint::Sign> lasting_signs(const fight::Face& face, const fight::Fighter& monster) {
  using cards::Keyword;
  std::vector<paint::Sign> signs;
  if (monster.uses > 0) signs.push_back({paint::icon_of(monster.special), std::to_string(monster.uses)});
  for (const cards::Ability& ability : face.abilities) {
    if (ability.when != cards::Trigger::arrives && ability.when != cards::Trigger::arrives_to_kin)
      signs.push_back({paint::icon_of(ability)});
  }
  for (const Keyword keyword :
       face.keywords - cards::Keywords::of({Keyword::taunt, Keyword::swift, Keyword::shield}))
    signs.push_back({paint::icon_of(keyword)});
  return signs;
}

std::vector<paint::Sign> condition_signs(const FightModel& model, fight::Place place) {
  const fight::State& state = model.shown();
  std::vector<paint::Sign> signs;
  if (!place.is_hero() && model.is_waiting(place)) signs.push_back({Icon::waiting});
  if (state.has_shield(place)) signs.push_back({Icon::shield});
  if (state.is_asleep(place)) signs.push_back({Icon::sleep});
  if (state.is_confused(place)) signs.push_back({Icon::confuse});
  if (const int poison = state.at(place).poison_left(); poison > 0)
    signs.push_back({Icon::poison, std::to_string(poison)});
  return signs;
}

// Between the middles of signs in a column. Many close ranks, to leave the numbers below them free.
double sign_step(const TableLayout& layout, std::size_t count) {
  return layout.scale * (count > 2 ? 50.0 / static_cast<double>(count - 1) : 33);
}

}  // namespace

void draw_monster_signs(ui::Frame& frame, const TableLayout& layout, const FightModel& model,
                        fight::Place place, paint::Rect area) {
  const fight::State& state = model.shown();
  const fight::Fighter& monster = state.at(place);
  const fight::Face face = fight::face_of(*model.card_at(place), state.rules);

  // On a phone they keep away from the neighbours' numbers.
  const double margin = frame.pick(0.13, 0.2);
  icon(frame, layout.sign(area.at(margin, 0.93), 48), Icon::attack, std::to_string(monster.attack));
  icon(frame, layout.sign(area.at(1 - margin, 0.92), 44), Icon::life,
       std::to_string(std::max<int>(0, monster.life)));
  const int change = monster.attack - face.attack;
  if (change != 0) {
    icon(frame, layout.sign(area.at(frame.pick(0.36, 0.4), frame.pick(1.02, 1.12)), 26),
         change > 0 ? Icon::strengthen : Icon::weaken);
  }
  if (state.sides[place.seat].guards().contains(place.slot))
    icon(frame, layout.sign(area.at(change == 0 ? 0.5 : 0.6, 1.02), 32), Icon::taunt);

  const std::vector<paint::Sign> signs = lasting_signs(face, monster);
  for (paint::Point at = area.at(frame.pick(0.9, 0.86), 0.08); const paint::Sign& sign : signs) {
    icon(frame, layout.sign(at, 36), sign.icon, sign.number);
    at.y += sign_step(layout, signs.size());
  }
}

void draw_conditions(ui::Frame& frame, const TableLayout& layout, const FightModel& model, fight::Place place,
                     paint::Rect area) {
  const std::vector<paint::Sign> signs = condition_signs(model, place);
  for (paint::Point at = area.at(0.09, 0.07); const paint::Sign& sign : signs) {
    halo(frame, layout.sign(at, 28), Halo::round, {.tint = sign.icon.color.lighter(0.5)});
    icon(frame, layout.sign(at, 38), sign.icon, sign.number);
    at.y += sign_step(layout, signs.size());
  }
  if (model.shown().is_asleep(place)) {
    frame.text(tr("Zzz"), area,
               {.font = paint::Font::heavy,
                .size = 36 * layout.scale,
                .color = paint::theme::white,
                .align = paint::Align::centre,
                .outline = paint::theme::navy},
               {.rotation = -14});
  }
  if (const int answer = model.strike_back_from(place); answer > 0) {
    icon(frame, layout.sign(area.at(0.48, -0.04), 44), Icon::strike_back, std::to_string(answer));
  } else if (model.is_target(place) && !model.would_backfire(place)) {
    icon(frame, layout.sign(area.at(0.5, 0), 38), Icon::target);
  }
}

}  // namespace mythtrail::screens
