// Studies between real replicas, and their report.
#include "game/device/kinds.h"
#include "game/device/studies/studies.h"
#include "game/side/space_math/sheets.h"
#include "proto/game/space_math.pb.h"
#include "tests/device/devices.h"

namespace mythtrail::space_math {
namespace {

using device::Studies;
using test::fails;
using test::must;

Survey survey_with(int fun, int stage = 0) {
  Survey survey;
  for (const ItemForm& form : survey_items) survey[form.item] = form.required ? 2 : 0;
  survey[Item::fun] = fun;
  survey[Item::stage] = stage;
  return survey;
}

class SpaceStudy : public device::Devices {
 protected:
  SpaceStudy() {
    join(ana, teacher, group);
    join(ben, teacher, group);
  }

  static std::optional<device::Enrolment> part_of(device::Device& pupil) {
    return must(Studies(pupil).enrolment());
  }
  device::Study study() { return must(Studies(teacher).read(group.id)); }

  device::Device teacher = player("Teacher");
  device::Device ana = player("Ana");
  device::Device ben = player("Ben");
  device::Group group = must(device::Groups(teacher).create("4b"));
};

TEST_F(SpaceStudy, LevelsAndOneSurveyReachTheOwnerUntilItEnds) {
  EXPECT_FALSE(study().begun);
  must(Studies(teacher).split(group.id, 1));
  meet(teacher, ana);
  meet(teacher, ben);
  EXPECT_FALSE(part_of(teacher));
  const device::Enrolment enrolled = part_of(ana).value();
  EXPECT_NE(enrolled.arm, part_of(ben).value().arm);

  for (int level = 0; level < levels_before_survey; ++level) {
    EXPECT_TRUE(fails(Studies(ana).answer(group.id, survey_with(5)), ErrorCode::refused, "after 20 levels"));
    must(Studies(ana).record(enrolled, {~0ULL, true, 70, 3, Millis{9'000}}));
  }
  EXPECT_TRUE(fails(Studies(ana).answer(group.id, survey_with(0)), ErrorCode::invalid, "need an answer"));
  must(Studies(ana).answer(group.id, survey_with(5)));
  EXPECT_TRUE(fails(Studies(ana).answer(group.id, survey_with(1)), ErrorCode::refused, "asked once"));

  must(Studies(teacher).end(group.id));
  meet(teacher, ana);
  must(Studies(ana).record(enrolled, {}));
  meet(teacher, ana);
  const Participant seen = study().participants.at(0);
  EXPECT_EQ(seen.name, "Ana");
  EXPECT_EQ(value_of(seen, "best_score"), 1400);
  EXPECT_EQ(value_of(seen, "levels"), 20);
  EXPECT_EQ(seen.survey, survey_with(5));
}

TEST_F(SpaceStudy, ANewcomerGetsAnArmAndNobodyChangesTheirs) {
  must(Studies(teacher).split(group.id, 1));
  const Levels first = study().participants.at(0).arm;
  device::Device cem = player("Cem");
  join(cem, teacher, group);
  EXPECT_EQ(study().newcomers, 1);
  EXPECT_FALSE(part_of(cem));
  must(Studies(teacher).split(group.id, 2));
  meet(teacher, cem);
  EXPECT_TRUE(part_of(cem));
  EXPECT_EQ(study().participants.at(0).arm, first);
}

TEST_F(SpaceStudy, OnlyALeaderRunsItAndNonsenseIsIgnored) {
  EXPECT_TRUE(fails(Studies(ana).split(group.id, 1), ErrorCode::refused, "Only the owner and the leaders"));
  EXPECT_TRUE(fails(Studies(ana).read(group.id), ErrorCode::refused, "Only the owner and the leaders"));
  const device::Group empty = must(device::Groups(ben).create("Just me"));
  EXPECT_TRUE(fails(Studies(ben).split(empty.id, 1), ErrorCode::refused, "at least two members"));
  must(Studies(teacher).split(group.id, 1));
  meet(teacher, ana);

  pb::StudyAttempt boast;
  boast.set_generated(part_of(ana).value().arm == Levels::generated);
  boast.set_points(most_points + 1);
  pb::StudySurvey scribble;
  scribble.set_answers(std::string(survey_items.size(), '\x09'));
  must(ana.replica().append(group.id, device::kind::study_switch, pb::StudySwitch().SerializeAsString()));
  must(ana.replica().append(group.id, device::kind::study_attempt, boast.SerializeAsString()));
  must(ana.replica().append(group.id, device::kind::study_survey, scribble.SerializeAsString()));
  meet(teacher, ana);
  EXPECT_TRUE(study().running);
  EXPECT_TRUE(study().participants.at(0).attempts.empty());
  EXPECT_FALSE(study().participants.at(0).survey);
}

TEST(SpaceSplit, IsEvenAndEveryoneIsAsLikelyToGetEitherArm) {
  std::array<int, 7> times_fixed{};
  for (std::uint64_t seed = 0; seed < 2'000; ++seed) {
    Rng rng(seed);
    const std::vector<Levels> arms = split_evenly(7, {}, rng);
    const auto fixed = std::ranges::count(arms, Levels::fixed);
    ASSERT_TRUE(fixed == 3 || fixed == 4);
    ASSERT_EQ(fixed + std::ranges::count(split_evenly(3, arms, rng), Levels::fixed), 5);
    for (std::size_t i = 0; i < arms.size(); ++i) times_fixed.at(i) += arms[i] == Levels::fixed;
  }
  for (const int times : times_fixed) EXPECT_NEAR(times, 1'000, 80);
}

TEST(SpaceReport, MeasuresAPlayerByStreaksAndLevels) {
  const Participant player{.attempts = {{9, true, 70, 2, Millis{10'000}},
                                        {9, true, 60, 4, Millis{30'000}},
                                        {9, false, 0, 9, Millis{90'000}},
                                        {4, true, 50, 1, Millis{50'000}}}};
  std::vector<double> values(measures.size());
  std::ranges::transform(measures, values.begin(),
                         [&](Variable key) { return value_of(player, key).value(); });
  EXPECT_EQ(values, (std::vector<double>{90, 130, 4, 45, 180, 2, 4, 3}));
  EXPECT_FALSE(value_of(player, "fun"));
  const auto last = levels_sheet({player}).rows.at(3);
  EXPECT_EQ(std::vector(last.begin() + 3, last.end()), (std::vector<files::Cell>{2, 1, 1, 50, 1, 50.0}));
}

TEST(SpaceReport, FindsWhatWasPlantedAndNothingElse) {
  std::vector<Participant> pupils;
  for (int i = 0; i < 24; ++i) {
    const bool generated = i % 2 == 1;
    const int stage = 1 + i / 2 % 2;
    Survey survey = survey_with((generated ? 4 : 1) + i / 4 % 2, i < 22 ? stage : 4);
    survey[Item::fun_boring] = generated ? 1 : 2;
    survey[Item::likes_maths] = survey[Item::fun];
    pupils.push_back({.arm = generated ? Levels::generated : Levels::fixed,
                      .attempts = {{1, true, 50, 3 * stage}},
                      .survey = survey});
  }
  pupils.emplace_back();  // Who never played.
  const Report report = analyse(pupils);
  std::vector<std::string> found;
  for (const auto* section : {&report.arms, &report.stages, &report.ratings}) {
    for (const Finding& finding : *section) {
      if (finding.holm.value_or(1) < 0.05)
        found.push_back(fmt::format("{} by {}, {}", finding.variable, finding.against, finding.players));
    }
  }
  EXPECT_EQ(found, (std::vector<std::string>{"fun by arm, 24", "fun_or_boring by arm, 24",
                                             "mean_shots by school_stage, 22", "fun by likes_maths, 24"}));
  EXPECT_EQ(report.arms.at(0).means[0], 1.5);
  EXPECT_EQ(report.arms.at(0).means[1], 4.5);
}

}  // namespace
}  // namespace mythtrail::space_math
