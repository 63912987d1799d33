#include "game/device/quests/keys.h"

#include "game/device/groups/rights.h"
#include "game/device/kinds.h"
#include "game/device/payload.h"
#include "game/rules/files/faults.h"
#include "game/rules/quest/check.h"
#include "game/rules/quest/fields/codec.h"
#include "game/rules/quest/withheld_key.h"
#include "proto/game/quest_log.pb.h"

namespace mythtrail::device {
namespace {

// The file's own name may give the answer away.
std::string stand_in_name(const sync::BlobId& blob) {
  return "/" + blob.hex();
}

// Its exact size would tell which of the question's pictures it is a copy of. read_edition_file undoes this.
Bytes padded(Bytes content) {
  constexpr std::size_t step = 512 << 10;
  content += '\1';
  content.resize((content.size() + step - 1) / step * step);
  return content;
}

std::set<std::string> file_names(const quest::Report& report) {
  std::set<std::string> names;
  for (const quest::Finding& use : report.files) names.insert(use.text);
  return names;
}

}  // namespace

void fold_quest_key(sync::Database& db, const sync::Change& change) {
  const auto piece = parsed<pb::QuestKey>(change.payload);
  if (!piece || piece->index() >= piece->count() || piece->count() > max_pieces) return;
  const auto author = sync::PlayerId::from(piece->author());
  const auto version = QuestVersion::from(piece->version());
  if (!author || !version || !may_publish_for(change, *author)) return;
  db.run(R"(INSERT INTO quest_keys VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT DO UPDATE
            SET (total, ord, part) = (?6, ?7, ?8) WHERE ?7 < ord)",
         change.space, *author, piece->quest(), *version, piece->index(), piece->count(), change.order,
         sync::Binary{piece->part()});
}

Result<Edition> edition_of(const sync::Replica& replica, const quest::Quest& quest,
                           const quest::Report& report, const quest::FileReader& read_file,
                           sync::Transaction& transaction, const sync::SpaceId& space) {
  quest::Quest shown = quest;
  const std::set<std::string> names = file_names(report);
  const bool may_hide_files = !names.empty() && !quest::withhold_key(shown).empty();
  const std::set<std::string> for_everybody = may_hide_files ? file_names(quest::check(shown)) : names;
  Edition edition{.quest = std::make_shared<const quest::Quest>(quest)};
  for (const std::string& name : names) {
    MT_ASSIGN(Bytes content, read_file(name));
    EditionFile& file = edition.files[name];
    if (!for_everybody.contains(name)) {
      // The key follows from the content and the player, so publishing the same file again changes nothing.
      file.key = sync::Key::from(replica.private_hash("withheld file/" + content).view());
      content = sync::seal_once(*file.key, padded(std::move(content)));
    }
    MT_ASSIGN(file.blob, transaction.add_blob(space, content));
  }
  return edition;
}

Bytes take_key(Edition& edition) {
  quest::Quest shown = *edition.quest;
  pb::QuestSecrets message;
  quest::encode(quest::withhold_key(shown), *message.mutable_questions());
  edition.quest = std::make_shared<const quest::Quest>(std::move(shown));
  for (const auto& [name, file] : std::exchange(edition.files, {})) {
    edition.files[file.key ? stand_in_name(file.blob) : name].blob = file.blob;
    if (!file.key) continue;
    pb::QuestSecrets::File& entry = *message.add_files();
    entry.set_name(name);
    entry.set_blob(file.blob.copy());
    entry.set_key(file.key->copy());
  }
  return message.SerializeAsString();
}

Result<> store_key(sync::Replica& replica, const QuestRef& ref, const QuestVersion& version, ByteView key,
                   KeyReaders readers) {
  pb::QuestKey piece;
  piece.set_author(ref.author.copy());
  piece.set_quest(ref.id);
  piece.set_version(version.copy());
  piece.set_count((key.size() + piece_bytes - 1) / piece_bytes);
  return replica.write([&](sync::Transaction& transaction) -> Result<> {
    MT_ASSIGN(const auto reader, further_reader(replica, ref.space, ref.author));
    for (std::uint32_t index = 0; index < piece.count(); ++index) {
      piece.set_index(index);
      piece.set_part(Bytes(key.substr(index * piece_bytes, piece_bytes)));
      const Bytes payload = piece.SerializeAsString();
      MT_TRY(readers == KeyReaders::everybody
                 ? transaction.append(ref.space, kind::quest_key, payload)
                 : transaction.append_confidential(ref.space, kind::quest_key, payload, reader));
    }
    return {};
  });
}

void load_key(sync::Database& db, const QuestRef& ref, const QuestVersion& version, Edition& edition) {
  if (!quest::lacks_key(*edition.quest)) return;
  const std::optional<Bytes> bytes = joined(db.query(R"(SELECT number, total, part FROM quest_keys
                         WHERE (space, author, quest, version) = (?, ?, ?, ?) ORDER BY number)",
                                                     ref.space, ref.author, ref.id, version));
  const auto message = bytes ? parsed<pb::QuestSecrets>(*bytes) : std::nullopt;
  if (!message) return;
  Result<std::vector<quest::Question>> key = quest::decode_questions(message->questions());
  quest::Quest whole = *edition.quest;
  if (!key || !quest::restore_key(whole, std::move(*key)) || !quest::check(whole).faults.empty()) return;
  edition.quest = std::make_shared<const quest::Quest>(std::move(whole));
  for (const pb::QuestSecrets::File& file : message->files()) {
    const auto blob = sync::BlobId::from(file.blob());
    if (!blob) continue;
    edition.files.erase(stand_in_name(*blob));
    edition.files[file.name()] = {*blob, sync::Key::from(file.key())};
  }
}

Result<> check_has_key(const quest::Quest& quest) {
  if (!quest::lacks_key(quest)) return {};
  return fail(
      ErrorCode::not_found,
      "The right answers of {} are not on this device. A leader gets them by syncing with the group's "
      "owner.",
      files::quoted(quest.title));
}

}  // namespace mythtrail::device
