// What a team hands in by bundle, through the real command line.
#include <sstream>

#include "game/device/device.h"
#include "sync/bundle.h"
#include "tests/support/results.h"
#include "tests/tasks/park_day.h"

namespace mythtrail::test {
namespace {

constexpr std::string_view album_quest = R"(id: album
title: Album
anywhere: true
stations:
  - {id: gate, type: info, at: "0, 0", text: "![Noise](noise.jpg)."}
)";

class WorkByBundle : public ::testing::Test, protected ParkDay {
 protected:
  // Each has something in the group and in their home. They run no game, to be quick.
  void add_classmates(int count) {
    constexpr sync::Kind unknown_kind{60'000};
    device::Device device = must(device::Device::open(teacher.home() / "replica.db"));
    std::ostringstream handed_out;
    must(sync::export_bundle(device.replica(), handed_out));
    const sync::InviteCode code = must(sync::parse_invite_code(invite));
    must(device.replica().write([&](sync::Transaction&) -> Result<> {
      for (int number = 0; number < count; ++number) {
        sync::Replica pupil = must(sync::Replica::create(":memory:", sync::new_recovery_code(), {}));
        std::istringstream in(handed_out.str());
        const sync::SpaceId group = must(sync::import_bundle(pupil, in, code)).joined.value();
        for (const sync::SpaceId& space : {group, pupil.home()})
          must(pupil.append(space, unknown_kind, Bytes(1000, 'x')));
        std::stringstream back;
        must(sync::export_bundle(pupil, back));
        must(sync::import_bundle(device.replica(), back));
      }
      return {};
    }));
  }

  void publish_album() const {
    teacher.files.write("noise.jpg", noisy_jpeg(1200));
    teacher({"quest", "publish", teacher.files.write("album.yaml", album_quest), "--group", "4b"});
  }

  std::filesystem::path work = foxes.files / "work.bundle";
};

class InAClassOf : public WorkByBundle, public ::testing::WithParamInterface<int> {};
INSTANTIATE_TEST_SUITE_P(Pupils, InAClassOf, ::testing::Values(30, 300));

TEST_P(InAClassOf, OneRunIsAFewKilobytesBesideItsFiles) {
  add_classmates(GetParam() - 1);
  publish_album();
  join(foxes);
  ASSERT_EQ(play(foxes, all_tasks).status, 0);
  foxes({"bundle", "export", work, "--work"});
  teacher({"bundle", "import", work});

  save_files(teacher);
  std::vector<std::uintmax_t> handed_in;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(teacher.files / "out")) {
    if (entry.is_regular_file()) handed_in.push_back(entry.file_size());
  }
  ASSERT_EQ(handed_in.size(), 3U);
  EXPECT_LT(file_size(work), handed_in[0] + handed_in[1] + handed_in[2] + 10'000);
  EXPECT_GT(file_size(foxes.files / "class.bundle"), 500'000U);
  EXPECT_EQ(teacher.group().at("digest"), foxes.group().at("digest"));
}

TEST_F(WorkByBundle, SaysWhenThereIsNothingAndWhenSomethingIsMissing) {
  const Cli owls("Owls");
  join(owls);
  join(foxes);
  ASSERT_EQ(play(foxes, to_the_oak).status, 0);
  foxes({"sync", Serving(teacher).address});
  const Json nothing = foxes({"bundle", "export", work, "--work", "--group", "4b"});
  EXPECT_EQ(nothing.at("changes"), 0);
  EXPECT_EQ(nothing.at("notices"), Json{"There is no new work to hand in."});

  const Finished imported = owls.run({"bundle", "import", work});
  EXPECT_EQ(imported.status, 1);
  EXPECT_THAT(imported.err, ::testing::HasSubstr("Ask for a bundle of the whole group"));
  EXPECT_TRUE(Cli("Bats").refuses({"group", "join", invite, "--bundle", work}, "only new work"));
  EXPECT_TRUE(foxes.refuses({"bundle", "export", work, "--group", "5a"}, "5a"));
}

TEST_F(WorkByBundle, LeavesOutTheFilesOfAQuestThatNoOtherLeaderHas) {
  publish_album();
  const std::string notice = teacher({"bundle", "export", work, "--work"}).at("notices").at(0);
  EXPECT_THAT(notice, ::testing::HasSubstr("save the whole group"));
  EXPECT_LT(file_size(work), 10'000U);
}

}  // namespace
}  // namespace mythtrail::test
