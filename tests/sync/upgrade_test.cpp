// Opening a file of an earlier version. The migrations are the tests' own, and the file is today's.
#include <sched.h>
#include <sys/mount.h>

#include <csignal>
#include <fstream>
#include <future>
#include <latch>

#include "sync/store/verify.h"
#include "tests/sync/vocabulary.h"

namespace mythtrail::test {
namespace {

namespace fs = std::filesystem;

void count_logs(Database& db) {
  db.script("CREATE TABLE steps (name TEXT); INSERT INTO steps SELECT count(*) || ' logs' FROM sync_logs");
}

// The way in which SQLite changes a column.
void build_logs_anew(Database& db) {
  db.script(R"(
    CREATE TABLE logs (id INTEGER PRIMARY KEY, space INTEGER REFERENCES sync_spaces ON DELETE CASCADE,
                       name BLOB UNIQUE, author BLOB, writer BLOB, waiting_changes INTEGER,
                       waiting_bytes INTEGER, at_risk INTEGER, at_risk_since INTEGER);
    INSERT INTO logs SELECT * FROM sync_logs;
    DROP TABLE sync_logs;
    ALTER TABLE logs RENAME TO sync_logs;
    INSERT INTO steps VALUES ('built anew'))");
}

std::vector<Migration> todays_and(std::vector<Migration> further) {
  further.insert(further.begin(), all_migrations().begin(), all_migrations().end());
  return further;
}

View notes_of_version(int version) {
  View view = notes_view();
  view.version = version;
  return view;
}

class Upgrade : public ::testing::Test {
 protected:
  Upgrade() {
    Notebook ana(new_recovery_code(), file);
    group = ana.found().id;
    ana.write(group, "first");
    ana.write(ana->home(), "mine");
  }

  Result<std::unique_ptr<Store>> open(const std::vector<Migration>& further, int view_version = 1) const {
    return Store::open(file, {notes_of_version(view_version)}, todays_and(further));
  }

  [[nodiscard]] Texts backups() const {
    Texts names;
    for (const auto& entry : fs::directory_iterator(file.parent_path())) {
      if (const std::string name = entry.path().filename(); name.starts_with("ana.db."))
        names.push_back(name);
    }
    return names;
  }

  // As the version before the upgrade sees it.
  void expect_as_it_was(const fs::path& old) const {
    Notebook ana = Notebook::open(old);
    EXPECT_THAT(ana.notes(group), ElementsAre("first"));
    EXPECT_EQ(must(ana->verify()), 2U);
    Database& db = ana->store().db();
    EXPECT_EQ(db.value<int>("SELECT count(*) FROM sqlite_schema WHERE name IN ('steps', 'much')"), 0);
    EXPECT_EQ(db.value<std::string>("PRAGMA journal_mode"), "wal");
  }

  static Texts steps_in(Store& store) { return store.db().column<std::string>("SELECT name FROM steps"); }

