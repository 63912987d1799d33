#include "game/device/cards/card_shelf.h"

#include "game/device/payload.h"
#include "game/rules/cards/codec.h"
#include "proto/game/cards.pb.h"

namespace mythtrail::device {

Result<std::vector<cards::Card>> CardShelf::all() {
  return replica_.read([&](sync::Database& db) -> Result<std::vector<cards::Card>> {
    std::vector<cards::Card> shelf;
    for (auto rows = db.query("SELECT card FROM card_shelf ORDER BY rowid DESC"); rows.next();) {
      const pb::Card message = parsed<pb::Card>(rows.get<ByteView>(0)).value_or(pb::Card());
      MT_ASSIGN(shelf.emplace_back(), cards::decode(message));
    }
    return shelf;
  });
}

Result<> CardShelf::put(const cards::Card& card) {
  MT_TRY(cards::check(card));
  pb::Card message;
  cards::encode(card, message);
  const Bytes stored = message.SerializeAsString();
  return replica_.write([&](sync::Transaction& transaction) -> Result<> {
    transaction.db().run(
        "INSERT INTO card_shelf VALUES (?, ?) ON CONFLICT DO UPDATE SET card = excluded.card", card.id,
        sync::Binary{stored});
    return {};
  });
}

Result<> CardShelf::erase(std::string_view id) {
  return replica_.write([&](sync::Transaction& transaction) -> Result<> {
    transaction.db().run("DELETE FROM card_shelf WHERE id = ?", id);
    return {};
  });
}

}  // namespace mythtrail::device
