#include "client/screens/common/map/ground.h"

#include "client/screens/common/look.h"
#include "client/screens/common/map/grid.h"
#include "game/ports/languages.h"
#include "game/rules/map/town.h"

namespace mythtrail::screens {
namespace {

constexpr double worn_edge_width = 36;
constexpr double town_horizon_metres = 3000;

constexpr paint::TextStyle map_note_style{
    .font = paint::Font::bold, .size = 14, .align = paint::Align::centre};

paint::Size map_note_size(ui::Frame& frame, const std::string& note) {
  const paint::Size words = frame.text_size(note, map_note_style, frame.safe().w - 48);
  return {words.w + 20, words.h + 4};
}

void paint_worn_edge(paint::Canvas& canvas, Rect area) {
  const auto outline = paint::Path::rectangle(area);
  for (int width = 24; width <= 2 * worn_edge_width; width += 6)
    canvas.stroke(outline, theme::wood.alpha(0.035), width);
  canvas.stroke(paint::Path::rounded(area, 22), theme::ink, 19);
  canvas.stroke(outline, theme::wood, 13);
  canvas.stroke(paint::Path::rounded(area, 22), theme::wood, 13);
  canvas.stroke(paint::Path::rounded(area.inset(7), 15), theme::gold, 2.5);
}

// In four strips, since blending its empty middle would cost as much as the whole map.
void draw_worn_edge(ui::Frame& frame) {
  const double width = std::ceil(worn_edge_width * frame.scale()) / frame.scale();
  Rect inside = frame.bounds();
  for (const Rect strip :
       {inside.cut_top(width), inside.cut_bottom(width), inside.cut_left(width), inside.cut_right(width)})
    frame.clipped(strip, [&] { frame.picture("worn edge", frame.bounds(), paint_worn_edge); });
}

}  // namespace

void Ground::refresh() {
  if (std::exchange(town_language_, app_.ports.languages.chosen()) != app_.ports.languages.chosen())
    town_.reset();

  const device::QuestRef* ref = nullptr;
  std::string name;
  std::uint32_t attempt = 0;
  if (const auto& run = model_.run())
    std::tie(ref, name, attempt) = std::tuple(&run->ref, run->quest->map, run->attempt);
  double nearest = std::numeric_limits<double>::max();
  for (const device::QuestListing& offer : model_.offers()) {
    if (!offer.start || offer.quest->map.empty()) continue;
    const double metres = geo::metres_between(model_.player().at, *offer.start);
    if (metres < nearest) std::tie(ref, name, nearest) = std::tuple(&offer.ref, offer.quest->map, metres);
  }

  const std::string wanted = name.empty() ? "" : fmt::format("{} {} {}", ref->key(), attempt, name);
  const bool awaited = fault_ && fault_->code == ErrorCode::not_found;
  if (std::exchange(opened_, wanted) == wanted && !awaited) return;
  quest_map_.reset();
  fault_.reset();
  if (name.empty()) return;
  auto opened = device::Quests(app_.device).file(*ref, name).and_then(map::Map::open);
  if (!opened) return give_up(opened.error());
  quest_map_ = std::make_unique<atlas::MapLayer>(std::move(*opened), app_.stage.jobs());
}

void Ground::give_up(const Error& why) {
  fault_ = why;
  quest_map_.reset();
  if (why.code != ErrorCode::not_found) app_.stage.toast(why.message);
}

void Ground::draw(ui::Frame& frame, const Camera& camera, const Camera& aim, Point middle) {
  const atlas::Viewpoint view{camera.middle(), middle, camera.up(), camera.points_in(1), aim.points_in(1)};
  atlas::MapLayer* layer = quest_map_ && quest_map_->in_sight(frame, view) ? quest_map_.get() : nullptr;
  if (layer == nullptr && spare_ && spare_->in_sight(frame, view)) layer = spare_.get();
  const bool at_home =
      model_.player().source == geo::Source::hand && (!model_.run() || model_.run()->quest->anywhere);
  if (layer == nullptr && at_home &&
      geo::metres_between(camera.middle(), first_position) < town_horizon_metres) {
    if (!town_)
      town_ = std::make_unique<atlas::MapLayer>(
          map::pack(map::invented_town(first_position)).and_then(map::Map::open).value(), app_.stage.jobs());
    layer = town_.get();
  }

  note_ = layer != nullptr ? translated(layer->map().credit()) : "";
  if (const Result<> drawn = layer != nullptr ? layer->draw(frame, view) : Result<>(); !drawn) {
    give_up(drawn.error());
    layer = nullptr;
  }
  if (layer == nullptr) draw_grid(frame, camera, middle);
  if (layer == nullptr && fault_) {
    note_ = fault_->code == ErrorCode::not_found
                ? tr("The map comes with the next sync. You can play without it.")
                : tr("This quest's map cannot be shown. You can play without it.");
  }
  draw_worn_edge(frame);
}

double Ground::note_height(ui::Frame& frame) const {
  return note_.empty() ? 0 : map_note_size(frame, note_).h + 3;
}

void Ground::draw_note(ui::Frame& frame) const {
  if (note_.empty()) return;
  const paint::Size size = map_note_size(frame, note_);
  const Rect slip = frame.safe().inset(frame.pick(26, 14), 3).cut_bottom(size.h).cut_right(size.w);
  frame.picture("note slip", slip, [](paint::Canvas& canvas, Rect area) {
    canvas.fill(paint::Path::rounded(area, 10), theme::parchment);
    canvas.stroke(paint::Path::rounded(area, 10), theme::wood, 1.5);
  });
  frame.text(note_, slip.inset(9, 0), map_note_style);
}

}  // namespace mythtrail::screens
