#include "game/device/quests/editions.h"

#include "game/device/groups/rights.h"
#include "game/device/kinds.h"
#include "game/device/payload.h"
#include "game/device/quests/keys.h"
#include "game/rules/files/faults.h"
#include "game/rules/quest/codec.h"
#include "game/rules/quest/quest_file.h"
#include "game/rules/quest/translation.h"
#include "proto/game/quest_log.pb.h"

namespace mythtrail::device {
namespace {

Bytes edition_bytes(const Edition& edition) {
  pb::QuestEdition message;
  quest::encode(*edition.quest, *message.mutable_quest());
  for (const auto& [name, file] : edition.files) {
    pb::QuestEdition::File& entry = *message.add_files();
    entry.set_name(name);
    entry.set_blob(file.blob.copy());
  }
  for (const CodeHashes& hashed : edition.code_hashes) {
    pb::QuestEdition::CodeHashes& entry = *message.add_code_hashes();
    entry.set_station(hashed.station);
    entry.mutable_hashes()->Assign(hashed.hashes.begin(), hashed.hashes.end());
  }
  return message.SerializeAsString();
}

std::optional<Bytes> joined_pieces(sync::Database& db, const QuestRef& ref, const QuestVersion& version) {
  return joined(db.query(R"(SELECT number, total, part FROM quest_pieces
                            WHERE (space, author, quest, version, signer) = (?, ?, ?, ?, ?) ORDER BY number)",
                         ref.space, ref.author, ref.id, version, signer_of(db, ref, version)));
}

std::vector<QuestRef> quests_in(sync::Rows rows) {
  std::vector<QuestRef> refs;
  while (rows.next())
    refs.push_back({rows.get<sync::SpaceId>(0), rows.get<sync::PlayerId>(1), rows.get<std::string>(2)});
  return refs;
}

// It works for a quest that this version of the game cannot read, too.
void add_files_of(sync::Database& db, const QuestRef& ref, const QuestVersion& version,
                  std::set<sync::BlobId>& blobs) {
  const auto message = parsed<pb::QuestEdition>(joined_pieces(db, ref, version).value_or(""));
  if (!message) return;
  for (const pb::QuestEdition::File& file : message->files()) {
    if (const auto blob = sync::BlobId::from(file.blob())) blobs.insert(*blob);
  }
}

}  // namespace

std::optional<Bytes> joined(sync::Rows pieces) {
  Bytes whole;
  for (int expected = 0; pieces.next() && pieces.get<int>(0) == expected;) {
    whole += pieces.get<ByteView>(2);
    if (++expected == pieces.get<int>(1)) return whole;
  }
  return std::nullopt;
}

bool may_publish_for(const sync::Change& change, const sync::PlayerId& author) {
  return change.by_leader || (change.by_publisher && author == change.author);
}

Result<> check_supervises(sync::Replica& replica, const QuestRef& ref) {
  const Result<sync::Group> group = replica.group(ref.space);
  if (group && supervises(*group, replica.player(), ref.author)) return {};
  return fail(
      ErrorCode::refused,
      "Only the author of {} and the group's leaders may do that. Ask them, or publish a quest of your own.",
      files::quoted(ref.id));
}

sync::PlayerId signer_of(sync::Database& db, const QuestRef& ref, const QuestVersion& version) {
  return db
      .value<sync::PlayerId>(
          R"(SELECT signer FROM quest_pieces WHERE (space, author, quest, version) = (?, ?, ?, ?)
                                     ORDER BY offered DESC, signer)",
          ref.space, ref.author, ref.id, version)
      .value_or(ref.author);
}

