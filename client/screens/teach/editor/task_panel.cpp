// The fields that a station has by its type.
#include "client/screens/teach/editor/parts.h"
#include "game/authoring/draft/questions.h"
#include "game/rules/cards/catalog.h"
#include "game/rules/cards/wording.h"
#include "game/rules/quest/stations/types.h"

namespace mythtrail::screens::editor {
namespace {

std::string summary_of(const quest::Question& question) {
  std::string kind = question_kind_name(question.kind);
  if (quest::asks_opinion(question)) return kind;
  return kind + " · " + tr_n("{} point", "{} points", question.points);
}

void draw_field(EditorContext& context, ui::Frame& frame, Rect& column, const quest::QuestionsField& field) {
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
                 .note = faulty ? problem->text : summary_of(questions[index]),
                 .color = theme::violet,
                 .faulty = faulty},
                [&context, index] { open_question(context, index); });
  });
  const bool is_quiz = !field.opinions;
  const Rect row = next_row(column);
  ui::button(
      frame, row.column(0, is_quiz ? 2 : 1, 8), {"add-question", tr("Write one"), Symbol::plus, Tone::navy},
      [&context, count = questions.size()] {
        if (context.edit([&](quest::Quest& next) { draft::add_question(next, *context.model.selected()); }))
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
    edit_enemy(context, [&](quest::Fight& fight) {
      fight.deck.clear();
      fight.hero.clear();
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

void draw_field(EditorContext& /*context*/, ui::Frame& frame, Rect& column,
                const quest::TargetField& /*field*/) {
  frame.paragraph(tr("Drag the red flag to where the riddle leads. Players do not see it."), column,
                  look::aside, row_gap);
}

void draw_field(EditorContext& context, ui::Frame& frame, Rect& column, const quest::EnemyField& field) {
  const quest::Fight& fight = field.in(context.model.station()->task);
  caption(frame, column, tr("Enemy"));
  context.fields.line(frame, next_row(column),
                      {"enemy", fight.enemy, tr("The enemy's name"), [&context](const std::string& name) {
                         context.type_station("enemy", [&](quest::Station& next) {
                           quest::value_of<quest::EnemyField>(next)->enemy = name;
                         });
                       }});
  difficulty_chips(frame, next_row(column), "level", fight.level, [&context](quest::Difficulty level) {
    edit_enemy(context, [&](quest::Fight& next) { next.level = level; });
  });
  list_button(frame, column.cut_top(list_button_height, row_gap),
              {"deck", Symbol::cards, tr("Deck"), deck_name(fight)}, [&context] { choose_deck(context); });
  draw_power_and_trick(context, frame, column, fight);
  picture_slip(context, frame, column, "enemy-picture", tr("The enemy's face"), fight.picture,
               [&context](const std::string& name) {
                 edit_enemy(context, [&](quest::Fight& next) { next.picture = name; });
               });
}

// Here and below, `field` is in the table of station types, and so outlives the callback.
void draw_field(EditorContext& context, ui::Frame& frame, Rect& column, const quest::MediumField& field) {
  caption(frame, column, tr("The team hands in"));
  chips(frame, next_row(column),
        {{"hand-in-photo", tr("Photo")}, {"hand-in-audio", tr("Recording")}, {"hand-in-text", tr("Text")}},
        static_cast<std::size_t>(field.in(context.model.station()->task)) - 1,
        [&context, &field](std::size_t picked) {
          context.edit_station(
              [&](quest::Station& next) { field.in(next.task) = static_cast<quest::Medium>(picked + 1); });
        });
}

void draw_field(EditorContext& context, ui::Frame& frame, Rect& column, const quest::NumberField& field) {
  stepper(frame, next_row(column), std::string(field.key), translated(field.label),
          std::to_string(field.in(context.model.station()->task)), [&context, &field](int by) {
            context.edit_station([&](quest::Station& next) {
              int& value = field.in(next.task);
              value = std::clamp(value + by, field.least, field.most);
            });
          });
}

void draw_field(EditorContext& context, ui::Frame& frame, Rect& column,
                const quest::SideGameField& /*field*/) {
  draw_game(context, frame, column, std::get<quest::GameTask>(context.model.station()->task));
}

}  // namespace

void draw_task(EditorContext& context, ui::Frame& frame, Rect& column) {
  for (const quest::Field& field : quest::station_type(context.model.station()->task).fields)
    std::visit([&](const auto& kind) { draw_field(context, frame, column, kind); }, field);
}

void edit_enemy(EditorContext& context, const std::function<void(quest::Fight&)>& change) {
  context.edit_station([&](quest::Station& next) { change(*quest::value_of<quest::EnemyField>(next)); });
}

void difficulty_chips(ui::Frame& frame, Rect area, const std::string& id, quest::Difficulty chosen,
                      const std::function<void(quest::Difficulty)>& on_pick) {
  chips(frame, area, {{id + "-easy", tr("Easy")}, {id + "-medium", tr("Medium")}, {id + "-hard", tr("Hard")}},
        static_cast<std::size_t>(chosen) - 1,
        [on_pick](std::size_t picked) { on_pick(static_cast<quest::Difficulty>(picked + 1)); });
}

}  // namespace mythtrail::screens::editor
