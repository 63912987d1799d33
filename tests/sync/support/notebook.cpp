#include "tests/sync/support/notebook.h"

#include "base/rng.h"
#include "sync/store/store.h"

namespace mythtrail::test {

sync::View notes_view(sync::Kind kind, const std::string& table) {
  return {.name = table,
          .tables = {table},
          .schema = fmt::format("CREATE TABLE {} (space BLOB, place BLOB, text BLOB, by_leader INTEGER, "
                                "PRIMARY KEY (space, place)) WITHOUT ROWID",
                                table),
          .kinds = {kind},
          .fold = [insert = fmt::format("INSERT INTO {} VALUES (?, ?, ?, ?)", table)](
                      sync::Database& db, const sync::Change& change) {
            db.run(insert, change.space, change.order, sync::Binary{change.payload}, change.by_leader);
          }};
}

Notebook::Notebook(const sync::RecoveryCode& code, const std::filesystem::path& file, sync::Role role)
    : replica(must(sync::Replica::create(file, code, {notes_view()}, role))) {}

Notebook Notebook::open(const std::filesystem::path& file) {
  return Notebook(must(sync::Replica::open(file, {notes_view()})));
}

Notebook Notebook::relay() {
  return Notebook(sync::new_recovery_code(), ":memory:", sync::Role::relay);
}

Notebook Notebook::clone_to(const std::filesystem::path& file) {
  replica.store().db().run("VACUUM INTO ?", file.string());
  return open(file);
}

sync::Group Notebook::found(const std::string& name) {
  return must(replica.create_group({name}));
}

void Notebook::write(const sync::SpaceId& space, std::string_view text) {
  must(replica.append(space, note_kind, text));
}

void Notebook::write_confidential(const sync::SpaceId& space, std::string_view text,
                                  const std::optional<sync::PlayerId>& reader) {
  must(replica.write([&](sync::Transaction& transaction) {
    return transaction.append_confidential(space, note_kind, text, reader);
  }));
}

void Notebook::write_many(const sync::SpaceId& space, int count, std::string_view prefix) {
  must(replica.write([&](sync::Transaction& transaction) -> Result<> {
    for (int i = 0; i < count; ++i)
      MT_TRY(transaction.append(space, note_kind, fmt::format("{}{}", prefix, i)));
    return {};
  }));
}

sync::BlobId Notebook::add_blob(const sync::SpaceId& space, ByteView content) {
  return must(
      replica.write([&](sync::Transaction& transaction) { return transaction.add_blob(space, content); }));
}

void Notebook::withdraw(const sync::SpaceId& group, const sync::BlobId& blob) {
  must(replica.write([&](sync::Transaction& transaction) {
    return transaction.withdraw_blobs(group, {&blob, 1});
  }));
}

Texts Notebook::notes_by_leaders(const sync::SpaceId& space) {
  return must(replica.read([&](sync::Database& db) -> Result<Texts> {
    return db.column<std::string>("SELECT text FROM notes WHERE space = ? AND by_leader ORDER BY place",
                                  space);
  }));
}

Texts Notebook::notes(const sync::SpaceId& space, const std::string& table) {
  return must(replica.read([&](sync::Database& db) -> Result<Texts> {
    return db.column<std::string>(fmt::format("SELECT text FROM {} WHERE space = ? ORDER BY place", table),
                                  space);
  }));
}

Bytes noise(std::size_t size, std::uint64_t seed) {
  Rng rng(seed);
  Bytes bytes(size, '\0');
  for (char& byte : bytes) byte = static_cast<char>(rng.next());
  return bytes;
}

}  // namespace mythtrail::test