void fold_quest_piece(sync::Database& db, const sync::Change& change) {
  const auto piece = parsed<pb::QuestPiece>(change.payload);
  if (!piece || piece->index() >= piece->count() || piece->count() > max_pieces) return;
  const auto version = QuestVersion::from(piece->version());
  if (!version) return;
  const sync::PlayerId author = sync::PlayerId::from(piece->author()).value_or(change.author);
  const bool offered = may_publish_for(change, author);

  db.run(R"(INSERT INTO quest_pieces VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10) ON CONFLICT DO UPDATE
            SET (total, offered, ord, part) = (?7, ?8, ?9, ?10) WHERE (NOT ?8, ?9) < (NOT offered, ord))",
         change.space, author, piece->quest(), *version, change.author, piece->index(), piece->count(),
         offered, change.order, sync::Binary{piece->part()});
  if (!offered) return;
  for (const Bytes& replaced : piece->replaces()) {
    if (const auto older = QuestVersion::from(replaced)) {
      db.run("INSERT OR IGNORE INTO quest_replacements VALUES (?, ?, ?, ?, ?)", change.space, author,
             piece->quest(), *version, *older);
    }
  }
}

std::vector<QuestRef> published_quests(sync::Database& db, const sync::SpaceId& home) {
  return quests_in(
      db.query("SELECT DISTINCT space, author, quest FROM quest_pieces WHERE space != ? AND offered", home));
}

std::vector<QuestRef> quests_of_group(sync::Database& db, const sync::SpaceId& group) {
  return quests_in(
      db.query("SELECT DISTINCT space, author, quest FROM quest_pieces WHERE space = ? AND offered", group));
}

std::vector<QuestVersion> current_versions(sync::Database& db, const QuestRef& ref) {
  return db.column<QuestVersion>(R"(
      WITH whole AS (SELECT version, min(ord) AS ord FROM quest_pieces
                     WHERE (space, author, quest) = (?1, ?2, ?3) AND offered
                     GROUP BY version HAVING count(DISTINCT number) = max(total))
      SELECT version FROM whole WHERE version NOT IN (
        SELECT older FROM quest_replacements
        WHERE (space, author, quest) = (?1, ?2, ?3) AND newer IN (SELECT version FROM whole))
      ORDER BY ord DESC)",
                                 ref.space, ref.author, ref.id);
}

std::vector<QuestVersion> offered_versions(sync::Database& db, const QuestRef& ref) {
  return db.column<QuestVersion>(
      "SELECT DISTINCT version FROM quest_pieces WHERE (space, author, quest) = (?, ?, ?) AND offered",
      ref.space, ref.author, ref.id);
}

std::vector<QuestVersion> fixes_of(sync::Database& db, const QuestRef& ref, const QuestVersion& version) {
  return db.column<QuestVersion>(
      "SELECT newer FROM quest_replacements WHERE (space, author, quest, older) = (?, ?, ?, ?) ORDER BY "
      "newer",
      ref.space, ref.author, ref.id, version);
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
    if (const auto blob = sync::BlobId::from(file.blob()))
      edition.files.emplace(file.name(), EditionFile{*blob});
  }
  load_key(db, ref, version, edition);
  for (const pb::QuestEdition::CodeHashes& entry : message->code_hashes()) {
    CodeHashes& hashed = edition.code_hashes.emplace_back(CodeHashes{entry.station()});
    std::copy_n(entry.hashes().begin(), std::min<std::size_t>(entry.hashes_size(), hashed.hashes.size()),
                hashed.hashes.begin());
  }
  for (const pb::StationCodes& codes : message->codes()) {
    edition.codes.push_back({codes.station(), codes.code(), codes.target(), codes.release()});
  }
  return edition;
}

Result<Edition> load_edition_to_play(sync::Replica& replica, sync::Database& db, const QuestRef& ref,
                                     const QuestVersion& version) {
  MT_ASSIGN(Edition edition, load_edition(db, ref, version));
  std::vector<std::string> absent;
  for (const auto& [name, file] : edition.files) {
    MT_ASSIGN(const sync::BlobProgress progress, replica.blob_progress(ref.space, file.blob));
    if (!progress.complete) absent.push_back(name);
  }
  const std::vector<QuestVersion> current =
      absent.empty() ? std::vector<QuestVersion>() : current_versions(db, ref);
  if (current.empty() || std::ranges::count(current, version) > 0) return edition;

  const Edition newest = load_edition(db, ref, current.front()).value_or(Edition());
  for (const std::string& name : absent) {
    edition.files.erase(name);
    const auto later =
        newest.files.find(name == edition.quest->map && newest.quest ? newest.quest->map : name);
    if (later != newest.files.end()) edition.files.emplace(name, later->second);
  }
  return edition;
}

