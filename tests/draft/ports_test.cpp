// The workshop's services, with no disk, helper or network.
#include <gmock/gmock.h>

#include "game/device/workshop/files/draft_files.h"
#include "game/device/workshop/files/quest_pack.h"
#include "game/device/workshop/files/saving.h"
#include "game/device/workshop/maps/finder.h"
#include "game/device/workshop/maps/shelf.h"
#include "game/ports/fakes/workshop.h"
#include "tests/draft/sketches.h"
#include "tests/support/results.h"

namespace mythtrail::test {
namespace {

using namespace std::chrono_literals;

class OnFakePorts : public ::testing::Test {
 protected:
  Bytes content_of(const ports::Path& file) { return must(files.read(file, SIZE_MAX)); }

  fakes::Clock clock;
  fakes::Files files;
  fakes::Workshop fake{clock, files};
  const ports::Home home{"/home"};
  const workshop::Drafts drafts{fake.ports, home};
  const workshop::MapFinder finder{fake.ports, home};
  const ports::WebAnswer a_mill{.status = 200, .body = R"([{"lat": "48.4", "lon": "15.6", "name": "Mill"}])"};
};

TEST_F(OnFakePorts, ADraftGoesToAColleagueAndComesBackWithItsClipStripped) {
  quest::Quest quest = sketch(2);
  for (quest::Station& station : quest.stations) station.text = "Hello";
  quest.stations[0].text = "![](clips/mill.mp4)";
  const ports::Path first = must(drafts.add(quest, [](const std::string&) { return "clip\nplace"; }));
  must(workshop::export_quest(fake.ports, first / "quest.yaml", "/sticks/a.mythquest"));

  const ports::Path second = must(drafts.add_file("/sticks/a.mythquest"));
  EXPECT_EQ(must(must(workshop::Draft::open(fake.ports, second)).beside()("clips/mill.mp4")), "clip");
  ASSERT_EQ(drafts.list().size(), 2);
  EXPECT_EQ(drafts.list().front().folder, second);
  must(drafts.erase(drafts.list().front()));
  EXPECT_EQ(files.kind_of(second), ports::FileKind::absent);
  EXPECT_EQ(drafts.list().at(0).folder, first);
}

// Each sound takes it 50 seconds.
class SlowConverter final : public ports::ClipFiles {
 public:
  explicit SlowConverter(fakes::Clock& clock) : clock_(clock) {}

  Result<> check(ByteView /*file*/, const std::stop_token& /*stop*/) override { return {}; }
  Result<Bytes> strip(ByteView file, const std::stop_token& /*stop*/) override { return Bytes(file); }
  Result<Bytes> convert_picture(ByteView file, const std::stop_token& /*stop*/) override {
    return Bytes(file);
  }
  Result<Bytes> convert_sound(ByteView /*file*/, const std::stop_token& /*stop*/) override {
    clock_.pass(50s);
    return "converted";
  }

 private:
  fakes::Clock& clock_;
};

TEST_F(OnFakePorts, OpeningAQuestConvertsForTwoMinutesAndCanBeStopped) {
  quest::Quest quest = sketch(2);
  for (quest::Station& station : quest.stations) station.text = "![](a.wav) ![](b.wav) ![](c.wav) ![](d.wav)";
  const ports::Path file = must(drafts.add(quest, [](const std::string&) { return "raw"; })) / "quest.yaml";
  SlowConverter slow(clock);
  const ports::WorkshopPorts ports{slow,    clock, files, fake.folders, fake.map_importer, fake.spreadsheets,
                                   fake.web};
  const auto began = clock.now();
  const ports::Path folder = must(workshop::Drafts(ports, home).add_file(file));
  EXPECT_EQ(clock.now() - began, 150s);
  EXPECT_EQ(content_of(folder / "d.wav"), "raw");

  const quest::FileReader ready = must(workshop::Draft::open(ports, folder)).preparer()({});
  const auto prepared = clock.now();
  EXPECT_EQ(must(ready("d.wav")), "converted");
  EXPECT_EQ(clock.now(), prepared);

  std::stop_source stop;
  stop.request_stop();
  EXPECT_TRUE(fails(drafts.add_file(file, stop.get_token()), ErrorCode::refused, "stopped"));
  EXPECT_EQ(drafts.list().size(), 2);
}

TEST_F(OnFakePorts, AClipLosesItsMetadataAndTheDateInItsName) {
  const workshop::Draft draft = must(workshop::Draft::open(fake.ports, must(drafts.add(sketch(1), {}))));
  must(files.write("/documents/Mill 20240612.mp4", "clip\nplace"));
  const std::string name =
      must(workshop::bring_clip(fake.ports, "/documents/Mill 20240612.mp4", draft.keeper()));
  EXPECT_THAT(name, ::testing::MatchesRegex("mill-[0-9a-f]{8}\\.mp4"));
  EXPECT_EQ(must(draft.beside()(name)), "clip");
}

TEST_F(OnFakePorts, SearchesAreASecondApartAndRememberedForThirtyDays) {
  fake.web.answers = {a_mill, a_mill, a_mill};
  const auto began = clock.now();
  EXPECT_EQ(must(finder.find("Mill")).at(0).name, "Mill");
  EXPECT_EQ(clock.now(), began);
  must(finder.find("Well"));
  EXPECT_EQ(clock.now(), began + 1s);

  clock.pass(std::chrono::days(29));
  must(finder.find("mill"));
  EXPECT_EQ(fake.web.asked.size(), 2);
  clock.pass(std::chrono::days(1));
  must(finder.find("mill"));
  EXPECT_EQ(fake.web.asked.size(), 3);
}

TEST_F(OnFakePorts, ABusyServerIsLeftAloneForAsLongAsItAsks) {
  fake.web.answers = {{.status = 429, .retry_after = 120s}, a_mill};
  EXPECT_TRUE(fails(finder.find("Mill"), ErrorCode::refused, "in 120 seconds"));
  clock.pass(100s);
  EXPECT_TRUE(fails(finder.find("Mill"), ErrorCode::refused, "in 20 seconds"));
  EXPECT_EQ(fake.web.asked.size(), 1);
  clock.pass(20s);
  EXPECT_EQ(must(finder.find("Mill")).size(), 1);
}

TEST_F(OnFakePorts, ADownloadedMapIsShelvedUnderItsTitle) {
  fake.web.answers = {{.status = 200, .body = "<osm/>"}, {.status = 200, .body = "<osm/>"}};
  EXPECT_TRUE(
      fails(finder.download({48.4, 15.6}, workshop::Kilometres{1}), ErrorCode::not_found, "larger area"));
  fake.map_importer.outcome = "a map";
  const workshop::MapShelf shelf(fake.ports, home);
  const ports::Path map =
      must(shelf.add("Mill", must(finder.download({48.4, 15.6}, workshop::Kilometres{1}))));
  EXPECT_THAT(device::shelved_maps(files, home), ::testing::ElementsAre("/home/maps/Mill.map"));
  EXPECT_EQ(content_of(map), "a map");
  must(shelf.remove(map));
  EXPECT_TRUE(device::shelved_maps(files, home).empty());
}

TEST_F(OnFakePorts, AWorkbookIsSavedWithEverySheet) {
  const std::vector<files::Sheet> sheets{{.name = "Runs"}, {.name = "Teams"}};
  must(workshop::save_xlsx(fake.ports, "/documents/4b.xlsx", sheets));
  EXPECT_EQ(content_of("/documents/4b.xlsx"), "Runs\nTeams\n");
}

}  // namespace
}  // namespace mythtrail::test
