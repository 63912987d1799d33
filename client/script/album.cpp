#include "client/script/album.h"

#include "client/ui/proofreading.h"

namespace mythtrail::script {
namespace {

constexpr const char* texts_file = "texts.txt";
constexpr const char* misfits_file = "misfits.txt";

}  // namespace

Result<Album> Album::open(Host& host, const std::filesystem::path& folder) {
  MT_TRY(host.make_folder(folder));
  Album album(host, folder);
  for (const char* file : {texts_file, misfits_file}) {
    for (std::string& line : host.lines_of(folder / file)) album.lines_.insert(std::move(line));
  }
  return album;
}

Result<bool> Album::look(const ui::Scene& scene, Surface& surface, ui::Seconds real) {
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
  MT_TRY(host_->save(folder_ / (screen + ".jpg"), surface.screenshot()));
  return !posing_.empty();
}

Result<> Album::note(const char* file, const std::string& line) {
  return lines_.insert(line).second ? host_->append_line(folder_ / file, line) : Result<>();
}

}  // namespace mythtrail::script
