#include "client/screens/editor/graph_view.h"

namespace mythtrail::screens::editor {
namespace {

using Node = draft::Layout::Node;

constexpr paint::Size cell{204, 112};
constexpr paint::Size station_box{186, 58};
constexpr double gate_height = 28;
// Below this, a station would be too small for a finger, and the graph is dragged about instead.
constexpr double least_scale = 0.76;

void paint_arrow(paint::Canvas& canvas, const std::vector<Point>& through, paint::Color color, bool dashed) {
  constexpr double head = 11;
  paint::Path path;
  path.move_to(through.front());
  for (std::size_t i = 1; i < through.size(); ++i) {
    const Point to = through[i] - Point{0, i + 1 == through.size() ? head - 1 : 0};
    const Point bow{0, std::max(14.0, (to.y - through[i - 1].y) * 0.55)};
    path.curve_to(through[i - 1] + bow, to - bow, to);
  }
  canvas.stroke(path, color, 3, dashed ? 6 : 0);
  const Point tip = through.back();
  canvas.fill(paint::Path::polygon({tip, tip + Point{-7, -head}, tip + Point{7, -head}}), color);
}

bool has_gate(const quest::Station& station) {
  return station.after.parts.size() > 1;
}

}  // namespace

Rect GraphView::box_of(const Node& node) const {
  const Point middle{node.x * cell.w, (node.row - (layout_.rows - 1) / 2.0) * cell.h};
  const double height = node.kind == Node::Kind::group ? gate_height : station_box.h * scale_;
  return Rect::around(area_.centre() + pan_ + middle * scale_, {station_box.w * scale_, height});
}

void GraphView::aim(const ui::Frame& frame) {
  const bool first = !laid_out_;
  if (std::exchange(laid_out_, bench_.desk.revision()) != bench_.desk.revision())
    layout_ = draft::lay_out(bench_.quest());
  const paint::Size whole{std::max(1.0, layout_.width) * cell.w, std::max(1, layout_.rows) * cell.h};
  scale_ = std::clamp(std::min(area_.w / whole.w, area_.h / whole.h), least_scale, 1.0);
  const Point slack{std::max(0.0, (whole.w * scale_ - area_.w) / 2),
                    std::max(0.0, (whole.h * scale_ - area_.h) / 2)};
  if (first) pan_.y = slack.y;

  std::optional<std::size_t> wanted =
      std::exchange(bench_.reveal_due, false) ? bench_.desk.selected() : std::nullopt;
  for (std::size_t i = 0; i < bench_.quest().stations.size(); ++i) {
    if (frame.focused(fmt::format("node-{}", i + 1)) && std::exchange(focused_, i) != i) wanted = i;
  }
  if (wanted && !area_.inset(90, 40).contains(box_of(layout_.nodes[*wanted]).centre()))
    pan_ = pan_ + area_.centre() - box_of(layout_.nodes[*wanted]).centre();
  pan_ = {std::clamp(pan_.x, -slack.x, slack.x), std::clamp(pan_.y, -slack.y, slack.y)};
}

void GraphView::draw(ui::Frame& frame, Rect area) {
  ui::panel(frame, area, paint::Panel::parchment);
  area_ = area.inset(14);
  aim(frame);
  frame.target({.id = "graph",
                .area = area_,
                .on_tap_at = [this](Point) { bench_.show({}); },
                .on_drag = [this](const ui::Drag& drag) { pan_ = pan_ + drag.step; },
                .on_wheel = [this](const ui::Wheel& wheel) { pan_.y += 70 * wheel.notches; }});
  frame.clipped(area_, [&] {
    const Point pulled = pull_ ? pull_->at : Point();
    frame.picture(fmt::format("graph {} {} {} {} {} {} {}", bench_.app.stage.stack_changes(), *laid_out_,
                              pan_.x, pan_.y, bench_.desk.selected().value_or(-1), pulled.x, pulled.y),
                  area_, [&](paint::Canvas& canvas, Rect) {
                    canvas.transformed({-area_.x, -area_.y}, 0, 1, [&] { paint_arrows(canvas); });
                  });
    for (const Node& node : layout_.nodes) {
      if (node.kind == Node::Kind::station) draw_station(frame, node.station);
      if (node.kind == Node::Kind::group) draw_gate(frame, box_of(node).centre(), node.station, node.path);
    }
  });
  if (layout_.nodes.empty())
    frame.text(tr("Place some stations on the map first."), area_, look::centred(look::aside));
}

void GraphView::paint_arrows(paint::Canvas& canvas) const {
  for (const std::vector<std::size_t>& arrow : layout_.arrows) {
    const Node& head = layout_.nodes[arrow.back()];
    const quest::Station& station = bench_.quest().stations[head.station];
    std::vector<Point> through;
    for (const std::size_t node : arrow) {
      through.push_back(box_of(layout_.nodes[node]).at(0.5, 0));
      through.push_back(box_of(layout_.nodes[node]).at(0.5, 1));
    }
    through = {through.begin() + 1, through.end() - 1};
    if (head.kind == Node::Kind::station && has_gate(station)) through.back().y -= gate_height / 2;
    const bool lit = bench_.desk.selected() == head.station;
    paint_arrow(canvas, through, lit ? theme::amber.darker(0.15) : theme::wood, station.optional);
  }
  if (pull_)
    paint_arrow(canvas, {box_of(layout_.nodes[pull_->from]).at(0.5, 1), pull_->at}, theme::blue, true);
}

void GraphView::draw_station(ui::Frame& frame, std::size_t station) {
  const quest::Quest& quest = bench_.quest();
  const quest::Station& shown = quest.stations[station];
  const Rect box = box_of(layout_.nodes[station]);
  ui::Target target{.id = fmt::format("node-{}", station + 1), .area = box};
  target.on_tap = [this, station] { bench_.desk.select(station); };
  target.on_drag = [this, station](const ui::Drag& drag) { pull_ = {station, drag.at}; };
  target.on_drop = [this, station](const ui::Drag& drag) { drop(station, drag.at); };
  frame.target(std::move(target));
  if (!frame.in_view(box.inset(-gate_height))) return;

  const bool lit = bench_.desk.selected() == station || (pull_ && box.contains(pull_->at));
  const Sign sign = sign_of(shown);
  frame.picture(fmt::format("node {:x} {}", sign.color.code(), lit), box,
                [&](paint::Canvas& canvas, Rect own) {
                  if (lit) paint::gem(canvas, paint::Path::rounded(own.inset(-6), 20), own, theme::gold);
                  paint::gem(canvas, paint::Path::rounded(own, 14), own, sign.color.darker(0.15));
                });
  Rect inside = box.inset(8, 4);
  frame.symbol(sign.symbol, inside.cut_left(26, 4).centre(), 22 * scale_, theme::white);
  frame.text(fmt::format("{}. {}", station + 1, quest::title_of(shown)), inside,
             {.font = paint::Font::bold, .size = 19 * scale_, .color = theme::white, .shrink_to = 0.85});

  if (has_gate(shown)) draw_gate(frame, box.at(0.5, 0) - Point{0, 3}, station, {});
  if (std::ranges::count(quest.ring, shown.id) > 0)
    ui::emblem(frame, Rect::around(box.at(0.04, 0), 26), Symbol::refresh, theme::dusk);
  if (bench_.desk.has_fault(station))
    ui::badge(frame, Rect::around(box.at(0.97, 0), 24), paint::Badge::disc, theme::red, "!");
  const auto is_advice = [&](const Problem& each) {
    return !each.blocks && each.in_order && each.station == station;
  };
  if (std::ranges::any_of(bench_.desk.problems(), is_advice))
    ui::emblem(frame, Rect::around(box.at(0.97, 0), 28), Symbol::warning, theme::amber);
}

void GraphView::draw_gate(ui::Frame& frame, Point at, std::size_t station, const draft::PartPath& path) {
  const quest::Condition* group = &bench_.quest().stations[station].after;
  for (const std::size_t part : path) group = &group->parts[part];
  const bool all = group->kind == quest::Condition::Kind::all;
  const Rect pill = Rect::around(at, {62, gate_height - 4});
  ui::badge(frame, pill, paint::Badge::pill, all ? theme::dusk : theme::amber.darker(0.25),
            all ? tr("all") : tr("any"));
  frame.target({.id = "gate-" + part_name(station, path),
                .area = pill.inset(-4),
                .on_tap_at = [this, station, path](Point) {
                  bench_.edit([&](quest::Quest& next) { draft::flip_group(next, station, path); });
                }});
}

void GraphView::drop(std::size_t from, Point at) {
  pull_.reset();
  const quest::Quest& quest = bench_.quest();
  for (std::size_t to = 0; to < quest.stations.size(); ++to) {
    if (to == from || !area_.contains(at) || !box_of(layout_.nodes[to]).contains(at)) continue;
    if (draft::names(quest.stations[to].after, quest.stations[from].id)) {
      bench_.edit([&](quest::Quest& next) { draft::unlink(next, from, to); });
    } else if (draft::may_precede(quest, to)[from]) {
      bench_.edit([&](quest::Quest& next) { draft::link(next, from, to); });
    } else {
      return bench_.app.stage.toast(tr("Those two would wait for each other. Take an arrow away first."));
    }
    return bench_.desk.select(to);
  }
}

std::string part_name(std::size_t station, const draft::PartPath& path) {
  std::string name = std::to_string(station + 1);
  for (const std::size_t part : path) name += fmt::format("-{}", part + 1);
  return name;
}

}  // namespace mythtrail::screens::editor
