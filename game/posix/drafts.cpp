#include "game/posix/drafts.h"

#include <algorithm>
#include <map>

#include "game/authoring/draft/quest_writer.h"
#include "game/authoring/draft/stations.h"
#include "game/posix/files.h"
#include "game/posix/quest_folder.h"
#include "game/rules/files/document.h"
#include "game/rules/quest/check.h"
#include "sync/crypto/primitives.h"

namespace mythtrail::posix {
namespace {

constexpr std::string_view draft_file_name = "quest.yaml";

Result<quest::Quest> read_draft(const std::filesystem::path& folder) {
  MT_ASSIGN(const Bytes bytes, read_file(folder / draft_file_name, files::max_document_bytes));
  return quest::read_unfinished_quest(bytes, (folder / draft_file_name).string());
}

Result<std::string> text_that_opens_again(const quest::Quest& quest) {
  std::string text = draft::write_quest_file(quest);
  if (const auto read = quest::read_unfinished_quest(text, draft_file_name); !read)
    return fail(ErrorCode::limit, "That is more than one quest can hold. {}", read.error().message);
  return text;
}

Result<> write_with_folders(const std::filesystem::path& file, ByteView content) {
  std::error_code error;
  std::filesystem::create_directories(file.parent_path(), error);
  return error ? file_failure("write", file, error.value()) : write_file(file, content);
}

// The quest file comes last, since a folder without one is no draft.
Result<> fill_draft(const std::filesystem::path& folder, const quest::Quest& quest,
                    const quest::FileReader& files) {
  MT_ASSIGN(const std::string text, text_that_opens_again(quest));
  for (const quest::Finding& use : quest::check(quest).files) {
    std::string name = use.text;
    std::ranges::replace(name, '\\', '/');
    if (std::error_code absent; std::filesystem::exists(folder / name, absent)) continue;
    MT_ASSIGN(const Bytes content, files(use.text));
    MT_TRY(write_with_folders(folder / name, content));
  }
  return write_with_folders(folder / draft_file_name, text);
}

}  // namespace

Result<Draft> Draft::open(std::filesystem::path folder) {
  MT_ASSIGN(quest::Quest read, read_draft(folder));
  return Draft(std::move(folder), std::move(read));
}

std::filesystem::path Draft::file() const {
  return folder_ / draft_file_name;
}

Result<> Draft::change(quest::Quest next) {
  MT_TRY(text_that_opens_again(next));
  change_in_burst(std::move(next), {});
  return {};
}

void Draft::change_in_burst(quest::Quest next, std::string burst) {
  saved_ = saved_ && next == quest();
  history_.record(std::move(next), std::move(burst));
}

void Draft::undo() {
  history_.undo();
  saved_ = false;
}

void Draft::redo() {
  history_.redo();
  saved_ = false;
}

Result<> Draft::save() {
  if (saved_) return {};
  MT_ASSIGN(const std::string text, text_that_opens_again(quest()));
  MT_TRY(write_with_folders(file(), text));
  saved_ = true;
  return {};
}

quest::FileReader Draft::beside() const {
  return files_in(folder_);
}

bool Draft::has_file(std::string name) const {
  std::ranges::replace(name, '\\', '/');
  std::error_code absent;
  return std::filesystem::is_regular_file(folder_ / name, absent);
}

Draft::FileKeeper Draft::keeper() const {
  return [folder = folder_](std::string_view title, std::string_view ending,
                            ByteView content) -> Result<std::string> {
    const std::string name = fmt::format("{}-{}{}", draft::fresh_id(title, "file", {}),
                                         sync::hash({content}).hex().substr(0, 8), ending);
    MT_TRY(write_with_folders(folder / name, content));
    return name;
  };
}

std::vector<Drafts::Entry> Drafts::list() const {
  std::multimap<std::filesystem::file_time_type, std::filesystem::path, std::greater<>> folders;
  std::error_code error;
  for (std::filesystem::directory_iterator at(folder_, error), end; at != end; at.increment(error)) {
    std::error_code absent;
    const auto changed = std::filesystem::last_write_time(at->path() / draft_file_name, absent);
    if (!absent) folders.emplace(changed, at->path());
  }
  std::vector<Entry> entries;
  entries.reserve(folders.size());
  for (const auto& [changed, folder] : folders) entries.push_back({folder, read_draft(folder)});
  return entries;
}

Result<std::filesystem::path> Drafts::add(const quest::Quest& quest, const quest::FileReader& files) const {
  std::vector<std::string> taken;
  std::error_code error;
  for (std::filesystem::directory_iterator at(folder_, error), end; at != end; at.increment(error))
    taken.push_back(at->path().filename());
  const std::filesystem::path folder = folder_ / draft::fresh_id(quest.id, "quest", taken);
  const Result<> filled = fill_draft(folder, quest, files);
  if (filled) return folder;
  std::filesystem::remove_all(folder, error);
  return fail(filled.error());
}

Result<> Drafts::erase(const Entry& entry) {
  std::error_code error;
  std::filesystem::remove_all(entry.folder, error);
  if (error) return file_failure("write", entry.folder, error.value());
  return {};
}

}  // namespace mythtrail::posix
