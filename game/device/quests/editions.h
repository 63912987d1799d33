// The versions of quests, as the logs hold them.
#pragma once

#include <map>

#include "game/device/quest_types.h"
#include "sync/replica.h"

namespace mythtrail::device {

// One version of a quest, with all that belongs to it.
struct Edition {
  std::shared_ptr<const quest::Quest> quest;
  std::map<std::string, sync::BlobId, std::less<>> files;
  std::vector<StationCodes> codes;
};

inline constexpr std::string_view editions_schema = R"(
  CREATE TABLE quest_pieces (space BLOB, author BLOB, quest TEXT, version BLOB, number INTEGER, total INTEGER,
    ord BLOB, part BLOB, PRIMARY KEY (space, author, quest, version, number));
  CREATE TABLE quest_replacements (space BLOB, author BLOB, quest TEXT, newer BLOB, older BLOB,
    PRIMARY KEY (space, author, quest, newer, older)) WITHOUT ROWID;)";

void fold_quest_piece(sync::Database& db, const sync::Change& change);

// Every quest of which a piece has reached a space other than `home`.
std::vector<QuestRef> published_quests(sync::Database& db, const sync::SpaceId& home);

// The whole versions that no whole version replaces, the latest in log order first.
std::vector<QuestVersion> current_versions(sync::Database& db, const QuestRef& ref);

// The first of them, which new runs play.
Result<QuestVersion> newest_version(sync::Database& db, const QuestRef& ref);

// Checks it as any stranger's quest is checked.
Result<Edition> load_edition(sync::Database& db, const QuestRef& ref, const QuestVersion& version);

// Its version follows from the player, the edition and `replaces`. So two devices that store the same agree
// on it, and storing it again writes nothing.
Result<QuestVersion> store_edition(sync::Replica& replica, const sync::SpaceId& space, const Edition& edition,
                                   const std::vector<QuestVersion>& replaces);

// The one that the game ships under `ref`, if it names one.
std::optional<Edition> built_in_edition(const sync::Replica& replica, const QuestRef& ref);

// A built-in quest is stored in English and translated as it is read, so a run goes on in any language.
[[nodiscard]] Edition in_players_language(Edition built_in);

}  // namespace mythtrail::device
