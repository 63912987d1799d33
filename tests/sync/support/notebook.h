// A small application on the sync engine: players who write notes.
#pragma once

#include "sync/replica.h"
#include "tests/support/results.h"
#include "tests/support/scratch.h"

namespace mythtrail::test {

inline constexpr sync::Kind note_kind{1};

// The table `notes`, with one row for each change of `kind`.
sync::View notes_view(sync::Kind kind = note_kind, const std::string& table = "notes");

using Texts = std::vector<std::string>;

class Notebook {
 public:
  // In memory unless given a file.
  explicit Notebook(const sync::RecoveryCode& code = sync::new_recovery_code(),
                    const std::filesystem::path& file = ":memory:", sync::Role role = sync::Role::device);
  static Notebook open(const std::filesystem::path& file);
  static Notebook relay();

  // A copy of the whole replica, as a backup or a disk image would make it.
  Notebook clone_to(const std::filesystem::path& file);

  sync::Replica* operator->() { return &replica; }

  sync::Group found(const std::string& name = "Class 4b");
  void write(const sync::SpaceId& space, std::string_view text);
  void write_confidential(const sync::SpaceId& space, std::string_view text,
                          const std::optional<sync::PlayerId>& reader = {});
  // Numbered notes in one transaction.
  void write_many(const sync::SpaceId& space, int count, std::string_view prefix = "note ");
  sync::BlobId add_blob(const sync::SpaceId& space, ByteView content);
  void withdraw(const sync::SpaceId& group, const sync::BlobId& blob);

  // In log order.
  Texts notes(const sync::SpaceId& space, const std::string& table = "notes");
  Texts notes_by_leaders(const sync::SpaceId& space);
  sync::Group group(const sync::SpaceId& id) { return must(replica.group(id)); }
  std::uint64_t revision() { return must(replica.revision()); }

  sync::Replica replica;

 private:
  explicit Notebook(sync::Replica opened) : replica(std::move(opened)) {}
};

// Seeded, and not compressible.
Bytes noise(std::size_t size, std::uint64_t seed = 1);

}  // namespace mythtrail::test
