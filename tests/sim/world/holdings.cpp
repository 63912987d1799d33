#include "tests/sim/world/holdings.h"

#include "sync/store/store.h"
#include "tests/sim/world/story.h"

namespace mythtrail::sim {
namespace {

using sync::Database;
using sync::Rows;

Item& written(Ledger& ledger, ByteView key, std::string_view what) {
  Item* const item = ledger.find(key);
  if (item == nullptr) throw Violation("invented", "{} is stored that nobody wrote", what);
  return *item;
}

Items lineage_of(Ledger& ledger, ByteView key) {
  const Item* const item = ledger.find(key);
  return item == nullptr ? Items() : item->lineage;
}

// None for the id of a home.
Items epochs_named(const Ledger& ledger, ByteView ids) {
  Items epochs;
  for (; !ids.empty(); ids.remove_prefix(sync::RecordId::size)) {
    if (const Item* epoch = ledger.find(ids.substr(0, sync::RecordId::size))) epochs.set(epoch->number);
  }
  return epochs;
}

// For a piece that is seen for the first time, on the device that wrote it.
void learn_piece(Database& db, sync::PieceRow piece, Ledger& ledger) {
  Rows row = db.query(
      "SELECT first, parent, epochs, changes, name FROM sync_pieces p JOIN sync_logs l ON l.id = p.log "
      "WHERE p.id = ?",
      piece);
  row.next();
  const sync::Point parent{row.get<sync::Position>(0) - 1, row.get<sync::Hash>(1)};
  const auto epochs = row.get<Bytes>(2);
  const auto changes = row.get<Bytes>(3);
  Items lineage = lineage_of(ledger, parent.hash.view());
  for (const sync::Link& link : surely(sync::follow(parent, epochs, changes))) {
    Item& note = written(ledger, link.point.hash.view(), "a change");
    note.lineage = lineage.set(note.number);
    note.log = row.get<sync::LogName>(4);
    note.epochs = epochs;
    note.sealed_under = epochs_named(ledger, epochs.empty() ? note.space.view() : ByteView(epochs));
    note.sealed = link.sealed;
  }
}

void read_notes(Database& db, Holdings& holdings, Ledger& ledger) {
  for (Rows rows = db.query("SELECT id, parent, head, counted FROM sync_pieces ORDER BY id"); rows.next();) {
    const Item& head = written(ledger, rows.get<ByteView>(2), "a change");
    if (head.lineage.none()) learn_piece(db, rows.get<sync::PieceRow>(0), ledger);
    const Items notes = head.lineage & ~lineage_of(ledger, rows.get<ByteView>(1));
    holdings.stored |= notes;
    if (rows.get<bool>(3)) holdings.counted |= notes;
  }
  for (Rows rows = db.query("SELECT space, place, author, checksum, by_leader FROM notes"); rows.next();) {
    const auto place = rows.get<ByteView>(1);
    const Item& note =
        written(ledger, place.substr(sync::Order::size - sync::Hash::size), "a row of the view");
    if (note.space.view() != rows.get<ByteView>(0) || note.id != place ||
        note.author.view() != rows.get<ByteView>(2) || note.checksum != rows.get<std::uint64_t>(3) ||
        holdings.shown[note.number]) {
      throw Violation("view", "n{} is shown twice, or not as it was written", note.number);
    }
    holdings.shown.set(note.number);
    holdings.shown_as_leaders.set(note.number, rows.get<bool>(4));
  }
}

void read_blobs(sync::Replica& replica, Database& db, Holdings& holdings, Ledger& ledger) {
  for (Rows rows = db.query("SELECT name, revision NOT NULL FROM sync_blobs"); rows.next();) {
    const Item& blob = written(ledger, rows.get<ByteView>(0), "a blob");
    holdings.begun.set(blob.number);
    holdings.stored.set(blob.number, rows.get<bool>(1));
    holdings.counted.set(blob.number,
                         surely(replica.blob_progress(blob.space, rows.get<sync::BlobId>(0))).complete);
  }
}

// A new one was made here, knowing all that was here before and the records that are stored ahead of it.
std::size_t number_of_record(const Rows& row, const Holdings& before, const Holdings& so_far,
                             Ledger& ledger) {
  if (const Item* known = ledger.find(sync::record_id(row.get<ByteView>(0)).view())) return known->number;
  const sync::RecordPtr record =
      surely(sync::decode_record({row.get<Bytes>(0), row.get<Bytes>(1), row.get<Bytes>(2)}));
  if (record->author != before.player) throw Violation("invented", "a record is stored that nobody made");
  return add_record(ledger, record, before.stored | before.begun | so_far.stored).number;
}

void read_records(Database& db, const Holdings& before, Holdings& holdings, Ledger& ledger) {
  for (Rows rows = db.query("SELECT record, signature, invite_signature FROM sync_records ORDER BY id");
       rows.next();) {
    holdings.stored.set(number_of_record(rows, before, holdings, ledger));
  }
  for (Rows rows = db.query("SELECT departure, signature, x'' FROM sync_deleted WHERE departure NOT NULL");
       rows.next();) {
    holdings.departures.set(number_of_record(rows, before, holdings, ledger));
  }
}

void apply_model(const Holdings& before, Holdings& holdings, const Ledger& ledger) {
  Items passed_on = holdings.counted | ledger.records();
  for (const auto& [id, group] : holdings.groups) {
    const auto earlier = before.rolls.find(id);
    const bool is_unchanged = earlier != before.rolls.end() &&
                              earlier->second.records == (holdings.stored & ledger.in(id)&ledger.records());
    const Roll& roll = holdings.rolls[id] =
        is_unchanged ? earlier->second : roll_of(ledger, id, holdings.stored);
    passed_on |= ledger.in(id) & ~ledger.by(roll.rejected);
  }
  holdings.passed_on = passed_on & holdings.stored;
}

}  // namespace

sync::View notes_view() {
  return {.name = "notes",
          .tables = {"notes"},
          .schema =
              "CREATE TABLE notes (space BLOB, place BLOB, author BLOB, checksum INTEGER, by_leader INTEGER)",
          .kinds = {note_kind},
          .fold = [](Database& db, const sync::Change& change) {
            db.run("INSERT INTO notes VALUES (?, ?, ?, ?, ?)", change.space, change.order, change.author,
                   checksum_of(change.payload), change.by_leader);
          }};
}

Holdings read_holdings(sync::Replica& replica, const Holdings& before, Ledger& ledger) {
  return surely(replica.read([&](Database& db) -> Result<Holdings> {
    Holdings holdings{.player = replica.player(), .is_relay = replica.store().is_relay()};
    read_records(db, before, holdings, ledger);
    read_notes(db, holdings, ledger);
    read_blobs(replica, db, holdings, ledger);
    for (const sync::Group& group : surely(replica.groups())) holdings.groups[group.id] = group;
    for (const auto& id : db.column<sync::SpaceId>("SELECT name FROM sync_deleted"))
      holdings.deleted.insert(id);
    for (const sync::KnownRelay& relay : surely(replica.relays())) holdings.relays.insert(relay.key);
    apply_model(before, holdings, ledger);
    return holdings;
  }));
}

}  // namespace mythtrail::sim
