// The ready-made flows, and what the selected station waits for. All that the graph does by dragging can be
// done here by keyboard.
#include "client/screens/teach/editor/graph_view.h"
#include "client/screens/teach/editor/parts.h"

namespace mythtrail::screens::editor {
namespace {

void draw_flows(EditorContext& context, ui::Frame& frame, Rect& column) {
  using draft::Flow;
  const std::array<ListButton, 3> flows{{
      {"flow-fixed", Symbol::sink, tr("Fixed order"), tr("One after another, as in the list")},
      {"flow-free", Symbol::signs, tr("Free order"), tr("Start, all the others, then the last")},
      {"flow-ring", Symbol::refresh, tr("Ring"), tr("Each team enters at a different place")},
  }};
  const std::optional<Flow> current = draft::flow_of(context.quest());
  frame.paragraph(tr("Ready-made"), column, look::sized(look::heading, 26), row_gap);
  for (const Flow flow : {Flow::fixed, Flow::free, Flow::ring}) {
    ListButton look = flows.at(static_cast<std::size_t>(flow));
    look.enabled = flow == Flow::fixed || context.quest().stations.size() > 2;
    if (flow == current) std::tie(look.symbol, look.color) = std::pair(Symbol::check, theme::green);
    list_button(frame, column.cut_top(list_button_height, row_gap), look, [&context, flow] {
      context.edit([&](quest::Quest& next) { draft::apply_flow(next, flow); });
    });
  }
  column.cut_top(8);
  frame.paragraph(current ? tr("Or your own") : tr("This order is your own"), column,
                  look::sized(look::heading, 26), 6);
  frame.paragraph(
      tr("Drag from one station to another to draw an arrow, and again to take it away. Tap a station "
         "to see what it waits for.\nA station with no arrow out of it ends the quest."),
      column, look::sized(look::body, 20));
}

void choose_predecessor(EditorContext& context, const draft::PartPath& path) {
  const std::size_t to = *context.model.selected();
  const std::vector<bool> may = draft::may_precede(context.quest(), to);
  std::vector<std::size_t> stations;
  std::vector<ListButton> options;
  for (std::size_t from = 0; from < may.size(); ++from) {
    if (may[from]) options.push_back(station_button(context, stations.emplace_back(from)));
  }
  if (options.empty()) return context.app.stage.toast(tr("Every other station comes after this one."));
  choose(context.app.stage, tr("It comes after…"), options,
         [&context, to, path, stations](std::size_t picked) {
           context.edit([&](quest::Quest& next) { draft::link(next, stations[picked], to, path); });
         });
}

void draw_part(EditorContext& context, ui::Frame& frame, Rect& column, const quest::Condition& part,
               draft::PartPath path) {
  constexpr double indent = 18;
  constexpr std::size_t deepest_indent = 5;
  const std::size_t station = *context.model.selected();
  const std::string name = part_name(station, path);
  const bool is_station = part.kind == quest::Condition::Kind::station;

  Rect row = next_row(column);
  row.cut_left(indent * std::min(path.size(), deepest_indent));
  const Rect buttons = row.cut_right(96, 8);
  if (is_station) {
    const quest::Station* named = context.quest().station(part.station);
    ui::panel(frame, row, paint::Panel::paper);
    frame.text(named != nullptr ? station_button(context, named - context.quest().stations.data()).label
                                : part.station,
               row.inset(12, 4), look::sized(look::name, 20));
  } else {
    const bool all = part.kind == quest::Condition::Kind::all;
    ui::button(frame, row,
               {"flip-" + name, all ? tr("All of these") : tr("Any of these"), Symbol::refresh, Tone::navy},
               [&context, station, path] {
                 context.edit([&](quest::Quest& next) { draft::flip_group(next, station, path); });
               });
  }
  round_button(frame, buttons.column(0, 2, 8), "link-" + name, Symbol::plus,
               [&context, path] { choose_predecessor(context, path); });
  round_button(frame, buttons.column(1, 2, 8), "unlink-" + name, Symbol::close, [&context, station, path] {
    context.edit([&](quest::Quest& next) { draft::remove_part(next, station, path); });
  });

  path.push_back(0);
  for (const quest::Condition& inner : part.parts) {
    draw_part(context, frame, column, inner, path);
    ++path.back();
  }
}

}  // namespace

void draw_order_panel(EditorContext& context, ui::Frame& frame, Rect& column) {
  const quest::Station* station = context.model.station();
  if (station == nullptr) return draw_flows(context, frame, column);

  Rect heading = next_row(column);
  round_button(frame, heading.cut_left(46, 12), "all-stations", Symbol::list,
               [&context] { context.show({}); });
  frame.text(station_button(context, *context.model.selected()).label, heading,
             look::sized(look::heading, 26));
  for (const Problem& problem : context.model.problems()) {
    if (problem.station == context.model.selected() && problem.in_order)
      frame.paragraph(problem.text, column, problem.blocks ? look::fault : look::aside, row_gap);
  }
  if (station->after == quest::Condition()) {
    frame.paragraph(tr("It waits for nothing, so the quest starts here."), column, look::body, row_gap);
    ui::button(frame, next_row(column),
               {"link-" + part_name(*context.model.selected(), {}), tr("Let it come after…"), Symbol::plus,
                Tone::navy},
               [&context] { choose_predecessor(context, {}); });
    return;
  }
  caption(frame, column, tr("It opens after"));
  draw_part(context, frame, column, station->after, {});
  frame.paragraph(tr("Plus adds a station to a group, or makes a group of a station and another."), column,
                  look::aside);
}

}  // namespace mythtrail::screens::editor
