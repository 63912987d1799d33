#include "game/rules/quest/translation.h"

#include <fmt/format.h>

#include "base/words.h"
#include "game/rules/quest/stations/types.h"

namespace mythtrail::quest {
namespace {

class Rewording {
 public:
  explicit Rewording(const std::function<std::string(const std::string&)>& reword) : reword_(reword) {}

  void text(std::string& text) const {
    if (!text.empty()) text = reword_(text);
  }

  void station(Station& station) const {
    text(station.title);
    text(station.text);
    if (Fight* fight = value_of<EnemyField>(station)) {
      text(fight->enemy);
      if (fight->trick) text(fight->trick->name);
    }
    if (std::vector<Question>* asked = value_of<QuestionsField>(station)) questions(*asked);
    text(station.then);
  }

 private:
  void questions(std::vector<Question>& all) const {
    for (Question& question : all) {
      text(question.ask);
      for (std::string& choice : question.choices) text(choice);
      if (question.kind == QuestionKind::typed) {
        typed(question.answers);
      } else {
        for (std::string& answer : question.answers) text(answer);
      }
      for (std::vector<std::string>& blank : question.blanks) typed(blank);
      text(question.hint);
      text(question.explain);
    }
  }

  void typed(std::vector<std::string>& accepted) const {
    std::vector<std::string> all =
        parse_answer({.kind = QuestionKind::blanks}, reword_(fmt::format("{}", fmt::join(accepted, " | "))));
    for (std::string& english : accepted) {
      if (std::find(all.begin(), all.end(), english) == all.end()) all.push_back(std::move(english));
    }
    accepted = std::move(all);
  }

  const std::function<std::string(const std::string&)>& reword_;
};

}  // namespace

Quest reworded(Quest quest, const std::function<std::string(const std::string&)>& reword) {
  const Rewording rewording(reword);
  rewording.text(quest.title);
  rewording.text(quest.description);
  for (Station& station : quest.stations) rewording.station(station);
  return quest;
}

std::string context_of(const Quest& built_in) {
  return "quest " + built_in.id;
}

Quest in_players_language(const Quest& built_in) {
  const std::string context = context_of(built_in);
  Quest quest =
      reworded(built_in, [&](const std::string& text) { return translated(text, context.c_str()); });
  if (quest != built_in) quest.language = tr_as("the code of this language", "en");
  return quest;
}

}  // namespace mythtrail::quest
