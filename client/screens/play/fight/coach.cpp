#include "client/screens/play/fight/coach.h"

#include "client/screens/common/look.h"
#include "game/rules/cards/wording.h"

namespace mythtrail::screens {
namespace {

constexpr paint::TextStyle advice_style{
    .font = paint::Font::bold, .size = 25, .color = theme::parchment, .align = paint::Align::centre};

std::string warning_of_a_draw(const fight::State& state) {
  const int left = fight::max_turns - state.turn + 1;
  return left <= 10 ? tr_n("A draw in {} turn", "A draw in {} turns", left) : "";
}

// Its name and, if asked, what it does.
paint::Text caption_of_card(const cards::Card& card, cards::Rules rules, bool tells_rules) {
  const std::string words = tells_rules ? cards::rules_text(card, rules) : "";
  return paint::Text(fmt::format("{}. {}{}", cards::shown_name(card), words, words.empty() ? "" : " "))
      .colored(theme::gold);
}

// The chosen card or power, unless a hint or the lesson names it anyway.
const cards::Card* card_to_name(const FightModel& model) {
  const std::optional<Spot>& chosen = model.chosen();
  if (!chosen || !std::holds_alternative<fight::CardId>(*chosen) || model.pointed_at()) return nullptr;
  return model.card_at(*chosen);
}

// `advice` after as much about `card` as there is room for.
paint::Text captioned(ui::Frame& frame, Rect room, const cards::Card* card, cards::Rules rules,
                      const std::string& advice) {
  if (card == nullptr) return advice;
  paint::Text whole = caption_of_card(*card, rules, true) + advice;
  const paint::TextStyle smallest = look::sized(advice_style, frame.pick(18, 16));
  if (frame.text_height(whole, smallest, room.w) <= room.h) return whole;
  return caption_of_card(*card, rules, false) + advice;
}

void draw_tablet_coach(ui::Frame& frame, const TableLayout& layout, const FightModel& model,
                       const std::string& title, const std::string& advice, const std::string& warning) {
  Rect room = layout.coach.inset(14, 10);
  room.cut_top(layout.heading.h);
  frame.text(title, layout.heading, look::centred(look::gold_heading));
  if (!warning.empty()) {
    frame.text(warning, room.cut_bottom(24),
               {.font = paint::Font::bold, .size = 18, .color = theme::amber, .align = paint::Align::centre});
  }
  // Cards in the hand speak for themselves.
  const cards::Card* power = model.chosen() == Spot(fight::power_id) ? card_to_name(model) : nullptr;
  frame.text(captioned(frame, room, power, model.shown().rules, advice), room, advice_style);
}

// It stands on the backdrop.
void draw_phone_heading(ui::Frame& frame, Rect area, const std::string& title, const std::string& warning) {
  paint::TextStyle style = look::centred(look::gold_heading);
  style.outline = theme::navy;
  style.shrink_to = 0.5;
  if (warning.empty()) return frame.text(title, area, style);
  frame.text(paint::Text(title + "\n") + paint::Text(warning).colored(theme::parchment), area, style);
}

void draw_phone_advice(ui::Frame& frame, const TableLayout& layout, const FightModel& model,
                       const std::string& advice) {
  Rect room = layout.coach.inset(8, 2);
  const auto make_way_for = [&](Rect button, double gap) { room.w = button.x - gap - room.x; };
  const std::optional<Spot>& chosen = model.chosen();
  if (model.is_usable(Control::special)) {
    make_way_for(layout.special(std::get<fight::Place>(*chosen)), 12);
  } else if (chosen && std::holds_alternative<fight::CardId>(*chosen) && !model.match().is_lesson()) {
    make_way_for(layout.look({}), 4);
  }
  frame.text(captioned(frame, room, card_to_name(model), model.shown().rules, advice), room,
             look::sized(advice_style, room.h > 60 ? 22 : 20));
}

}  // namespace

void draw_coach_panel(ui::Frame& frame, const TableLayout& layout, const FightModel& model,
                      const std::string& title, const std::string& advice) {
  ui::panel(frame, layout.coach, paint::Panel::navy);
  const std::string warning = warning_of_a_draw(model.shown());
  if (!frame.compact()) return draw_tablet_coach(frame, layout, model, title, advice, warning);
  draw_phone_heading(frame, layout.heading, title, warning);
  draw_phone_advice(frame, layout, model, advice);
}

}  // namespace mythtrail::screens
