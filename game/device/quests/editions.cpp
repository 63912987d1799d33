#include "game/device/quests/editions.h"

#include "game/device/kinds.h"
#include "game/device/payload.h"
#include "game/files/faults.h"
#include "game/quest/codec.h"
#include "game/quest/quest_file.h"
#include "game/quest/translation.h"
#include "proto/game/quest_log.pb.h"

namespace mythtrail::device {
namespace {

constexpr std::size_t piece_bytes = 48 << 10;  // Leaves room in a change for the piece's heading.
constexpr std::uint32_t max_pieces = 100;

Bytes edition_bytes(const Edition& edition) {
  pb::QuestEdition message;
  quest::encode(*edition.quest, *message.mutable_quest());
  for (const auto& [name, blob] : edition.files) {
    pb::QuestEdition::File& file = *message.add_files();
    file.set_name(name);
    file.set_blob(blob.copy());
  }
  for (const StationCodes& codes : edition.codes) {
    pb::QuestEdition::Codes& entry = *message.add_codes();
    entry.set_station(codes.station);
    entry.set_code(codes.code);
    entry.set_target(codes.target);
    entry.set_release(codes.release);
  }
  return message.SerializeAsString();
}

// Empty until every piece is here.
std::optional<Bytes> joined_pieces(sync::Database& db, const QuestRef& ref, const QuestVersion& version) {
  Bytes whole;
  auto rows = db.query(R"(SELECT number, total, part FROM quest_pieces
                          WHERE (space, author, quest, version) = (?, ?, ?, ?) ORDER BY number)",
                       ref.space, ref.author, ref.id, version);
  for (int expected = 0; rows.next() && rows.get<int>(0) == expected;) {
    whole += rows.get<ByteView>(2);
    if (++expected == rows.get<int>(1)) return whole;
  }
  return std::nullopt;
}

}  // namespace

void fold_quest_piece(sync::Database& db, const sync::Change& change) {
  const auto piece = parsed<pb::QuestPiece>(change.payload);
  if (!piece || !change.by_publisher || piece->index() >= piece->count() || piece->count() > max_pieces)
    return;
  const auto version = QuestVersion::from(piece->version());
  if (!version) return;

  db.run(R"(INSERT INTO quest_pieces VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
            SET (total, ord, part) = (excluded.total, excluded.ord, excluded.part) WHERE excluded.ord < ord)",
         change.space, change.author, piece->quest(), *version, piece->index(), piece->count(), change.order,
         sync::Binary{piece->part()});
  for (const Bytes& replaced : piece->replaces()) {
    if (const auto older = QuestVersion::from(replaced)) {
      db.run("INSERT OR IGNORE INTO quest_replacements VALUES (?, ?, ?, ?, ?)", change.space, change.author,
             piece->quest(), *version, *older);
    }
  }
}

std::vector<QuestRef> published_quests(sync::Database& db, const sync::SpaceId& home) {
  std::vector<QuestRef> refs;
  auto rows = db.query("SELECT DISTINCT space, author, quest FROM quest_pieces WHERE space != ?", home);
  while (rows.next()) {
    refs.push_back({rows.get<sync::SpaceId>(0), rows.get<sync::PlayerId>(1), rows.get<std::string>(2)});
  }
  return refs;
}

std::vector<QuestVersion> current_versions(sync::Database& db, const QuestRef& ref) {
  return db.column<QuestVersion>(R"(
      WITH whole AS (SELECT version, min(ord) AS ord FROM quest_pieces WHERE (space, author, quest) = (?1, ?2, ?3)
                     GROUP BY version HAVING count(*) = max(total))
      SELECT version FROM whole WHERE version NOT IN (
        SELECT older FROM quest_replacements
        WHERE (space, author, quest) = (?1, ?2, ?3) AND newer IN (SELECT version FROM whole))
      ORDER BY ord DESC)",
                                 ref.space, ref.author, ref.id);
}

Result<QuestVersion> newest_version(sync::Database& db, const QuestRef& ref) {
  const std::vector<QuestVersion> versions = current_versions(db, ref);
  if (!versions.empty()) return versions.front();
  return fail(ErrorCode::not_found, "The quest {} is not all here. Sync with its group.",
              files::quoted(ref.id));
}

Result<Edition> load_edition(sync::Database& db, const QuestRef& ref, const QuestVersion& version) {
  const std::optional<Bytes> bytes = joined_pieces(db, ref, version);
  if (!bytes) return fail(ErrorCode::not_found, "The quest has not fully arrived yet. Sync again.");
  const auto message = parsed<pb::QuestEdition>(*bytes);
  if (!message || message->quest().id() != ref.id) {
    return fail(ErrorCode::invalid, "The quest cannot be read. Ask its author to publish it again.");
  }

  MT_ASSIGN(quest::Quest decoded, quest::decode(message->quest()));
  Edition edition{.quest = std::make_shared<const quest::Quest>(std::move(decoded))};
  for (const pb::QuestEdition::File& file : message->files()) {
    if (const auto blob = sync::BlobId::from(file.blob())) edition.files.emplace(file.name(), *blob);
  }
  for (const pb::QuestEdition::Codes& codes : message->codes()) {
    edition.codes.push_back({codes.station(), codes.code(), codes.target(), codes.release()});
  }
  return edition;
}

Result<QuestVersion> store_edition(sync::Replica& replica, const sync::SpaceId& space, const Edition& edition,
                                   const std::vector<QuestVersion>& replaces) {
  const Bytes bytes = edition_bytes(edition);
  if (bytes.size() > max_pieces * piece_bytes) {
    return fail(ErrorCode::limit, "Without its pictures the quest is over {} KiB. Split it in two.",
                max_pieces * piece_bytes >> 10);
  }
  Bytes identity = "quest version/" + bytes;
  for (const QuestVersion& older : replaces) identity += older.view();
  const QuestVersion version =
      *QuestVersion::from(replica.private_hash(identity).view().substr(0, QuestVersion::size));

  return replica.write([&](sync::Transaction& transaction) -> Result<QuestVersion> {
    if (joined_pieces(transaction.db(), {space, replica.player(), edition.quest->id}, version))
      return version;
    pb::QuestPiece piece;
    piece.set_quest(edition.quest->id);
    piece.set_version(version.copy());
    piece.set_count((bytes.size() + piece_bytes - 1) / piece_bytes);
    for (const QuestVersion& older : replaces) piece.add_replaces(older.copy());
    for (std::uint32_t index = 0; index < piece.count(); ++index) {
      piece.set_index(index);
      piece.set_part(bytes.substr(index * piece_bytes, piece_bytes));
      MT_TRY(transaction.append(space, kind::quest_piece, piece.SerializeAsString()));
      piece.clear_replaces();
    }
    return version;
  });
}

Edition in_players_language(Edition built_in) {
  built_in.quest = std::make_shared<const quest::Quest>(quest::in_players_language(*built_in.quest));
  return built_in;
}

std::optional<Edition> built_in_edition(const sync::Replica& replica, const QuestRef& ref) {
  if (ref.space != replica.home()) return std::nullopt;
  for (const quest::Quest& built_in : quest::built_in_quests()) {
    if (built_in.id == ref.id) return Edition{.quest = std::make_shared<const quest::Quest>(built_in)};
  }
  return std::nullopt;
}

}  // namespace mythtrail::device
