#include "game/device/cards/market.h"

#include "game/device/cards/collection.h"
#include "game/rules/progress/rewards.h"

namespace mythtrail::device {

Result<std::int64_t> Market::buy_booster() {
  return device_.replica().write([&](sync::Transaction&) -> Result<std::int64_t> {
    Collection collection(device_);
    MT_ASSIGN(const std::int64_t money, collection.money());
    if (money < progress::booster_price) {
      return fail(ErrorCode::refused, "{} {}",
                  money < 0 ? tr("A booster costs {} and you owe {}.", progress::booster_price, -money)
                            : tr("A booster costs {} and you have {}.", progress::booster_price, money),
                  tr("Finish a quest or beat a wandering enemy to earn more."));
    }
    MT_TRY(collection.grant({.money = -progress::booster_price, .boosters = 1}));
    return collection.money();
  });
}

Result<std::vector<DrawnCard>> Market::open_booster() {
  return device_.replica().write([&](sync::Transaction&) -> Result<std::vector<DrawnCard>> {
    Collection collection(device_);
    MT_ASSIGN(const auto unopened, collection.boosters());
    if (unopened.empty()) {
      return fail(ErrorCode::refused, "You have no booster to open. Finish a quest, or buy one for {}.",
                  progress::booster_price);
    }
    Reward opening{.origin = "booster/" + unopened.front(), .opens = unopened.front()};
    MT_ASSIGN(const auto owned, collection.cards());
    std::map<cards::Card, int> copies;
    for (const OwnedCard& it : owned) copies[it.card] = it.copies;
    opening.cards =
        progress::booster_cards(Rng::from(device_.replica().private_hash(opening.origin).view()), copies);

    std::vector<DrawnCard> drawn;
    drawn.reserve(opening.cards.size());
    for (const cards::Card& card : opening.cards) drawn.push_back({card, !copies.contains(card)});
    MT_TRY(collection.grant(opening));
    return drawn;
  });
}

}  // namespace mythtrail::device
