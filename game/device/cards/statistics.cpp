#include "game/device/cards/statistics.h"

#include "game/device/cards/collection.h"
#include "game/device/cards/decks.h"
#include "game/device/quests/quests.h"

namespace mythtrail::device {

Result<Statistics> statistics(Device& device) {
  return device.replica().read([&](sync::Database&) -> Result<Statistics> {
    Statistics all;
    Collection collection(device);
    MT_ASSIGN(all.money, collection.money());
    MT_ASSIGN(all.cards, collection.card_count());
    MT_ASSIGN(const auto boosters, collection.boosters());
    all.boosters = std::ssize(boosters);
    MT_ASSIGN(const auto decks, Decks(device).list());
    all.decks = std::ssize(decks);
    MT_ASSIGN(all.active_quests, Quests(device).active_count());
    MT_ASSIGN(all.finished_quests, collection.count(Deed::quest_finished));
    MT_ASSIGN(all.finished_stations, collection.count(Deed::station_done));
    MT_ASSIGN(all.fights_started, collection.count(Deed::fight_started));
    MT_ASSIGN(all.fights_won, collection.count(Deed::fight_won));
    MT_ASSIGN(all.questions_answered, collection.count(Deed::question_answered));
    MT_ASSIGN(all.places_found, collection.count(Deed::place_found));
    MT_ASSIGN(all.duels, collection.count(Deed::duel_played));
    return all;
  });
}

}  // namespace mythtrail::device