  Scratch scratch;
  fs::path file = scratch / "ana.db";
  SpaceId group;
};

TEST_F(Upgrade, BacksUpPrivatelyThenRunsEachStepOnceAndInOrder) {
  constexpr fs::perms own = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(file, own);
  for (int time = 0; time < 2; ++time) {
    const auto store = must(open({count_logs, build_logs_anew}));
    EXPECT_THAT(steps_in(*store), ElementsAre("2 logs", "built anew"));
    EXPECT_EQ(verify_store(*store), 2U);
    EXPECT_EQ(store->db().value<bool>("PRAGMA foreign_keys"), true);
  }
  ASSERT_THAT(backups(), ElementsAre("ana.db.before-upgrade-1"));
  EXPECT_EQ(fs::status(scratch / backups()[0]).permissions(), own);
  expect_as_it_was(scratch / backups()[0]);
}

TEST_F(Upgrade, GoesOnFromTheFilesFormatAndReplacesNoBackup) {
  must(open({count_logs}));
  EXPECT_THAT(steps_in(*must(open({count_logs, build_logs_anew}))), ElementsAre("2 logs", "built anew"));
  EXPECT_THAT(backups(), UnorderedElementsAre("ana.db.before-upgrade-1", "ana.db.before-upgrade-2"));
  expect_as_it_was(scratch / "ana.db.before-upgrade-1");
}

TEST_F(Upgrade, OfAViewIsBackedUpButANewViewIsNot) {
  must(Replica::open(file, {notes_view(), notes_view(Kind{77}, "later")}));
  EXPECT_THAT(backups(), IsEmpty());
  must(open({}, 2));
  ASSERT_THAT(backups(), ElementsAre("ana.db.before-upgrade-1"));
  expect_as_it_was(scratch / backups()[0]);
}

TEST_F(Upgrade, ThatFailsUndoesAllOfItsSteps) {
  const Migration misspelt = [](Database& db) { db.script("DELETE FROM notes; DROP TABLE nothing_here"); };
  const Migration orphaning = [](Database& db) { db.script("DELETE FROM sync_logs"); };
  EXPECT_TRUE(fails(open({count_logs, misspelt}), ErrorCode::io,
                    "could not be upgraded to this version, and was left"));
  EXPECT_TRUE(fails(open({count_logs, orphaning}), ErrorCode::damaged, "could not be upgraded"));
  View broken = notes_of_version(2);
  broken.schema = "CREATE NOTHING";
  EXPECT_TRUE(
      fails(Store::open(file, {broken}, todays_and({count_logs})), ErrorCode::io, "could not be upgraded"));
  expect_as_it_was(file);
  EXPECT_THAT(backups(), IsEmpty());
}

TEST_F(Upgrade, DoesNotBeginIfTheCopyIsDamaged) {
  Database(file).script(
      "PRAGMA writable_schema = ON; UPDATE sqlite_schema SET sql = replace(sql, 'home_of BLOB', "
      "'home_of BLOB NOT NULL') WHERE name = 'sync_spaces'");
  EXPECT_TRUE(fails(open({count_logs}), ErrorCode::damaged, "does not pass SQLite's check"));
  EXPECT_EQ(Database(file).value<int>("PRAGMA user_version"), format_after(all_migrations()));
  EXPECT_THAT(backups(), IsEmpty());
}

#if GTEST_HAS_DEATH_TEST
// More than SQLite keeps in memory, so that it reaches the disk before the commit.
void write_much(Database& db) {
  db.script("DELETE FROM notes; CREATE TABLE much AS SELECT zeroblob(4000000)");
}

TEST_F(Upgrade, ThatIsKilledLeavesTheOldFileAndIsTriedAgain) {
  const Migration die = [](Database&) { std::raise(SIGKILL); };
  for (int time = 0; time < 2; ++time) {
    EXPECT_EXIT(must(open({count_logs, write_much, die})), ::testing::KilledBySignal(SIGKILL), "");
    EXPECT_GT(fs::file_size(scratch / "ana.db-wal"), 1'000'000U);
    expect_as_it_was(file);
  }
  EXPECT_THAT(steps_in(*must(open({count_logs}))), ElementsAre("2 logs"));
  EXPECT_THAT(backups(), ElementsAre("ana.db.before-upgrade-1"));
}
#endif

TEST_F(Upgrade, LeavesTheOldFileWhereverTheDiskRunsFull) {
  if (unshare(CLONE_NEWNS) != 0) GTEST_SKIP() << "A mount namespace cannot be made here.";
  const fs::path disk = scratch / "disk";
  fs::create_directory(disk);
  ASSERT_EQ(mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr), 0);
  ASSERT_EQ(mount("tmpfs", disk.c_str(), "tmpfs", 0, "size=2m"), 0);
  fs::copy(file, disk);
  file = disk / "ana.db";
  Notebook::open(file).write_many(group, 0);  // Which makes the side files of a replica in use.

