#include "game/rules/fight/narration.h"

#include <functional>

#include "game/rules/cards/wording.h"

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

  [[nodiscard]] std::string card_name(Seat owner, CardId card) const {
    return cards::shown_name(card_of(owner, card));
  }

  // Sentences about the reader have wordings of their own, and name no subject.
  [[nodiscard]] std::string subject(Place place, CardId card) const {
    const std::string_view owner = place.seat == reader ? own : rival;
    if (place.is_hero()) return std::string(owner);
    const std::string name = card_name(place.seat, card);
    return is_readers(place) ? tr_as("a monster, as subject", "Your {}", name)
                             : tr_as("a player's monster", "{}'s {}", owner, name);
  }

  [[nodiscard]] std::string object(const State& state, Place place, Place actor) const {
    if (place == actor)
      return !place.is_hero() ? tr("itself") : is_reader(place) ? tr("yourself") : tr("themselves");
    if (is_reader(place)) return tr_as("as object", "you");
    if (is_readers(place))
      return tr_as("a monster, as object", "your {}", card_name(place.seat, state.at(place).card));
    return subject(place, state.at(place).card);
  }
};

bool needs_no_aim(const cards::Card& spell) {
  return face_of(spell, cards::Rules::standard).reach == Reach::caster;
}

std::string narrate(const Names& names, const Event& event) {
  const std::string who = names.subject(event.place, event.card);
  const bool you = names.is_reader(event.place);
  const int amount = event.amount;
  const auto card_name = [&] { return names.card_name(event.place.seat, event.card); };
  const auto whom = [&] { return names.object(event.after, event.target, event.place); };
  const Fighter& fighter = event.after.at(event.place);

  using Kind = Event::Kind;
  switch (event.kind) {
    case Kind::turn_began:
      return you ? tr_n("Your turn, with {} star.", "Your turn, with {} stars.", amount)
                 : tr_n("{1}'s turn, with {0} star.", "{1}'s turn, with {0} stars.", amount, who);
    case Kind::drew:
      return you ? tr("You draw {}.", card_name()) : tr("{} draws a card.", who);
    case Kind::hand_full:
      return you ? tr("You cannot hold another card.") : tr("{} cannot hold another card.", who);
    case Kind::reshuffled:
      return you ? tr("You shuffle the discards into a new deck.")
                 : tr("{} shuffles the discards into a new deck.", who);
    case Kind::tired:
      return you ? tr("You have no card left to draw.") : tr("{} has no card left to draw.", who);
    case Kind::sacrificed:
      return you ? tr("You sacrifice {} life for a star.", amount)
                 : tr("{} sacrifices {} life for a star.", who, amount);
    case Kind::cast:
      if (event.after.is_standard() && needs_no_aim(names.card_of(event.place.seat, event.card)))
        return you ? tr("You cast {}.", card_name()) : tr("{} casts {}.", who, card_name());
      return you ? tr("You cast {} on {}.", card_name(), whom())
                 : tr("{} casts {} on {}.", who, card_name(), whom());
    case Kind::gave_up:
      return you ? tr("You give up.") : tr("{} gives up.", who);
    case Kind::won:
      return you ? tr("You win!") : tr("{} wins!", who);
    case Kind::drawn:
      return tr("After {} turns, the fight is a draw.", max_turns);
    case Kind::summoned:
      return tr("{} joins the fight.", who);
    case Kind::triggered:
      if (!event.place.is_hero()) return tr("{} uses its ability.", who);
      return you ? tr("Your relic glows.") : tr("{} plays a trick.", who);
    case Kind::struck_back:
      return tr("{} strikes back.", who);
    case Kind::shielded:
      return tr("{} gets a shield.", who);
    case Kind::shield_broke:
      return tr("{} is saved by its shield.", who);
    case Kind::attacked:
      return tr("{} attacks {}.", who, whom());
    case Kind::used_special:
      return tr("{} uses {} on {}.", who, cards::name_of(fighter.special), whom());
    case Kind::fumbled:
      return tr("{} is too confused to aim.", who);
    case Kind::damaged:
      return you ? tr("You take {} damage.", amount) : tr("{} takes {} damage.", who, amount);
    case Kind::poison_hurt:
      return you ? tr("You take {} damage from poison.", amount)
                 : tr("{} takes {} damage from poison.", who, amount);
    case Kind::healed:
      return you ? tr("You gain {} life.", amount) : tr("{} gains {} life.", who, amount);
    case Kind::poisoned:
      return you ? tr("You are poisoned.") : tr("{} is poisoned.", who);
    case Kind::fell_asleep:
      return tr("{} falls asleep.", who);
    case Kind::woke:
      return tr("{} wakes up.", who);
    case Kind::confused:
      return tr("{} is confused.", who);
    case Kind::came_to:
      return tr("{} is no longer confused.", who);
    case Kind::attack_changed:
      return tr("{} now has {} attack.", who, fighter.attack);
    case Kind::cleansed:
      return you ? tr("You are cleansed.") : tr("{} is cleansed.", who);
    case Kind::died:
      return you ? tr("You are defeated.") : tr("{} is defeated.", who);
  }
  return "";
}

std::string describe(const Names& names, const State& state, Move move) {
  const Seat seat = state.to_move;
  const Fighter& actor = state.at({seat, move.slot});
  const auto whom = [&] { return names.object(state, move.target, hero_of(seat)); };
  const auto name = [&](CardId card) { return names.card_name(seat, card); };

  switch (move.kind) {
    case Move::Kind::end_turn:
      return tr("End your turn.");
    case Move::Kind::summon:
      return tr("Play {}.", name(move.card));
    case Move::Kind::cast:
      if (state.is_standard() && needs_no_aim(names.card_of(seat, move.card)))
        return tr("Cast {}.", name(move.card));
      return tr("Cast {} on {}.", name(move.card), whom());
    case Move::Kind::attack:
      return tr("Attack {} with your {}.", whom(), name(actor.card));
    case Move::Kind::special:
      return tr("Have your {} use {} on {}.", name(actor.card), cards::name_of(actor.special), whom());
    case Move::Kind::sacrifice:
      return tr("Sacrifice {} life for a star.", life_per_star(state.rules));
    case Move::Kind::give_up:
      return tr("Give up.");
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
