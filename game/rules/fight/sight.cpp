#include "game/rules/fight/sight.h"

namespace mythtrail::fight {

void Sight::witness(const Fight& fight, const Events& happened) {
  view = fight.view(view.seat);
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
