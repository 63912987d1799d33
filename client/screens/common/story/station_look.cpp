#include "client/screens/common/story/station_look.h"

#include "client/paint/art.h"

namespace mythtrail::screens {
namespace {

struct StationLook {
  Sign sign;
  std::string_view picture;
};
// In the order of quest::Task, but for its last: each side game has a look of its own.
constexpr std::array<StationLook, std::variant_size_v<quest::Task> - 1> station_looks{{
    {{Symbol::book, theme::blue}, "apprentice"},
    {{Symbol::question, theme::violet}, "wizard"},
    {{Symbol::search, theme::green}, "elf-ranger"},
    {{Symbol::swords, theme::red}, "troll"},
    {{Symbol::smile, theme::blue.mixed(theme::green, 0.5)}, "gryphon"},
}};

StationLook look_of(const Features& features, const quest::Task& task) {
  const auto* game = std::get_if<quest::Game>(&task);
  if (game == nullptr) return station_looks.at(task.index());
  const SideGame side = features.side_game(game->name);
  return {{side.symbol, paint::art_color(side.picture)}, side.picture};
}

}  // namespace

std::string picture_of(const quest::Quest& quest) {
  return quest.picture.empty() ? "map" : quest.picture;
}

std::string picture_of(const Features& features, const quest::Station& station) {
  if (!station.picture.empty()) return station.picture;
  const auto* fight = std::get_if<quest::Fight>(&station.task);
  if (fight != nullptr && !fight->picture.empty()) return fight->picture;
  return std::string(look_of(features, station.task).picture);
}

Sign sign_of(const Features& features, const quest::Station& station) {
  if (station.optional) return {Symbol::star, theme::amber};
  return look_of(features, station.task).sign;
}

void difficulty_stars(ui::Frame& frame, Rect area, quest::Difficulty difficulty) {
  const int stars = static_cast<int>(difficulty);
  frame.picture(fmt::format("difficulty {}", stars), area, [stars](paint::Canvas& canvas, Rect own) {
    paint::gem(canvas, paint::Path::pill(own), own, theme::dusk);
    for (int star = 0; star < 3; ++star) {
      const auto outline =
          paint::Path::star(own.inset(8, 0).column(star, 3).centre(), 5, own.h * 0.36, own.h * 0.17);
      star < stars ? canvas.fill(outline, theme::gold.lighter(0.2))
                   : canvas.stroke(outline, theme::mist.alpha(0.7), 1.2);
    }
  });
}

}  // namespace mythtrail::screens
