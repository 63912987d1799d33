#include "game/device/workshop/files/draft_files.h"

#include "game/authoring/metadata/pictures.h"
#include "game/device/workshop/files/shareable.h"
#include "game/rules/map/map.h"

namespace mythtrail::workshop {

using ports::Path;

namespace {

constexpr std::size_t max_media_bytes = std::size_t{256} << 20;

std::string title_without_digits(const Path& file) {
  std::string title = file.stem();
  std::erase_if(title, [](char letter) { return letter >= '0' && letter <= '9'; });
  return title;
}

Result<std::string> keep_photo(const ports::WorkshopPorts& ports, std::string_view title, Bytes content,
                               const PhotoKeeper& keep, const std::stop_token& stop) {
  MT_ASSIGN(const Bytes photo,
            converted(ports.clip_files, "", std::move(content), stop).and_then(metadata::strip_picture));
  return keep(title, photo);
}

void rename_picture(std::string& markdown, const std::string& from, const std::string& to) {
  const std::string old_link = "](" + from + ")";
  for (std::size_t at = markdown.find(old_link); at != std::string::npos;
       at = markdown.find(old_link, at + 1))
    markdown.replace(at + 2, from.size(), to);
}

}  // namespace

Result<std::string> bring_photo(const ports::WorkshopPorts& ports, const Path& file, const PhotoKeeper& keep,
                                const std::stop_token& stop) {
  MT_ASSIGN(Bytes content, ports.files.read(file, max_media_bytes));
  return keep_photo(ports, title_without_digits(file), std::move(content), keep, stop);
}

Result<std::string> bring_sound(const ports::WorkshopPorts& ports, const Path& file,
                                const Draft::FileKeeper& keep, const std::stop_token& stop) {
  MT_ASSIGN(const Bytes content, ports.files.read(file, max_media_bytes));
  MT_ASSIGN(const Bytes sound, ports.clip_files.convert_sound(content, stop));
  // A phone may name a recording after the street where it was made.
  return keep("sound", ".mp3", sound);
}

Result<std::string> bring_clip(const ports::WorkshopPorts& ports, const Path& file,
                               const Draft::FileKeeper& keep, const std::stop_token& stop) {
  MT_ASSIGN(Bytes content, ports.files.read(file, max_media_bytes));
  MT_TRY(ports.clip_files.check(content, stop));
  MT_ASSIGN(const Bytes clip, without_metadata(ports.clip_files, file.filename(), std::move(content), stop));
  return keep(title_without_digits(file), file.extension().string(), clip);
}

Result<std::string> bring_map(const ports::WorkshopPorts& ports, const Path& file,
                              const Draft::FileKeeper& keep) {
  MT_ASSIGN(const Bytes content, ports.files.read(file, map::max_map_bytes));
  MT_TRY(map::Map::open(content));
  return keep(file.stem().string(), ".map", content);
}

Result<imports::Bank> bring_questions(const ports::WorkshopPorts& ports, ByteView bytes,
                                      std::string_view file_name, const imports::TableChoice& table,
                                      const PhotoKeeper& keep, std::string_view language,
                                      const std::stop_token& stop) {
  MT_ASSIGN(imports::Bank bank,
            imports::read_questions(bytes, file_name, imports::Pictures::bring, language, table));
  for (const auto& [name, content] : std::exchange(bank.pictures, {})) {
    if (stop.stop_requested()) return fail(ErrorCode::refused, "The import was stopped.");
    const Result<std::string> kept = keep_photo(ports, Path(name).stem().string(), content, keep, stop);
    for (imports::BankQuestion& each : bank.questions) {
      for (std::string* text : {&each.question.ask, &each.question.hint, &each.question.explain}) {
        if (kept) rename_picture(*text, name, *kept);
        if (!kept && text->find("](" + name + ")") != std::string::npos)
          bank.notes.push_back({each.line, name + ": " + kept.error().message});
      }
    }
  }
  return bank;
}

}  // namespace mythtrail::workshop
