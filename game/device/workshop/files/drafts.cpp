#include "game/device/workshop/files/drafts.h"

#include <algorithm>
#include <map>

#include "base/text.h"
#include "game/authoring/draft/quest_writer.h"
#include "game/authoring/draft/stations.h"
#include "game/authoring/metadata/pictures.h"
#include "game/device/workshop/files/quest_pack.h"
#include "game/device/workshop/files/saving.h"
#include "game/device/workshop/files/shareable.h"
#include "game/ports/clips.h"
#include "game/ports/clock.h"
#include "game/ports/folders.h"
#include "game/ports/sound_files.h"
#include "game/rules/files/document.h"
#include "game/rules/quest/check.h"
#include "sync/crypto/primitives.h"

namespace mythtrail::workshop {

using ports::Path;

namespace {

constexpr std::string_view draft_file_name = "quest.yaml";

Result<quest::Quest> read_draft(const ports::Files& files, const Path& folder) {
  MT_ASSIGN(const Bytes bytes, files.read(folder / draft_file_name, files::max_document_bytes));
  return quest::read_unfinished_quest(bytes, (folder / draft_file_name).string());
}

Result<std::string> text_that_opens_again(const quest::Quest& quest) {
  std::string text = draft::write_quest_file(quest);
  if (const auto read = quest::read_unfinished_quest(text, draft_file_name); !read)
    return fail(ErrorCode::limit, "That is more than one quest can hold. {}", read.error().message);
  return text;
}

constexpr std::size_t most_draft_bytes = std::size_t{1} << 30;

// The quest file comes last, since a folder without one is no draft.
Result<> fill_draft(const ports::WorkshopPorts& ports, const Path& folder, const quest::Quest& quest,
                    const quest::FileReader& files) {
  MT_ASSIGN(const std::string text, text_that_opens_again(quest));
  std::size_t bytes = 0;
  for (const quest::Finding& use : quest::check(quest).files) {
    std::string name = use.text;
    std::ranges::replace(name, '\\', '/');
    if (ports.files.kind_of(folder / name) != ports::FileKind::absent) continue;
    MT_ASSIGN(const Bytes content, files(use.text));
    bytes += content.size();
    if (bytes > most_draft_bytes) {
      return fail(ErrorCode::limit, "The quest's files come to more than {} MiB. Split it in two.",
                  most_draft_bytes >> 20);
    }
    MT_TRY(save_with_folders(ports, folder / name, content));
  }
  return save_with_folders(ports, folder / draft_file_name, text);
}

// A draft holds pictures and sounds as players get them, so that trying it out need not wait for them.
// One that cannot be made so stays as it is, for its author to replace. Publishing refuses it.
// So do those past the deadline, since a pack from anybody may have thousands that are made to be slow.
quest::FileReader tidying(const ports::WorkshopPorts& ports, quest::FileReader files,
                          const std::stop_token& stop) {
  const auto deadline = ports.clock.now() + std::chrono::minutes(2);
  return [&ports, files = std::move(files), stop, deadline](const std::string& name) -> Result<Bytes> {
    MT_ASSIGN(Bytes content, files(name));
    const bool is_late = ports.clock.now() > deadline && needs_converting(name, content);
    if (!is_late && (metadata::is_picture(content) || ports::is_sound(name)))
      content = without_metadata(ports.clip_files, name, content, stop).value_or(content);
    if (stop.stop_requested()) return fail(ErrorCode::refused, "The import was stopped.");
    return content;
  };
}

}  // namespace

Result<Draft> Draft::open(const ports::WorkshopPorts& ports, Path folder) {
  MT_ASSIGN(quest::Quest read, read_draft(ports.files, folder));
  return Draft(ports, std::move(folder), std::move(read));
}

Path Draft::file() const {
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
  MT_TRY(save_with_folders(*ports_, file(), text));
  saved_ = true;
  return {};
}

quest::FileReader Draft::beside() const {
  return [&clips = ports_->clip_files, files = files_in(*ports_, folder_)](const std::string& name) {
    return files(name).and_then([&](Bytes content) { return converted(clips, name, std::move(content)); });
  };
}

Draft::Preparer Draft::preparer() const {
  return [&clips = ports_->clip_files, files = files_in(*ports_, folder_),
          uses = quest::check(quest()).files](const std::stop_token& stop) -> quest::FileReader {
    std::map<std::string, Result<Bytes>> ready;
    for (const quest::Finding& use : uses) {
      if (stop.stop_requested() || ready.contains(use.text) || ports::is_clip(use.text)) continue;
      if (Result<Bytes> content = files(use.text); content && needs_converting(use.text, *content))
        ready.emplace(use.text, converted(clips, use.text, std::move(*content), stop));
    }
    return [files, ready = std::move(ready)](const std::string& name) {
      return ready.contains(name) ? ready.at(name) : files(name);
    };
  };
}

bool Draft::has_file(std::string name) const {
  return ports_->files.kind_of(folder_ / as_spelt_in(ports_->files, folder_, std::move(name))) ==
         ports::FileKind::file;
}

Draft::FileKeeper Draft::keeper() const {
  return [&ports = *ports_, folder = folder_](std::string_view title, std::string_view ending,
                                              ByteView content) -> Result<std::string> {
    const std::string name = fmt::format("{}-{}{}", draft::fresh_id(title, "file", {}),
                                         sync::hash({content}).hex().substr(0, 8), ending);
    MT_TRY(save_with_folders(ports, folder / name, content));
    return name;
  };
}

std::vector<std::string> Drafts::folder_names() const {
  std::vector<std::string> names;
  if (const auto entries = ports_.files.list(folder_, SIZE_MAX))
    std::ranges::transform(*entries, std::back_inserter(names), &ports::FolderEntry::name);
  return names;
}

std::vector<Drafts::Entry> Drafts::list() const {
  std::multimap<ports::Folders::Date, Path, std::greater<>> folders;
  for (const std::string& name : folder_names()) {
    if (const auto changed = ports_.folders.date_of(folder_ / name / draft_file_name))
      folders.emplace(*changed, folder_ / name);
  }
  std::vector<Entry> entries;
  entries.reserve(folders.size());
  for (const auto& [changed, folder] : folders) entries.push_back({folder, read_draft(ports_.files, folder)});
  return entries;
}

Result<Path> Drafts::add(const quest::Quest& quest, const quest::FileReader& files) const {
  const Path folder = folder_ / draft::fresh_id(quest.id, "quest", folder_names());
  const Result<> filled = fill_draft(ports_, folder, quest, files);
  if (filled) return folder;
  static_cast<void>(ports_.folders.erase(folder));
  return fail(filled.error());
}

Result<Path> Drafts::add_file(const Path& file, const std::stop_token& stop) const {
  if (const std::string ending = folded(file.extension().string()); ending == ".yaml" || ending == ".yml") {
    MT_ASSIGN(const QuestFolder folder, load_quest(ports_, file));
    return add(folder.file.quest, tidying(ports_, files_in(ports_, file.parent_path()), stop));
  }
  MT_ASSIGN(const imports::UnpackedQuest pack, read_quest_pack(ports_, file));
  return add(pack.file.quest, tidying(
                                  ports_, [&](const std::string& name) { return pack.read(name); }, stop));
}

Result<> Drafts::erase(const Entry& entry) const {
  return ports_.folders.erase(entry.folder);
}

}  // namespace mythtrail::workshop