Result<Bytes> read_edition_file(sync::Replica& replica, const QuestRef& ref, const EditionFile& file) {
  MT_ASSIGN(Bytes content, replica.read_blob(ref.space, file.blob));
  if (!file.key) return content;
  std::optional<Bytes> opened = sync::unseal_once(*file.key, content);
  const std::size_t padding = opened ? opened->rfind('\1') : Bytes::npos;
  if (padding == Bytes::npos) return fail(ErrorCode::damaged, "This file is damaged, and cannot be opened.");
  opened->resize(padding);
  return std::move(*opened);
}

std::vector<sync::BlobId> files_left_behind(sync::Database& db, const QuestRef& ref) {
  std::set<sync::BlobId> ever;
  for (const QuestVersion& version : offered_versions(db, ref)) add_files_of(db, ref, version, ever);
  std::set<sync::BlobId> needed;
  for (const QuestRef& each : quests_of_group(db, ref.space)) {
    for (const QuestVersion& version : current_versions(db, each)) add_files_of(db, each, version, needed);
  }
  std::vector<sync::BlobId> left;
  std::ranges::set_difference(ever, needed, std::back_inserter(left));
  return left;
}

std::set<sync::BlobId> files_of_published_quests(sync::Database& db, const sync::SpaceId& home) {
  std::set<sync::BlobId> files;
  for (const QuestRef& ref : published_quests(db, home)) {
    for (const QuestVersion& version : offered_versions(db, ref)) add_files_of(db, ref, version, files);
  }
  return files;
}

Result<QuestVersion> store_edition(sync::Replica& replica, const QuestRef& ref, const Edition& edition,
                                   const std::vector<QuestVersion>& replaces) {
  MT_TRY(check_has_key(*edition.quest));
  Edition shown = edition;
  const Bytes key = take_key(shown);
  const Bytes bytes = edition_bytes(shown);
  if (bytes.size() + key.size() > max_pieces * piece_bytes) {
    return fail(ErrorCode::limit, "Without its pictures the quest is over {} KiB. Split it in two.",
                max_pieces * piece_bytes >> 10);
  }
  Bytes identity = "quest version/" + bytes + key;
  for (const QuestVersion& older : replaces) identity += older.view();
  const QuestVersion version =
      *QuestVersion::from(replica.private_hash(identity).view().substr(0, QuestVersion::size));

  return replica.write([&](sync::Transaction& transaction) -> Result<QuestVersion> {
    if (transaction.db().value<bool>(R"(SELECT TRUE FROM quest_pieces WHERE offered AND number = total - 1
                                        AND (space, author, quest, version, signer) = (?, ?, ?, ?, ?))",
                                     ref.space, ref.author, ref.id, version, replica.player())) {
      return version;
    }
    // The codes and the key go first, so that no leader has a version without them.
    MT_ASSIGN(const auto reader, further_reader(replica, ref.space, ref.author));
    MT_TRY(store_codes(transaction, ref, version, edition.codes, reader));
    MT_TRY(store_key(replica, ref, version, key, KeyReaders::leaders));
    pb::QuestPiece piece;
    piece.set_quest(ref.id);
    if (ref.author != replica.player()) piece.set_author(ref.author.copy());
    piece.set_version(version.copy());
    piece.set_count((bytes.size() + piece_bytes - 1) / piece_bytes);
    for (const QuestVersion& older : replaces) piece.add_replaces(older.copy());
    for (std::uint32_t index = 0; index < piece.count(); ++index) {
      piece.set_index(index);
      piece.set_part(bytes.substr(index * piece_bytes, piece_bytes));
      MT_TRY(transaction.append(ref.space, kind::quest_piece, piece.SerializeAsString()));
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
