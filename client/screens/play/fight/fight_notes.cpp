#include "client/screens/play/fight/fight_notes.h"

#include "base/words.h"
#include "game/rules/cards/wording.h"

namespace mythtrail::screens {
namespace {

using paint::Icon;

std::vector<CardNote> notes_on_hero(const FightModel& model, fight::Seat seat) {
  if (!model.has_used_power(seat)) return {};
  return {{Icon::waiting, tr("It has been used in this turn.")}};
}

std::vector<CardNote> changed_numbers(const fight::Fighter& monster, const fight::Face& printed) {
  std::vector<CardNote> notes;
  if (monster.attack != printed.attack)
    notes.push_back(
        {Icon::attack, tr("Its attack is now {}.", monster.attack), std::to_string(monster.attack)});
  if (monster.life != printed.life)
    notes.push_back({Icon::life, tr("Its life is now {}.", monster.life), std::to_string(monster.life)});
  if (monster.uses != printed.uses)
    notes.push_back({paint::icon_of(printed.special),
                     tr_n("Its special has {} use left.", "Its special has {} uses left.", monster.uses),
                     std::to_string(monster.uses)});
  return notes;
}

std::vector<CardNote> notes_on_monster(const FightModel& model, fight::Place place) {
  const fight::State& state = model.shown();
  const fight::Fighter& monster = state.at(place);
  const fight::Face printed = fight::face_of(*model.card_at(place), state.rules);
  std::vector<CardNote> notes = changed_numbers(monster, printed);
  if (model.is_waiting(place)) notes.push_back({Icon::waiting, tr("It has just arrived, and waits a turn.")});
  if (state.has_shield(place) != printed.has(cards::Keyword::shield)) {
    notes.push_back({Icon::shield, state.has_shield(place) ? cards::meaning_of(cards::Effect::shield)
                                                           : tr("Its shield is used up.")});
  }
  if (state.is_asleep(place)) notes.push_back({Icon::sleep, tr("It is asleep, and cannot act or taunt.")});
  if (state.is_confused(place)) notes.push_back({Icon::confuse, tr("It is confused, and may hit itself.")});
  if (monster.poison_left() > 0)
    notes.push_back({Icon::poison, tr("It is poisoned, with {} damage to come.", monster.poison_left())});
  return notes;
}

}  // namespace

std::vector<CardNote> notes_on(const FightModel& model, const Spot& spot) {
  if (spot == Spot(fight::power_id)) return notes_on_hero(model, model.seat());
  const auto* place = std::get_if<fight::Place>(&spot);
  if (place == nullptr) return {};
  return place->is_hero() ? notes_on_hero(model, place->seat) : notes_on_monster(model, *place);
}

}  // namespace mythtrail::screens
