#include "game/rules/fight/sight.h"

#include "game/rules/cards/catalog.h"

namespace mythtrail::fight {

void Sight::witness(const Fight& fight, const Events& happened) {
  view = fight.view(view.seat);
  for (const Seat seat : {Seat::a, Seat::b}) {
    if (!view.state.is_standard()) break;
    heroes[seat] = cards::find_hero(fight.setup().decks[seat].hero)->id;
    for (const CardId id : {ant_id, power_id})
      cards[seat].at(static_cast<std::size_t>(id)) = fight.card(seat, id);
  }
  for (Event event : happened) {
    const Seat owner = event.place.seat;
    const bool drawn = event.kind == Event::Kind::drew;
    const bool played = event.kind == Event::Kind::summoned || event.kind == Event::Kind::cast;
    if (played || (drawn && owner == view.seat)) {
      cards[owner].at(static_cast<std::size_t>(event.card)) = fight.card(owner, event.card);
    } else if (drawn) {
      event.card = {};
    }
    event.after = view_of(event.after, {}, view.seat).state;
    events.push_back(event);
  }
}

}  // namespace mythtrail::fight
