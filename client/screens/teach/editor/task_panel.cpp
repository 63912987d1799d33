// What only one kind of station has.
#include "client/screens/teach/editor/parts.h"
#include "game/authoring/draft/stations.h"
#include "game/rules/cards/catalog.h"
#include "game/rules/cards/wording.h"

namespace mythtrail::screens::editor {
namespace {

template <typename Task>
void edit_task(EditorContext& context, const std::function<void(Task&)>& change) {
  context.edit_station([&](quest::Station& next) { change(std::get<Task>(next.task)); });
}

void draw_questions(EditorContext& context, ui::Frame& frame, Rect& column, quest::QuestionKind usual) {
  const std::span<const quest::Question> questions = quest::questions_of(*context.model.station());
  caption(frame, column, tr("Questions"));
  long_list(frame, column, questions.size(), list_button_height, [&](std::size_t index, Rect area) {
    const auto problem = std::ranges::find_if(context.model.problems(), [&](const Problem& each) {
      return each.station == context.model.selected() && each.question == index;
    });
    const bool faulty = problem != context.model.problems().end();
    list_button(frame, area,
                {.id = fmt::format("question-{}", index + 1),
                 .symbol = Symbol::question,
                 .label = fmt::format("{}. {}", index + 1, gist(questions[index].ask)),
                 .note = faulty ? problem->text : question_kind_name(questions[index].kind),
                 .color = theme::violet,
                 .faulty = faulty},
                [&context, index] { open_question(context, index); });
  });
  const bool is_quiz = usual == quest::QuestionKind::one_choice;
  const Rect row = next_row(column);
  ui::button(frame, row.column(0, is_quiz ? 2 : 1, 8),
             {"add-question", tr("Write one"), Symbol::plus, Tone::navy},
             [&context, usual, count = questions.size()] {
               if (context.edit_station(
                       [&](quest::Station& next) { draft::questions_in(next)->push_back({usual}); }))
                 open_question(context, count);
             });
  if (!is_quiz) return;
  ui::button(frame, row.column(1, 2, 8),
             {"import-questions", tr("From a bank"), Symbol::download, Tone::navy},
             [&context] { import_questions(context); });
}

void choose_deck(EditorContext& context) {
  std::vector<ListButton> options{
      {"deck-starter", Symbol::cards, tr("Starter deck"), tr("The cards that every player begins with")}};
  for (const cards::BuiltInDeck& each : cards::enemy_decks())
    options.push_back(
        {"deck-" + each.id, Symbol::cards, cards::shown_name(each), cards::shown_story(each), theme::red});
  choose(context.app.stage, tr("The enemy's deck"), options, [&context](std::size_t picked) {
    edit_task<quest::Fight>(context, [&](quest::Fight& fight) {
      fight.deck.clear();
      if (picked == 0) return;
      const cards::BuiltInDeck& chosen = cards::enemy_decks()[picked - 1];
      fight.deck = chosen.deck.cards;
      if (fight.picture.empty()) fight.picture = chosen.picture;
    });
  });
}

std::string deck_name(const quest::Fight& fight) {
  for (const cards::BuiltInDeck& each : cards::enemy_decks()) {
    if (each.deck.cards == fight.deck) return cards::shown_name(each);
  }
  return fight.deck.empty() ? tr("Starter deck") : tr("{} cards of this quest's choosing", fight.deck.size());
}

void draw_own(EditorContext& /*context*/, ui::Frame& /*frame*/, Rect& /*column*/,
              const quest::Info& /*info*/) {}

void draw_own(EditorContext& context, ui::Frame& frame, Rect& column, const quest::Quiz& /*quiz*/) {
  draw_questions(context, frame, column, quest::QuestionKind::one_choice);
}

void draw_own(EditorContext& context, ui::Frame& frame, Rect& column, const quest::Survey& /*survey*/) {
  draw_questions(context, frame, column, quest::QuestionKind::smileys);
}

void draw_own(EditorContext& /*context*/, ui::Frame& frame, Rect& column, const quest::Find& /*find*/) {
  frame.paragraph(tr("Drag the red flag to where the riddle leads. Players do not see it."), column,
                  look::aside, row_gap);
}

void draw_own(EditorContext& context, ui::Frame& frame, Rect& column, const quest::Fight& fight) {
  caption(frame, column, tr("Enemy"));
  context.fields.line(frame, next_row(column),
                      {"enemy", fight.enemy, tr("The enemy's name"), [&context](const std::string& name) {
                         context.type_station("enemy", [&](quest::Station& next) {
                           std::get<quest::Fight>(next.task).enemy = name;
                         });
                       }});
  difficulty_chips(frame, next_row(column), "level", fight.level, [&context](quest::Difficulty level) {
    edit_task<quest::Fight>(context, [&](quest::Fight& next) { next.level = level; });
  });
  list_button(frame, column.cut_top(list_button_height, row_gap),
              {"deck", Symbol::cards, tr("Deck"), deck_name(fight)}, [&context] { choose_deck(context); });
  picture_slip(context, frame, column, "enemy-picture", tr("The enemy's face"), fight.picture,
               [&context](const std::string& name) {
                 edit_task<quest::Fight>(context, [&](quest::Fight& next) { next.picture = name; });
               });
}

void draw_own(EditorContext& context, ui::Frame& frame, Rect& column, const quest::Game& game) {
  draw_game(context, frame, column, game);
}

}  // namespace

void draw_task(EditorContext& context, ui::Frame& frame, Rect& column) {
  std::visit([&](const auto& task) { draw_own(context, frame, column, task); },
             context.model.station()->task);
}

void difficulty_chips(ui::Frame& frame, Rect area, const std::string& id, quest::Difficulty chosen,
                      const std::function<void(quest::Difficulty)>& on_pick) {
  chips(frame, area, {{id + "-easy", tr("Easy")}, {id + "-medium", tr("Medium")}, {id + "-hard", tr("Hard")}},
        static_cast<std::size_t>(chosen) - 1,
        [on_pick](std::size_t picked) { on_pick(static_cast<quest::Difficulty>(picked + 1)); });
}

}  // namespace mythtrail::screens::editor
