#include "game/fight/narration.h"

#include "game/cards/wording.h"

namespace mythtrail::fight {
namespace {

// Names people and monsters as one reader would.
struct Names {
  const Fight& fight;
  Seat reader;
  std::string_view rival;

  [[nodiscard]] bool is_reader(Place place) const { return place == hero_of(reader); }

  [[nodiscard]] std::string subject(Place place, CardId card) const {
    if (place.is_hero()) return place.seat == reader ? "You" : std::string(rival);
    const std::string& name = fight.card(place.seat, card).name;
    return place.seat == reader ? "Your " + name : fmt::format("{}'s {}", rival, name);
  }

  [[nodiscard]] std::string object(const State& state, Place place, Place actor) const {
    if (place == actor) return !place.is_hero() ? "itself" : is_reader(place) ? "yourself" : "themselves";
    std::string name = subject(place, state.at(place).card);
    if (place.seat == reader) name.front() = 'y';
    return name;
  }
};

}  // namespace

std::string narrate(const Fight& fight, const Event& event, Seat reader, std::string_view rival_name) {
  const Names names{fight, reader, rival_name};
  const std::string who = names.subject(event.place, event.card);
  const bool you = names.is_reader(event.place);
  const std::string_view s = you ? "" : "s";
  const std::string_view is = you ? "are" : "is";
  const auto card_name = [&] { return fight.card(event.place.seat, event.card).name; };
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

std::string describe(const Fight& fight, Move move, std::string_view rival_name) {
  const State& state = fight.state();
  const Seat seat = state.to_move;
  const Names names{fight, seat, rival_name};
  const Fighter& actor = state.at({seat, move.slot});
  const auto whom = [&] { return names.object(state, move.target, hero_of(seat)); };
  const auto name = [&](CardId card) { return fight.card(seat, card).name; };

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

}  // namespace mythtrail::fight
