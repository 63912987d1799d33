// The cards that an author has made on this device, to be copied into quests. They are never synced, and are
// no part of the collection: a card is earned only as a quest's reward.
#pragma once

#include "game/device/device.h"
#include "game/device/registry.h"
#include "game/rules/cards/card.h"

namespace mythtrail::device {

class CardShelf {
 public:
  explicit CardShelf(Device& device) : replica_(device.replica()) {}

  // The newest first.
  Result<std::vector<cards::Card>> all();
  // Replaces the card with that id, if there is one. Refused if no such card may exist.
  Result<> put(const cards::Card& card);
  Result<> erase(std::string_view id);

  static LocalTable table() {
    return {"card_shelf", "CREATE TABLE card_shelf (id TEXT PRIMARY KEY, card BLOB NOT NULL)"};
  }

 private:
  sync::Replica& replica_;
};

}  // namespace mythtrail::device
