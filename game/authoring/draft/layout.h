// Where to draw a quest's graph: in rows, with every arrow pointing down and few of them crossing.
#pragma once

#include "game/authoring/draft/links.h"

namespace mythtrail::draft {

struct Layout {
  struct Node {
    enum class Kind : std::uint8_t {
      station,
      group,  // An `all` or `any` inside another. The outermost is part of its station.
      bend,   // Keeps room for an arrow that passes through a row.
    };

    Kind kind = Kind::station;
    std::size_t station = 0;  // Itself, or the one that it leads to.
    PartPath path;            // Of a group.
    int row = 0;
    double x = 0;  // Of its middle, in widths of a station from the middle of the drawing.
  };

  std::vector<Node> nodes;                       // The stations first, in the quest's order.
  std::vector<std::vector<std::size_t>> arrows;  // The nodes that each passes, from tail to head.
  int rows = 0;
  double width = 0;
};

// Takes any draft. In a cycle, one arrow has to point up.
[[nodiscard]] Layout lay_out(const quest::Quest& quest);

}  // namespace mythtrail::draft
