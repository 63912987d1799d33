#include "game/posix/quest_pack.h"

#include <unistd.h>

#include "game/posix/files.h"
#include "game/posix/quest_folder.h"
#include "game/rules/files/document.h"

namespace mythtrail::posix {
namespace {

Result<> write_archive(const imports::Archive& archive, const std::filesystem::path& folder) {
  for (const auto& [name, content] : archive) {
    const std::filesystem::path file = folder / name;
    std::error_code error;
    std::filesystem::create_directories(file.parent_path(), error);
    if (error) return file_failure("write", file.parent_path(), error.value());
    MT_TRY(write_file(file, content));
  }
  return {};
}

}  // namespace

Result<> export_quest(const std::filesystem::path& file, const std::filesystem::path& pack) {
  if (std::error_code missing; std::filesystem::equivalent(file, pack, missing))
    return fail(ErrorCode::refused, "{} is the quest file itself. Choose another name.", pack.string());
  MT_ASSIGN(const QuestFolder folder, load_quest(file));
  MT_ASSIGN(const Bytes yaml, read_file(file, files::max_document_bytes));
  MT_ASSIGN(const Bytes packed, imports::pack_quest(yaml, file.string(), folder.beside));
  return write_file(pack, packed);
}

Result<imports::UnpackedQuest> read_quest_pack(const std::filesystem::path& pack) {
  MT_ASSIGN(const Bytes bytes, read_file(pack, imports::max_pack_bytes));
  Result<imports::UnpackedQuest> quest = imports::unpack_quest(bytes);
  if (!quest) return fail(quest.error().code, "{}: {}", pack.string(), quest.error().message);
  return quest;
}

Result<std::filesystem::path> write_quest_folder(const imports::UnpackedQuest& quest,
                                                 const std::filesystem::path& folder) {
  std::error_code error;
  if (std::filesystem::exists(folder, error) && !std::filesystem::is_empty(folder, error))
    return fail(ErrorCode::refused, "{} is already there. Name a new folder.", folder.string());
  const std::filesystem::path target =
      std::filesystem::weakly_canonical(std::filesystem::absolute(folder / "", error), error) / "";
  if (error) return file_failure("write", folder, error.value());

  const std::filesystem::path draft = fmt::format("{}.{}.part", target.parent_path().string(), getpid());
  Result<> outcome = write_archive(quest.files, draft);
  if (outcome) std::filesystem::rename(draft, target.parent_path(), error);
  if (error) outcome = file_failure("write", folder, error.value());
  std::filesystem::remove_all(draft, error);
  return outcome.map([&] { return folder / quest.file_name; });
}

}  // namespace mythtrail::posix
