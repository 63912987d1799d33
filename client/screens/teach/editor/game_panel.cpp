// A side game's settings, from its row in game/rules/quest/side_games.h.
#include "client/screens/side/geogame/screens.h"
#include "client/screens/teach/editor/parts.h"
#include "game/authoring/draft/stations.h"
#include "game/rules/quest/side_games.h"

namespace mythtrail::screens::editor {
namespace {

// An option that is not listed goes by its key.
std::string option_label(const std::string& key) {
  const std::map<std::string_view, std::string> labels{
      {"bomb", tr("Bomb instead of ball")},  {"minutes", tr("Minutes to play")},
      {"percent", tr("Percent right")},      {"rounds", tr("Rounds")},
      {"seconds", tr("Seconds in the air")}, {"sums", tr("A sum at each spot")},
      {"sync", tr("Seconds at a spot")},
  };
  const auto found = labels.find(key);
  return found != labels.end() ? found->second : quest::title_of({.id = key});
}

void edit_game(EditorContext& context, const std::function<void(quest::GameTask&)>& change) {
  context.edit_station([&](quest::Station& next) { change(std::get<quest::GameTask>(next.task)); });
}

void draw_game_option(EditorContext& context, ui::Frame& frame, Rect row, const side::Option& option,
                      int value) {
  const std::string key(option.key);
  const std::string id = "option-" + key;
  const auto set = [&context, key](int to) {
    edit_game(context, [&](quest::GameTask& next) { draft::set_option(next, key, to); });
  };
  if (option.least == 0 && option.most == 1)
    return ui::toggle(frame, row, id, option_label(key), value == 1, theme::ink,
                      [set, value] { set(1 - value); });
  if (key == "level" && option.least == 1 && option.most == 3) {
    return difficulty_chips(frame, row, id, static_cast<quest::Difficulty>(value),
                            [set](quest::Difficulty level) { set(static_cast<int>(level)); });
  }
  const int stride = option.most - option.least >= 50 ? 5 : 1;
  stepper(frame, row, id, option_label(key),
          value == 0 && option.usual == 0 ? tr("Auto") : std::to_string(value),
          [set, value, stride](int by) { set(value + by * stride); });
}

void place_spots(EditorContext& context) {
  const quest::Station& station = *context.model.station();
  const auto& game = std::get<quest::GameTask>(station.task);
  SpotPlan plan{.game = game.name,
                .start = context.model.locate(station.at),
                .sync_seconds = game.option("sync"),
                .ground = [&context](ui::Frame& frame, const Camera& view, Point middle) {
                  context.draw_ground(frame, view, middle);
                }};
  for (const quest::Place& spot : game.spots) plan.spots.push_back(context.model.locate(spot));
  context.app.stage.push(spots_screen(context.app, std::move(plan), [&context](const SpotPlan& placed) {
    edit_game(context, [&](quest::GameTask& next) {
      next.spots.clear();
      for (const geo::Point spot : placed.spots) next.spots.push_back(context.model.place(spot));
      draft::set_option(next, "sync", placed.sync_seconds);
    });
  }));
}

}  // namespace

void draw_game(EditorContext& context, ui::Frame& frame, Rect& column, const quest::GameTask& game) {
  const side::GameType& type = *side::find_game_type(game.name);
  if (type.spots > 0) {
    list_button(frame, column.cut_top(list_button_height, row_gap),
                {"place-spots", Symbol::marker, tr("Lay out its {} spots", type.spots),
                 tr("And see whether the game is fair"), theme::green},
                [&context] { place_spots(context); });
  }
  for (const side::Option& option : type.options)
    draw_game_option(context, frame, next_row(column), option, game.option(option.key));
}

}  // namespace mythtrail::screens::editor
