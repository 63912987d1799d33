#include "tools/cli/commands/quest_telling.h"

#include <fmt/format.h>

#include <cmath>

#include "game/device/results/wording.h"
#include "game/rules/quest/markdown.h"
#include "game/rules/quest/stations/types.h"
#include "game/rules/quest/style_tags.h"

namespace mythtrail::cli {
namespace {

std::string words_of(std::string_view markdown) {
  return typeset::plain(quest::plain_text(quest::parse_markdown(markdown)));
}

std::string words_of_line(std::string_view line) {
  return typeset::plain(quest::styled_line(line));
}

void tell_text(Call& call, std::string_view markdown) {
  if (!markdown.empty()) call.say("{}", words_of(markdown));
}

std::string way_to(const device::StationState& state) {
  constexpr std::string_view winds[] = {"north", "north-east", "east", "south-east",
                                        "south", "south-west", "west", "north-west"};
  if (state.at_target) return "you are at its target";
  if (state.here) return "you are here";
  if (!state.metres || !state.bearing) return "";
  return fmt::format("{:.0f} m {}", *state.metres, winds[std::lround(*state.bearing / 45) % 8]);
}

std::string_view how_to_answer(quest::QuestionKind kind) {
  if (kind == quest::QuestionKind::many_choices) return " (all that are right, with | between)";
  if (kind == quest::QuestionKind::blanks) return " (with | between the blanks)";
  if (kind == quest::QuestionKind::order) return " (in order, with | between)";
  if (kind == quest::QuestionKind::matching) return " (a partner for each, with | between)";
  if (kind == quest::QuestionKind::smileys) return " (1 is the saddest smiley, and 5 the happiest)";
  return "";
}

void tell_questions(Call& call, std::span<const quest::Question> questions,
                    const quest::StationProgress& progress, ByteView team) {
  for (std::size_t i = 0; i < questions.size(); ++i) {
    if (progress.questions[i].closed) continue;
    const quest::Question& question = questions[i];
    call.say("  {}. {}{}", i + 1, words_of(question.ask), how_to_answer(question.kind));
    if (question.kind == quest::QuestionKind::matching)
      call.say("     {}", words_of_line(fmt::format("{}", fmt::join(question.choices, " | "))));
    const std::vector<std::string> options = quest::options(question);
    for (const std::size_t option : quest::shown_order(question, team))
      call.say("     - {}", words_of_line(options[option]));
  }
}

void tell_reward(Call& call, const device::QuestReward& reward) {
  if (reward == device::QuestReward())
    return call.say("The quest is finished. It pays only the first time, and never its author.");
  call.say("The quest is finished! It paid {} coins and {}{}.", reward.money,
           counted(reward.boosters, "booster"), reward.card ? ", and the card " + reward.card->name : "");
}

}  // namespace

void tell_opening(Call& call, const device::RunState& state) {
  call.say("{}", state.quest->title);
  tell_text(call, state.quest->description);
  tell_open_stations(call, state);
  if (state.finished) call.say("To play it once more, add --again.");
}

void tell_open_stations(Call& call, const device::RunState& state) {
  if (state.reward) return tell_reward(call, *state.reward);
  std::vector<std::vector<std::string>> rows;
  rows.reserve(state.open.size());
  for (const device::StationState& open : state.open) {
    rows.push_back(
        {rows.empty() ? "Open:" : "", open.station->id,
         fmt::format("{}{}", open.station->optional ? "bonus " : "", quest::type_of(*open.station)),
         open.at ? geo::spell(*open.at) : "laid out from the first place that you `goto`", way_to(open)});
  }
  call.table(rows);
}

void tell_station(Call& call, const device::RunState& run, const device::StationState& state) {
  const quest::Station& station = *state.station;
  call.say("\n== {} ==", quest::title_of(station));
  tell_text(call, station.text);
  if (state.progress.done) return;
  tell_questions(call, quest::questions_of(station), state.progress, run.team.view());
  if (const quest::Fight* fight = quest::value_of<quest::EnemyField>(station)) {
    call.say("{0} is waiting: `fight {1}`, or `skip {1}` for less money and no special card.", fight->enemy,
             station.id);
    if (fight->trick) call.say("Trick: {}. {}", fight->trick->name, fight::warning_line(fight->trick->perks));
  } else if (const auto* game = std::get_if<quest::GameTask>(&station.task)) {
    call.say(
        "{} is played in the window, and you have {} of {} there. The station's release code also completes "
        "it.",
        game->name, state.progress.games_won, counted(game->wins, "win"));
  } else if (const auto* task = std::get_if<quest::HandIn>(&station.task)) {
    const std::string_view wanted = task->medium == quest::Medium::photo   ? "a photo"
                                    : task->medium == quest::Medium::audio ? "a recording"
                                                                           : "a text";
    call.say("Hand in {0} with `hand-in {1} FILE`, or `give-up {1}` for no points.", wanted, station.id);
  } else if (quest::target_of(station) != nullptr) {
    call.say("Find the place, and `visit {}` there. The eye is {:.0f}% open.", station.id,
             100 * state.closeness);
  }
}

void tell_solution(Call& call, const quest::Question& question) {
  if (!quest::tells_verdict(question)) return;
  call.say("The answer: {}", typeset::plain(results::solution_of(question)));
  tell_text(call, question.explain);
}

void tell_verdict(Call& call, const quest::Question& question, device::Verdict verdict,
                  const quest::QuestionProgress& progress) {
  using device::Verdict;
  if (verdict == Verdict::too_late) return call.say("This question takes no more answers.");
  if (verdict == Verdict::slip) return call.say("Type a number, in digits. That cost no try.");
  if (quest::asks_opinion(question)) return call.say("Thank you.");
  if (verdict == Verdict::taken) return call.say("Your answer is handed in.");
  if (verdict == Verdict::right) {
    call.say("{}", question.estimate ? "Close enough!" : "Right!");
    return question.estimate ? tell_solution(call, question) : tell_text(call, question.explain);
  }
  call.say("Not quite. {}", progress.closed ? "That was the last try." : "Try again.");
  if (progress.closed && !progress.right) tell_solution(call, question);
  if (progress.shows_hint() && !question.hint.empty()) call.say("Hint: {}", words_of(question.hint));
}

void tell_changes(Call& call, const device::RunState& before, const device::RunState& after) {
  for (const device::StationState& was : before.open) {
    const device::StationState* now = after.find(was.station->id);
    if (now == nullptr) continue;
    if (now->here && !was.here) call.say("You have arrived at {}.", was.station->id);
    if (now->at_target && !was.at_target) call.say("You have arrived at the target of {}.", was.station->id);
    if (now->progress.opened && !was.progress.opened) tell_station(call, after, *now);
    if (!now->progress.done) continue;
    tell_text(call, now->station->then);
    call.say("Done: {}\n", was.station->id);
  }
  if (after.done.size() != before.done.size()) tell_open_stations(call, after);
}

}  // namespace mythtrail::cli
