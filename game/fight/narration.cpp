#include "game/fight/narration.h"

#include <functional>

#include "game/cards/wording.h"

namespace mythtrail::fight {
namespace {

// Names people and monsters as one reader would.
struct Names {
  std::function<const cards::Card&(Seat owner, CardId id)> card_of;
  Seat reader;
  std::string_view rival;
  std::string_view own;  // Empty where the reader is "you".

  [[nodiscard]] bool is_readers(Place place) const { return place.seat == reader && own.empty(); }
  [[nodiscard]] bool is_reader(Place place) const { return place.is_hero() && is_readers(place); }

  [[nodiscard]] std::string subject(Place place, CardId card) const {
    const std::string_view owner = place.seat == reader ? own : rival;
    if (place.is_hero()) return is_readers(place) ? "You" : std::string(owner);
    const std::string& name = card_of(place.seat, card).name;
    return is_readers(place) ? "Your " + name : fmt::format("{}'s {}", owner, name);
  }

  [[nodiscard]] std::string object(const State& state, Place place, Place actor) const {
    if (place == actor) return !place.is_hero() ? "itself" : is_reader(place) ? "yourself" : "themselves";
    std::string name = subject(place, state.at(place).card);
    if (is_readers(place)) name.front() = 'y';
    return name;
  }
};

std::string narrate(const Names& names, const Event& event) {
  const std::string who = names.subject(event.place, event.card);
  const bool you = names.is_reader(event.place);
  const std::string_view s = you ? "" : "s";
  const std::string_view is = you ? "are" : "is";
  const auto card_name = [&] { return names.card_of(event.place.seat, event.card).name; };
  const auto whom = [&] { return names.object(event.after, event.target, event.place); };
  const Fighter& fighter = event.after.at(event.place);

  using Kind = Event::Kind;
  switch (event.kind) {
    case Kind::turn_began:
      return fmt::format("{} turn, with {} stars.", you ? "Your" : who + "'s", event.amount);
    case Kind::drew:
      return you ? fmt::format("You draw {}.", card_name()) : fmt::format("{} draws a card.", who);
    case Kind::hand_full:
      return fmt::format("{} cannot hold another card.", who);
    case Kind::reshuffled:
      return fmt::format("{} shuffle{} the discards into a new deck.", who, s);
    case Kind::sacrificed:
      return fmt::format("{} sacrifice{} {} life for a star.", who, s, event.amount);
    case Kind::cast:
      return fmt::format("{} cast{} {} on {}.", who, s, card_name(), whom());
    case Kind::gave_up:
      return fmt::format("{} give{} up.", who, s);
    case Kind::won:
      return fmt::format("{} win{}!", who, s);
    case Kind::drawn:
      return fmt::format("After {} turns, the fight is a draw.", max_turns);
    case Kind::summoned:
      return fmt::format("{} joins the fight.", who);
    case Kind::attacked:
      return fmt::format("{} attacks {}.", who, whom());
    case Kind::used_special:
      return fmt::format("{} uses {} on {}.", who, cards::name_of(fighter.special), whom());
    case Kind::fumbled:
      return fmt::format("{} is too confused to aim.", who);
    case Kind::damaged:
      return fmt::format("{} take{} {} damage.", who, s, event.amount);
    case Kind::poison_hurt:
      return fmt::format("{} take{} {} damage from poison.", who, s, event.amount);
    case Kind::healed:
      return fmt::format("{} gain{} {} life.", who, s, event.amount);
    case Kind::poisoned:
      return fmt::format("{} {} poisoned.", who, is);
    case Kind::fell_asleep:
      return fmt::format("{} falls asleep.", who);
    case Kind::woke:
      return fmt::format("{} wakes up.", who);
    case Kind::confused:
      return fmt::format("{} is confused.", who);
    case Kind::came_to:
      return fmt::format("{} is no longer confused.", who);
    case Kind::attack_changed:
      return fmt::format("{} now has {} attack.", who, fighter.attack);
    case Kind::cleansed:
      return fmt::format("{} {} cleansed.", who, is);
    case Kind::died:
      return fmt::format("{} is defeated.", who);
  }
  return "";
}

std::string describe(const Names& names, const State& state, Move move) {
  const Seat seat = state.to_move;
  const Fighter& actor = state.at({seat, move.slot});
  const auto whom = [&] { return names.object(state, move.target, hero_of(seat)); };
  const auto name = [&](CardId card) { return names.card_of(seat, card).name; };

  switch (move.kind) {
    case Move::Kind::end_turn:
      return "End your turn.";
    case Move::Kind::summon:
      return fmt::format("Play {}.", name(move.card));
    case Move::Kind::cast:
      return fmt::format("Cast {} on {}.", name(move.card), whom());
    case Move::Kind::attack:
      return fmt::format("Attack {} with your {}.", whom(), name(actor.card));
    case Move::Kind::special:
      return fmt::format("Have your {} use {} on {}.", name(actor.card), cards::name_of(actor.special),
                         whom());
    case Move::Kind::sacrifice:
      return fmt::format("Sacrifice {} life for a star.", life_per_star);
    case Move::Kind::give_up:
      return "Give up.";
  }
  return "";
}

}  // namespace

std::string narrate(const Fight& fight, const Event& event, Seat reader, std::string_view rival_name) {
  return narrate({std::bind_front(&Fight::card, &fight), reader, rival_name}, event);
}

std::string narrate(const Sight& sight, const Event& event, std::string_view rival_name,
                    std::string_view own_name) {
  return narrate({std::bind_front(&Sight::card, &sight), sight.view.seat, rival_name, own_name}, event);
}

std::string describe(const Fight& fight, Move move, std::string_view rival_name) {
  return describe({std::bind_front(&Fight::card, &fight), fight.state().to_move, rival_name}, fight.state(),
                  move);
}

std::string describe(const Sight& sight, Move move, std::string_view rival_name) {
  return describe({std::bind_front(&Sight::card, &sight), sight.view.seat, rival_name}, sight.view.state,
                  move);
}

}  // namespace mythtrail::fight
