// The versions of quests, as the logs hold them.
#pragma once

#include <map>
#include <set>

#include "game/device/quests/codes.h"
#include "sync/crypto/primitives.h"

namespace mythtrail::device {

struct EditionFile {
  sync::BlobId blob;
  std::optional<sync::Key> key;  // Opens one that only withheld text shows: see keys.h.

  bool operator==(const EditionFile&) const = default;
};

// One version of a quest, with all that belongs to it.
struct Edition {
  std::shared_ptr<const quest::Quest> quest;
  std::map<std::string, EditionFile, std::less<>> files;
  std::vector<CodeHashes> code_hashes;
  std::vector<StationCodes> codes;  // After load_codes, or in what 0.1.0 published.
};

// A piece is `offered` if its signer had the right to publish it. Others are kept for the runs that began on
// their version: that of a leader whose dismissal was not yet known.
inline constexpr std::string_view editions_schema = R"(
  CREATE TABLE quest_pieces (space BLOB, author BLOB, quest TEXT, version BLOB, signer BLOB, number INTEGER,
    total INTEGER, offered INTEGER, ord BLOB, part BLOB, PRIMARY KEY (space, author, quest, version, signer, number));
  CREATE TABLE quest_replacements (space BLOB, author BLOB, quest TEXT, newer BLOB, older BLOB,
    PRIMARY KEY (space, author, quest, newer, older)) WITHOUT ROWID;)";

constexpr std::size_t piece_bytes = 48 << 10;  // Leaves room in a change for the piece's heading.
constexpr std::uint32_t max_pieces = 100;

// From rows of each piece's number, their count and its part, in order. Empty until every piece is here.
std::optional<Bytes> joined(sync::Rows pieces);

// Whether the change's author may publish a version of a quest by `author`.
[[nodiscard]] bool may_publish_for(const sync::Change& change, const sync::PlayerId& author);

// Refused unless this player is its author or a leader.
Result<> check_supervises(sync::Replica& replica, const QuestRef& ref);

void fold_quest_piece(sync::Database& db, const sync::Change& change);

// Who published that version.
sync::PlayerId signer_of(sync::Database& db, const QuestRef& ref, const QuestVersion& version);

// Every quest of which an offered piece has reached a space other than `home`.
std::vector<QuestRef> published_quests(sync::Database& db, const sync::SpaceId& home);
std::vector<QuestRef> quests_of_group(sync::Database& db, const sync::SpaceId& group);

// The whole versions that no whole version replaces, the latest in log order first.
std::vector<QuestVersion> current_versions(sync::Database& db, const QuestRef& ref);

// All that were ever offered, replaced or not.
std::vector<QuestVersion> offered_versions(sync::Database& db, const QuestRef& ref);

// Those that replace `version`, by their ids.
std::vector<QuestVersion> fixes_of(sync::Database& db, const QuestRef& ref, const QuestVersion& version);

// The first of the current ones, which runs play.
Result<QuestVersion> newest_version(sync::Database& db, const QuestRef& ref);

// Checks it as any stranger's quest is checked. It has its whole key if this player can read that.
Result<Edition> load_edition(sync::Database& db, const QuestRef& ref, const QuestVersion& version);

// The same for a run. Where a later version has replaced it, its files may have been withdrawn. Each that is
// not here gives way to the newest version's file of that name, or to none.
Result<Edition> load_edition_to_play(sync::Replica& replica, sync::Database& db, const QuestRef& ref,
                                     const QuestVersion& version);

Result<Bytes> read_edition_file(sync::Replica& replica, const QuestRef& ref, const EditionFile& file);

// The files of its earlier versions that no current version of any quest in its group has.
std::vector<sync::BlobId> files_left_behind(sync::Database& db, const QuestRef& ref);

// The files of every version that a group was ever offered.
std::set<sync::BlobId> files_of_published_quests(sync::Database& db, const sync::SpaceId& home);

// Its version follows from the player, the edition and `replaces`. So two devices that store the same agree
// on it, and storing it again writes nothing.
Result<QuestVersion> store_edition(sync::Replica& replica, const QuestRef& ref, const Edition& edition,
                                   const std::vector<QuestVersion>& replaces);

// The one that the game ships under `ref`, if it names one.
std::optional<Edition> built_in_edition(const sync::Replica& replica, const QuestRef& ref);

// A built-in quest is stored in English and translated as it is read, so a run goes on in any language.
[[nodiscard]] Edition in_players_language(Edition built_in);

}  // namespace mythtrail::device
