// Sugiyama's method: rows by longest path, a bend wherever an arrow passes a row, and each row sorted by the
// mean place of its neighbours.
#include "game/authoring/draft/layout.h"

#include <algorithm>
#include <map>

namespace mythtrail::draft {
namespace {

using NodeKind = Layout::Node::Kind;

double width_of(const Layout::Node& node) {
  return node.kind == NodeKind::station ? 1 : node.kind == NodeKind::group ? 0.55 : 0.25;
}

class Arranger {
 public:
  explicit Arranger(const quest::Quest& quest) {
    for (std::size_t i = 0; i < quest.stations.size(); ++i) {
      index_.emplace(quest.stations[i].id, i);
      layout_.nodes.push_back({.station = i});
    }
    for (std::size_t i = 0; i < quest.stations.size(); ++i) connect(quest.stations[i].after, i, {});
  }

  Layout arrange() && {
    constexpr int sweeps = 4;
    note_neighbours();
    seen_.resize(layout_.nodes.size());
    for (std::size_t node = 0; node < layout_.nodes.size(); ++node)
      layout_.rows = std::max(layout_.rows, row_of(node) + 1);
    add_bends();
    note_neighbours();

    std::vector<std::vector<std::size_t>> rows(layout_.rows);
    for (std::size_t node = 0; node < layout_.nodes.size(); ++node)
      rows[layout_.nodes[node].row].push_back(node);
    for (const auto& row : rows) spread(row);
    for (int sweep = 0; sweep < sweeps; ++sweep) {
      std::for_each(rows.rbegin(), rows.rend(), [&](auto& row) { sort_by(row, below_); });
      std::for_each(rows.begin(), rows.end(), [&](auto& row) { sort_by(row, above_); });
    }
    return std::move(layout_);
  }

 private:
  using Neighbours = std::vector<std::vector<std::size_t>>;

  void connect(const quest::Condition& condition, std::size_t head, PartPath path) {
    if (condition.kind == quest::Condition::Kind::station) {
      if (const auto tail = index_.find(condition.station); tail != index_.end())
        layout_.arrows.push_back({tail->second, head});
      return;
    }
    if (!path.empty()) {
      layout_.nodes.push_back({NodeKind::group, layout_.nodes[head].station, path});
      layout_.arrows.push_back({layout_.nodes.size() - 1, head});
      head = layout_.nodes.size() - 1;
    }
    path.push_back(0);
    for (const quest::Condition& part : condition.parts) {
      connect(part, head, path);
      ++path.back();
    }
  }

  void note_neighbours() {
    above_ = below_ = Neighbours(layout_.nodes.size());
    for (const auto& arrow : layout_.arrows) {
      for (std::size_t i = 1; i < arrow.size(); ++i) {
        above_[arrow[i]].push_back(arrow[i - 1]);
        below_[arrow[i - 1]].push_back(arrow[i]);
      }
    }
  }

  int row_of(std::size_t node) {
    if (seen_[node]) return layout_.nodes[node].row;
    seen_[node] = true;
    int row = 0;
    for (const std::size_t before : above_[node]) row = std::max(row, row_of(before) + 1);
    return layout_.nodes[node].row = row;
  }

  // Past the limit, arrows run straight through whatever is in their way.
  void add_bends() {
    constexpr std::size_t max_nodes = 20'000;
    for (auto& arrow : layout_.arrows) {
      const Layout::Node head = layout_.nodes[arrow.back()];
      for (int row = layout_.nodes[arrow.front()].row + 1; row < head.row && layout_.nodes.size() < max_nodes;
           ++row) {
        arrow.insert(arrow.end() - 1, layout_.nodes.size());
        layout_.nodes.push_back({.kind = NodeKind::bend, .station = head.station, .row = row});
      }
    }
  }

  void sort_by(std::vector<std::size_t>& row, const Neighbours& neighbours) {
    for (const std::size_t node : row) {
      double sum = 0;
      for (const std::size_t other : neighbours[node]) sum += layout_.nodes[other].x;
      if (!neighbours[node].empty()) layout_.nodes[node].x = sum / neighbours[node].size();
    }
    std::ranges::stable_sort(row, {}, [&](std::size_t node) { return layout_.nodes[node].x; });
    spread(row);
  }

  void spread(const std::vector<std::size_t>& row) {
    double width = 0;
    for (const std::size_t node : row) width += width_of(layout_.nodes[node]);
    layout_.width = std::max(layout_.width, width);
    double left = -width / 2;
    for (const std::size_t node : row) {
      layout_.nodes[node].x = left + width_of(layout_.nodes[node]) / 2;
      left += width_of(layout_.nodes[node]);
    }
  }

  std::map<std::string_view, std::size_t> index_;
  Layout layout_;
  Neighbours above_;
  Neighbours below_;
  std::vector<bool> seen_;
};

}  // namespace

Layout lay_out(const quest::Quest& quest) {
  return Arranger(quest).arrange();
}

}  // namespace mythtrail::draft
