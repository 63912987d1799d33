#include "sync/store/relays.h"

#include "sync/store/store.h"

namespace mythtrail::sync {

std::vector<KnownRelay> known_relays(Store& store) {
  std::vector<KnownRelay> all;
  for (Rows rows = store.db().query("SELECT address, key, token FROM sync_relays ORDER BY address");
       rows.next();) {
    all.push_back({rows.get<std::string>(0), rows.get<PlayerId>(1), rows.get<std::string>(2)});
  }
  return all;
}

bool is_known_relay(Store& store, const PlayerId& key) {
  return store.db().value<bool>("SELECT 1 FROM sync_relays WHERE key = ?", key).has_value();
}

Result<> remember_relay(Store& store, const KnownRelay& relay) {
  Database& db = store.db();
  if (db.value<PlayerId>("SELECT key FROM sync_relays WHERE address = ?", relay.address)
          .value_or(relay.key) != relay.key) {
    return fail(ErrorCode::refused,
                "The relay at {} was added with another key. Remove it before adding it again.",
                relay.address);
  }
  db.run(
      "INSERT INTO sync_relays (address, key, token) VALUES (?1, ?2, ?3) "
      "ON CONFLICT DO UPDATE SET token = ?3 WHERE length(?3) > 0",
      relay.address, relay.key, Binary{relay.token});
  return {};
}

}  // namespace mythtrail::sync
