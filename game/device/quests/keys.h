// The key of a version: the answers to its questions with `feedback: later`, their hints and explanations and
// those of its open questions, and the files that only these show. Its author and the leaders alone hold it
// until they release the answers.
#pragma once

#include "game/device/quests/editions.h"
#include "game/rules/quest/check.h"
#include "game/rules/quest/quest_file.h"

namespace mythtrail::device {

inline constexpr std::string_view keys_schema = R"(
  CREATE TABLE quest_keys (space BLOB, author BLOB, quest TEXT, version BLOB, number INTEGER, total INTEGER,
    ord BLOB, part BLOB, PRIMARY KEY (space, author, quest, version, number));)";

void fold_quest_key(sync::Database& db, const sync::Change& change);

// Stores the files of `quest`, and seals those that belong to its key. `report` is its check().
Result<Edition> edition_of(const sync::Replica& replica, const quest::Quest& quest,
                           const quest::Report& report, const quest::FileReader& read_file,
                           sync::Transaction& transaction, const sync::SpaceId& space);

// Takes the key out of `edition`. Empty if it has no such question.
[[nodiscard]] Bytes take_key(Edition& edition);

enum class KeyReaders : std::uint8_t { leaders, everybody };
Result<> store_key(sync::Replica& replica, const QuestRef& ref, const QuestVersion& version, ByteView key,
                   KeyReaders readers);

// Puts it back, if this player can read it.
void load_key(sync::Database& db, const QuestRef& ref, const QuestVersion& version, Edition& edition);

// For all that must not take stand-ins for answers: marking, printing and publishing again.
Result<> check_has_key(const quest::Quest& quest);

}  // namespace mythtrail::device
