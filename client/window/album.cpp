#include "client/window/album.h"

#include <fstream>

#include "client/ui/proofreading.h"

namespace mythtrail::window {
namespace {

constexpr const char* texts_file = "texts.txt";
constexpr const char* misfits_file = "misfits.txt";

}  // namespace

Result<Album> Album::open(const std::filesystem::path& folder) {
  std::error_code fault;
  create_directories(folder, fault);
  if (fault) return fail(ErrorCode::io, "Cannot make the folder {}: {}.", folder.string(), fault.message());
  Album album;
  album.folder_ = folder;
  for (const char* file : {texts_file, misfits_file}) {
    std::ifstream earlier(folder / file);
    for (std::string line; std::getline(earlier, line);) album.lines_.insert(line);
  }
  return album;
}

Result<bool> Album::look(const ui::Scene& scene, Window& window, ui::Seconds real) {
  constexpr ui::Seconds posing_time = 0.5;
  const std::string screen = name_of(scene);
  const auto note_text = [&](const std::string& text) {
    return text.empty() ? Result<>() : note(texts_file, fmt::format("{}\t{}", screen, ui::on_one_line(text)));
  };
  for (const std::string& words : scene.words) MT_TRY(note_text(words));
  for (const paint::Written& written : scene.written) MT_TRY(note_text(written.text));
  for (const std::string& misfit : misfits_in(scene)) MT_TRY(note(misfits_file, misfit));

  // A picture at once, in case the screen goes by itself, and a better one in its place if it stays.
  if (pictured_.insert(screen).second) {
    posing_ = screen;
    posing_since_ = real;
  } else if (screen != posing_ || real < posing_since_ + posing_time) {
    return screen == posing_;
  } else {
    posing_.clear();
  }
  MT_TRY(window.screenshot().save(folder_ / (screen + ".jpg")));
  return !posing_.empty();
}

Result<> Album::note(const char* file, const std::string& line) {
  if (!lines_.insert(line).second || std::ofstream(folder_ / file, std::ios::app) << line << std::endl)
    return {};
  return fail(ErrorCode::io, "Cannot write {}. Check that its folder exists and has room.",
              (folder_ / file).string());
}

}  // namespace mythtrail::window
