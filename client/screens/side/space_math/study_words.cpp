#include "client/screens/side/space_math/study_words.h"

#include <map>

#include "base/words.h"

namespace mythtrail::screens::space {

Wording wording_of(space_math::Item item) {
  const std::vector<std::string> how_much{tr("Not at all"), tr("A little"), tr("Partly"), tr("Quite"),
                                          tr("Very")};
  const std::vector<std::string> how_true{tr("Not at all"), tr("Not really"), tr("Partly"), tr("Mostly"),
                                          tr("Totally")};
  // In the order of Item.
  const std::array<Wording, space_math::survey_items.size()> all{{
      {tr("How much fun was it?"), {tr("Awful"), tr("Not good"), tr("Okay"), tr("Good"), tr("Brilliant")}},
      {tr("Would you play it again?"), {tr("No"), tr("Maybe"), tr("Yes")}},
      {tr("I wanted to see what the next level looked like."), how_true},
      {tr("I wondered what was under the boxes."), how_true},
      {tr("The game kept surprising me."), how_true},
      {tr("I wanted to find out how far I could get."), how_true},
      {tr("I tried out different ways to play."), how_true},
      {tr("I looked forward to the next sum."), how_true},
      {tr("I would like to learn more about maths now."), how_true},
      {"", {tr("Simple"), tr("Difficult")}},
      {"", {tr("Great"), tr("Childish")}},
      {"", {tr("Fun"), tr("Boring")}},
      {"", {tr("Exciting"), tr("Tiring")}},
      {"", {tr("Intuitive"), tr("Confusing")}},
      {tr("Which school are you at?"),
       {tr("Primary"), tr("Lower secondary"), tr("Upper secondary"), tr("I have left")}},
      {tr("How many hours a week do you play video games?"),
       {tr("Under 1"), tr("1 to 3"), tr("4 to 10"), tr("Over 10")}},
      {tr("How fond are you of maths?"), how_much},
      {tr("How good are you at maths?"), how_much},
  }};
  return all.at(static_cast<std::size_t>(item));
}

std::string label_of(space_math::Variable variable) {
  const std::map<space_math::Variable, std::string> labels{
      {"mean_score", tr("Mean score")},
      {"best_score", tr("Best score")},
      {"mean_shots", tr("Mean shots")},
      {"mean_seconds", tr("Mean seconds")},
      {"total_seconds", tr("Total seconds")},
      {"longest_streak", tr("Longest streak")},
      {"levels", tr("Levels played")},
      {"wins", tr("Levels won")},
      {"curiosity", tr("Curiosity")},
      {"fun", tr_as("how much of it", "Fun")},
      {"play_again", tr("Playing again")},
      {"simple_or_difficult", tr("Simple (1) or difficult (2)")},
      {"great_or_childish", tr("Great (1) or childish (2)")},
      {"fun_or_boring", tr("Fun (1) or boring (2)")},
      {"exciting_or_tiring", tr("Exciting (1) or tiring (2)")},
      {"intuitive_or_confusing", tr("Intuitive (1) or confusing (2)")},
      {"school_stage", tr("School stage")},
      {"weekly_play", tr("Weekly play")},
      {"likes_maths", tr("Liking of maths")},
      {"knows_maths", tr("Knowledge of maths")},
  };
  return labels.at(variable);
}

}  // namespace mythtrail::screens::space
