#include "client/screens/teach/editor/parts.h"

namespace mythtrail::screens::editor {
namespace {

void go_to_problem(EditorContext& context, const Problem& problem) {
  using Tab = EditorContext::Tab;
  const bool on_map = problem.station || context.quest().stations.empty();
  context.tab = problem.in_order ? Tab::order : on_map ? Tab::stations : Tab::quest;
  context.show(problem.station);
  if (problem.question) open_question(context, *problem.question);
}

void draw_problem(EditorContext& context, ui::Frame& frame, Rect& column, const Problem& problem,
                  std::size_t number) {
  constexpr paint::TextStyle style{.size = 19};
  std::string where = problem.station ? station_button(context, *problem.station).label : tr("The quest");
  if (problem.question) where = tr("{}, question {}", where, *problem.question + 1);
  const paint::Text text = paint::Text(where).bold() + "\n" + problem.text;
  Rect area = column.cut_top(frame.text_height(text, style, column.w - 70) + 24, row_gap);
  ui::button(frame, area, {.id = fmt::format("problem-{}", number), .tone = Tone::paper},
             [&context, problem] { go_to_problem(context, problem); });
  area.cut_bottom(3);
  ui::emblem(frame, area.cut_left(58).middle({36, 36}), problem.blocks ? Symbol::warning : Symbol::bulb,
             problem.blocks ? theme::red : theme::amber);
  area.cut_right(12);
  frame.text(text, area, style);
}

}  // namespace

void draw_check_panel(EditorContext& context, ui::Frame& frame, Rect& column) {
  constexpr std::size_t most_shown = 100;
  const std::vector<Problem>& problems = context.model.problems();
  const std::size_t faults = context.model.faults();
  Rect heading = next_row(column);
  ui::emblem(frame, heading.cut_left(44, 12).middle({44, 44}), faults == 0 ? Symbol::check : Symbol::warning,
             faults == 0 ? theme::green : theme::red);
  frame.text(faults == 0 ? tr("Ready to play") : tr_n("{} thing to fix", "{} things to fix", faults), heading,
             look::sized(look::heading, 26));
  for (std::size_t i = 0; i < std::min(problems.size(), most_shown); ++i)
    draw_problem(context, frame, column, problems[i], i + 1);

  caption(frame, column, tr("Try it"));
  list_button(frame, column.cut_top(list_button_height, row_gap),
              {"rehearse", Symbol::play, tr("Rehearse at the desk"),
               tr("Play it as a team will. Nothing is kept"), theme::green},
              [&context] { open_rehearsal(context); });
  list_button(
      frame, column.cut_top(list_button_height, row_gap),
      {"try-walk", Symbol::road, tr("Try a recorded walk"), tr("Would a GPX track reach every station?")},
      [&context] { try_recorded_walk(context); });
}

}  // namespace mythtrail::screens::editor
