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
  for (Rows rows = db.query("SELECT space, place, author, checksum FROM notes"); rows.next();) {
    const auto place = rows.get<ByteView>(1);
    const Item& note =
        written(ledger, place.substr(sync::Order::size - sync::Hash::size), "a row of the view");
    if (note.space.view() != rows.get<ByteView>(0) || note.id != place ||
        note.author.view() != rows.get<ByteView>(2) || note.checksum != rows.get<std::uint64_t>(3) ||
        holdings.shown[note.number]) {
      throw Violation("view", "n{} is shown twice, or not as it was written", note.number);
    }
    holdings.shown.set(note.number);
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

Item& learn_record(const sync::RecordPtr& record, const Holdings& before, Ledger& ledger) {
  if (record->author != before.player) throw Violation("invented", "a record is stored that nobody made");
  Item& item = ledger.add(record->id.view(), {.type = record->epoch  ? Type::epoch
                                                      : record->join ? Type::join
                                                                     : Type::closing,
                                              .space = record->group,
                                              .author = record->author,
                                              .known = before.stored | before.begun,
                                              .record = record});
  item.lineage.set(item.number);
  for (const sync::RecordId& parent : record->parents) item.lineage |= lineage_of(ledger, parent.view());
  if (record->epoch && !record->epoch->removals.empty())
    item.removes = record->epoch->removals.front().player;
  return item;
}

void read_records(Database& db, const Holdings& before, Holdings& holdings, Ledger& ledger) {
  for (Rows rows = db.query("SELECT record, signature, invite_signature FROM sync_records ORDER BY id");
       rows.next();) {
    const Item* item = ledger.find(sync::record_id(rows.get<ByteView>(0)).view());
    if (item == nullptr) {
      const sync::SignedRecord source{rows.get<Bytes>(0), rows.get<Bytes>(1), rows.get<Bytes>(2)};
      item = &learn_record(surely(sync::decode_record(source)), before, ledger);
    }
    holdings.stored.set(item->number);
  }
}

}  // namespace

sync::View notes_view() {
  return {.name = "notes",
          .tables = {"notes"},
          .schema = "CREATE TABLE notes (space BLOB, place BLOB, author BLOB, checksum INTEGER)",
          .kinds = {note_kind},
          .fold = [](Database& db, const sync::Change& change) {
            db.run("INSERT INTO notes VALUES (?, ?, ?, ?)", change.space, change.order, change.author,
                   checksum_of(change.payload));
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
    return holdings;
  }));
}

}  // namespace mythtrail::sim
