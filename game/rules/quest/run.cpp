#include "game/rules/quest/run.h"

#include <algorithm>

#include "game/rules/quest/stations/types.h"

namespace mythtrail::quest {
namespace {

void note_answer(const Station& station, StationProgress& progress, const Step& step) {
  if (step.question >= progress.questions.size()) return;
  QuestionProgress& question = progress.questions[step.question];
  if (const Question& asked = questions_of(station)[step.question]; asks_opinion(asked)) {
    if (question.right || !is_right(asked, step.answer)) return;
    question = {.right = true, .opinion = opinion_in(asked, step.answer)};
  } else if (step.right) {
    question.right = true;
  } else {
    question.wrong.push_back(step.answer);
  }
}

void note_step(const Station& station, StationProgress& progress, const Step& step) {
  const bool is_fight = value_of<EnemyField>(station) != nullptr;
  switch (step.kind) {
    case Step::Kind::opened:
      if (!progress.opened) progress.opened = step.check_in;
      break;
    case Step::Kind::answered:
      note_answer(station, progress, step);
      break;
    case Step::Kind::found:
      if (target_of(station) != nullptr && !progress.found) progress.found = step.check_in;
      break;
    case Step::Kind::fight_won:
    case Step::Kind::fight_lost:
      if (!is_fight) break;
      progress.won = progress.won || step.kind == Step::Kind::fight_won;
      progress.fights_lost += step.kind == Step::Kind::fight_lost ? 1 : 0;
      progress.by_computer = progress.by_computer || step.by_computer;
      progress.skipped = progress.skipped && !progress.won;
      break;
    case Step::Kind::game_won:
      if (const auto* game = std::get_if<GameTask>(&station.task))
        progress.won = ++progress.games_won >= game->wins;
      break;
    case Step::Kind::skipped:
    case Step::Kind::released:
      progress.released = progress.released || step.kind == Step::Kind::released;
      progress.skipped = is_fight && !progress.won;
      break;
  }
}

}  // namespace

bool StationProgress::all_answered() const {
  return std::ranges::all_of(questions, &QuestionProgress::right);
}

const StationProgress& Run::at(std::string_view station) const {
  const auto found = stations.find(station);
  MT_CHECK(found != stations.end());
  return found->second;
}

int Run::wrong_answers() const {
  int count = 0;
  for (const auto& [id, progress] : stations) {
    for (const QuestionProgress& question : progress.questions)
      count += static_cast<int>(question.wrong.size());
  }
  return count;
}

int Run::fights_lost() const {
  int count = 0;
  for (const auto& [id, progress] : stations) count += progress.fights_lost;
  return count;
}

int Run::fights_skipped() const {
  int count = 0;
  for (const auto& [id, progress] : stations) count += progress.skipped ? 1 : 0;
  return count;
}

Run new_run(const Quest& quest, std::uint32_t ring_entry) {
  Run run{.ring_entry = ring_entry};
  for (const Station& station : quest.stations) {
    run.stations[station.id].questions.resize(questions_of(station).size());
  }
  return run;
}

void record(const Quest& quest, Run& run, const Step& step) {
  const Station* station = quest.station(step.station);
  if (station == nullptr) return;
  StationProgress& progress = run.stations.at(station->id);
  note_step(*station, progress, step);
  if (!progress.done && (progress.released || station_type(station->task).is_done(station->task, progress))) {
    progress.done = true;
    run.done.push_back(station->id);
  }
}

}  // namespace mythtrail::quest
