// A view that takes many changes at once, numbers its authors, and leaves the payloads in the log.

#include "tests/sync/class_of_three.h"

namespace mythtrail::test {
namespace {

void list_notes(Database& db, std::span<const Change> changes) {
  const Change& first = changes.front();
  db.run("INSERT OR IGNORE INTO logs (space, author, writer) VALUES (?, ?, ?)", first.space, first.author,
         first.writer);
  const auto log = db.value<int>("SELECT id FROM logs WHERE (space, author, writer) = (?, ?, ?)", first.space,
                                 first.author, first.writer);
  std::vector<std::tuple<std::optional<int>, Order, std::uint64_t>> rows;
  rows.reserve(changes.size());
  for (const Change& change : changes) rows.emplace_back(log, change.order, change.position);
  db.insert_all("places", rows);
}

View list_of_notes(int version = 1) {
  return {.name = "list",
          .version = version,
          .tables = {"list"},
          .schema = R"(
            CREATE TABLE logs (id INTEGER PRIMARY KEY, space, author, writer, UNIQUE (space, author, writer));
            CREATE TABLE places (log, place, position, PRIMARY KEY (log, place)) WITHOUT ROWID;
            CREATE TRIGGER log_deleted AFTER DELETE ON logs BEGIN DELETE FROM places WHERE log = old.id; END;
            CREATE VIEW list AS SELECT space, author, writer, position, place FROM logs JOIN places ON log = id)",
          .kinds = {note_kind},
          .fold_many = list_notes,
          .inner_tables = {"logs", "places"}};
}

class LargeView : public ClassOfThree {
 protected:
  LargeView() {
    must(join(reader, owner, group));
    reopen();
  }

  void reopen(int version = 1) {
    reader.replica = must(Replica::open(scratch / "reader.db", {notes_view(), list_of_notes(version)}));
  }

  std::vector<ChangeAddress> addresses() {
    std::vector<ChangeAddress> all;
    for (Rows rows = reader->store().db().query(
             "SELECT author, writer, position, place FROM list WHERE space = ? ORDER BY place", id);
         rows.next();) {
      all.push_back(
          {id, rows.get<PlayerId>(0), rows.get<WriterId>(1), rows.get<std::uint64_t>(2), rows.get<Order>(3)});
    }
    return all;
  }

  // The ordinary view holds the payloads themselves.
  void expect_both_views_to_show(std::size_t notes) {
    Texts listed;
    for (const ChangeAddress& address : addresses()) listed.push_back(must(reader->read_payload(address)));
    EXPECT_EQ(listed.size(), notes);
    EXPECT_EQ(listed, reader.notes(id));
    must(reader->verify());
  }

  Notebook reader{new_recovery_code(), scratch / "reader.db"};
};

TEST_F(LargeView, ShowsWhatAnOrdinaryOneDoesAlsoAfterARebuild) {
  ben.write_many(id, 256 + 64 + 8 + 3);
  ana.write(id, "before");
  must(ana->append(id, Kind{77}, "of another kind"));
  ana.write(id, "");
  ana.write_confidential(id, "for the reader", reader->player());
  ana.write_confidential(id, "for the owner");
  ana.write(id, noise(limits::payload_bytes));
  for (Notebook* writer : {&ben, &ana}) must(meet(reader, *writer));
  reader.write(id, "my own");
  expect_both_views_to_show(336);
  reopen(2);
  expect_both_views_to_show(336);
}

TEST_F(LargeView, TellsTheBranchesOfAForkApart) {
  ana.write_many(id, 5, "shared ");
  Notebook image = ana.clone_to(scratch / "image.db");
  ana.write_many(id, 9, "one team ");
  image.write_many(id, 4, "another team ");
  for (Notebook* tablet : {&ana, &image}) must(meet(reader, *tablet));
  expect_both_views_to_show(18);
}

TEST_F(LargeView, CanReadAChangeInTheTransactionThatWroteIt) {
  must(reader->write([&](Transaction& transaction) -> Result<> {
    MT_TRY(transaction.append(id, note_kind, "just now"));
    EXPECT_EQ(must(reader->read_payload(addresses().at(0))), "just now");
    return {};
  }));
}

TEST_F(LargeView, LosesWhatCeasesToCountAndAllOfADeletedGroup) {
  ana.write(id, "stays");
  ben.write_many(id, 3);
  for (Notebook* writer : {&ben, &ana}) must(meet(reader, *writer));
  must(owner->remove_member(id, ben->player()));
  must(meet(reader, owner));
  expect_both_views_to_show(1);

  const ChangeAddress address = addresses().at(0);
  must(reader->delete_group(id));
  EXPECT_EQ(reader->store().db().value<int>("SELECT (SELECT count(*) FROM logs) + count(*) FROM places"), 0);
  EXPECT_TRUE(fails(reader->read_payload(address), ErrorCode::not_found, "no such change"));
}

TEST_F(LargeView, GetsAnErrorForAWrongAddressAndForDamage) {
  reader.write_many(id, 2);
  const ChangeAddress first = addresses().at(0);
  for (const std::uint64_t position : {std::uint64_t{0}, std::uint64_t{2}, std::uint64_t{3}, UINT64_MAX}) {
    ChangeAddress wrong = first;
    wrong.position = position;
    EXPECT_TRUE(fails(reader->read_payload(wrong), ErrorCode::not_found, "no such change")) << position;
  }
  reader->store().db().run("UPDATE sync_pieces SET changes = zeroblob(200)");
  EXPECT_TRUE(fails(reader->read_payload(first), ErrorCode::damaged, "does not have its hash"));
}

TEST(Views, WithATableThatNamesNoSpaceAreRefused) {
  const View view{.name = "loose", .tables = {"loose"}, .schema = "CREATE TABLE loose (text)"};
  EXPECT_TRUE(fails(Replica::create(":memory:", new_recovery_code(), {view}), ErrorCode::io, "space"));
}

}  // namespace
}  // namespace mythtrail::test