  const Migration grow = [](Database& db) { db.script("CREATE TABLE much AS SELECT zeroblob(100000)"); };
  std::ofstream(disk / "filler") << Bytes(fs::space(disk).available, 'x');
  int refusals = 0;
  for (Result<std::unique_ptr<Store>> store; !(store = open({count_logs, grow})); ++refusals) {
    ASSERT_TRUE(fails(store, ErrorCode::disk_full, "too full to back up and upgrade")) << refusals;
    ASSERT_THAT(backups(), IsEmpty());
    expect_as_it_was(file);
    fs::resize_file(disk / "filler", fs::file_size(disk / "filler") - 8 * limits::kib);
  }
  EXPECT_GT(refusals * 8 * limits::kib, fs::file_size(disk / backups().at(0)) + 90'000);
  fs::remove(disk / "filler");
  expect_as_it_was(disk / backups().at(0));
  umount2(disk.c_str(), MNT_DETACH);
}

TEST_F(Upgrade, ByManyAtOnceHappensOnce) {
  constexpr int programs = 4;
  std::latch start(programs);
  std::vector<std::future<Texts>> opened(programs);
  for (auto& steps : opened) {
    steps = std::async(std::launch::async, [&] {
      start.arrive_and_wait();
      return steps_in(*must(open({count_logs, build_logs_anew}, 2)));
    });
  }
  for (auto& steps : opened) EXPECT_THAT(steps.get(), ElementsAre("2 logs", "built anew"));
  EXPECT_THAT(backups(), ElementsAre("ana.db.before-upgrade-1"));
}

TEST_F(Upgrade, ShutsOutTheEarlierVersionEvenWhileItIsRunning) {
  {
    Notebook running = Notebook::open(file);
    must(open({count_logs}));
    EXPECT_TRUE(fails(running->append(group, note_kind, "late"), ErrorCode::too_new, "newer version"));
    EXPECT_TRUE(fails(running->groups(), ErrorCode::too_new, "newer version"));
  }
  const Bytes before = contents_of(file);
  EXPECT_TRUE(fails(open({}), ErrorCode::too_new, "left as it is"));
  EXPECT_TRUE(contents_of(file) == before);
  EXPECT_EQ(backups().size(), 1U);
}

TEST_F(Upgrade, LeavesNoBackupThatOutlivesADeletedGroup) {
  for (const int version : {2, 3}) must(open({}, version));
  scratch.write("ana.db.before-upgrade.part/copy", "left by a crash");
  scratch.write("ana.db.mine", "the player's own");
  must(must(Replica::open(file, {notes_of_version(3)})).delete_group(group));
  EXPECT_THAT(backups(), ElementsAre("ana.db.mine"));
}

// Format 1 had none of these columns, and kept all that does not count out of the views.
constexpr const char* back_to_format_1 = R"(
  DROP INDEX sync_logs_at_risk;
  DROP TABLE sync_leaders_copies;
  CREATE TABLE replica AS SELECT recovery_code, player, role, revision FROM sync_replica;
  CREATE TABLE logs (id INTEGER PRIMARY KEY, space INTEGER, name BLOB UNIQUE, author BLOB, writer BLOB);
  INSERT INTO logs SELECT id, space, name, author, writer FROM sync_logs;
  CREATE TABLE deleted AS SELECT name, revision FROM sync_deleted;
  DROP TABLE sync_replica; ALTER TABLE replica RENAME TO sync_replica;
  DROP TABLE sync_logs; ALTER TABLE logs RENAME TO sync_logs;
  DROP TABLE sync_deleted; ALTER TABLE deleted RENAME TO sync_deleted;
  UPDATE sync_pieces SET folded = counted;
  DELETE FROM notes;
  PRAGMA user_version = 1)";

TEST_F(Upgrade, FromFormat1LetsWorkThatWasDroppedWaitAndShowsItToItsAuthor) {
  Notebook owner, ben;
  const Group club = owner.found();
  must(join(ben, owner, club));
  {
    Notebook late(new_recovery_code(), scratch / "late.db");
    must(join(late, ben, club));
    late.write(club.id, "my run");
    must(owner->remove_member(club.id, ben->player()));
    must(import(late, bundle_of(owner)));
  }
  Database(scratch / "late.db").script(back_to_format_1);

  Notebook late = Notebook::open(scratch / "late.db");
  EXPECT_THAT(late.notes(club.id), ElementsAre("my run"));
  EXPECT_THAT(late.group(club.id).at_risk, ElementsAre(Pair(late->player(), 1)));
  EXPECT_EQ(must(late->verify()), 1U);
  must(meet(late, owner));
  EXPECT_EQ(owner.group(club.id).waiting.at(0).changes, 1U);
}

}  // namespace
}  // namespace mythtrail::test
