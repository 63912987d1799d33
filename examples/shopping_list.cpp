// A shared shopping list on the sync engine, with nothing of the game. Ana and Ben edit it apart, meet over
// loopback, and then see the same list.
#include <thread>

#include "sync/net/endpoint.h"

namespace {

using namespace mythtrail;
using namespace mythtrail::sync;

// The payload of both is the item's name.
constexpr Kind needed{1};
constexpr Kind bought{2};

// Changes come in any order, so each row keeps the latest by the order that all devices agree on.
View list_view() {
  return {.name = "list",
          .tables = {"items"},
          .schema =
              "CREATE TABLE items (space BLOB, name TEXT, ord BLOB, needed INTEGER, "
              "PRIMARY KEY (space, name)) WITHOUT ROWID",
          .kinds = {needed, bought},
          .fold = [](Database& db, const Change& change) {
            db.run(
                "INSERT INTO items VALUES (?1, ?2, ?3, ?4) "
                "ON CONFLICT DO UPDATE SET ord = ?3, needed = ?4 WHERE ?3 > ord",
                change.space, change.payload, change.order, change.kind == needed);
          }};
}

// Give a path for a replica that lasts, and Replica::open it the next time.
Result<Replica> new_shopper() {
  return Replica::create(":memory:", new_recovery_code(), {list_view()});
}

// The host listens for as long as the guest's one sync takes.
Result<Progress> visit(Replica& guest, Replica& host, const SyncOptions& options = {}) {
  MT_ASSIGN(const Address loopback, Address::resolve("127.0.0.1:0"));
  MT_ASSIGN(Endpoint endpoint, Endpoint::open(host, {.listen = loopback}));
  const std::string address = endpoint.address().text();
  const std::jthread listening([&](const std::stop_token& stop) {
    while (!stop.stop_requested()) endpoint.poll(std::chrono::milliseconds(10));
  });
  return sync_once(guest, address, options);
}

Result<> show(std::string_view who, Replica& replica, const SpaceId& list) {
  return replica.read([&](Database& db) {
    fmt::print("{} still needs:", who);
    for (const auto& item :
         db.column<std::string>("SELECT name FROM items WHERE space = ? AND needed ORDER BY name", list)) {
      fmt::print(" {}", item);
    }
    fmt::print("\n");
    return Result<>();
  });
}

Result<> go_shopping() {
  MT_ASSIGN(Replica ana, new_shopper());
  MT_ASSIGN(Replica ben, new_shopper());
  MT_ASSIGN(const Group list, ana.create_group({.name = "Groceries"}));
  MT_TRY(ana.append(list.id, needed, "milk"));
  MT_TRY(visit(ben, ana, {.invite = list.invite}));

  MT_TRY(ana.append(list.id, needed, "bread"));
  MT_TRY(ben.append(list.id, bought, "milk"));
  MT_TRY(ben.append(list.id, needed, "apples"));
  MT_TRY(visit(ben, ana));

  MT_TRY(show("Ana", ana, list.id));
  return show("Ben", ben, list.id);
}

}  // namespace

int main() {
  const Result<> outcome = go_shopping();
  if (!outcome) fmt::print(stderr, "{}\n", outcome.error().message);
  return outcome ? 0 : 1;
}
