// The order of the stations as a graph, in which arrows are drawn by dragging from one station to another.
#pragma once

#include "client/screens/teach/editor/editor_context.h"
#include "game/authoring/draft/layout.h"

namespace mythtrail::screens::editor {

class GraphView {
 public:
  explicit GraphView(EditorContext& context) : context_(context) {}

  void draw(ui::Frame& frame, Rect area);

 private:
  struct Pull {
    std::size_t from = 0;
    Point at;
  };

  void aim(const ui::Frame& frame);
  [[nodiscard]] Rect box_of(const draft::Layout::Node& node) const;
  void paint_arrows(paint::Canvas& canvas) const;
  void draw_edges(ui::Frame& frame);
  void draw_station(ui::Frame& frame, std::size_t station);
  void draw_gate(ui::Frame& frame, Point at, std::size_t station, const draft::PartPath& path);
  void drop(std::size_t from, Point at);

  EditorContext& context_;
  std::optional<std::uint64_t> laid_out_;  // For which revision.
  draft::Layout layout_;
  Rect area_;
  paint::Size cell_;
  Point pan_;
  Point slack_;  // How far it can be panned each way.
  std::optional<Pull> pull_;
  std::optional<std::size_t> focused_;
};

// For ids: "4-2" is the second part of what the fourth station waits for.
std::string part_name(std::size_t station, const draft::PartPath& path);

}  // namespace mythtrail::screens::editor
