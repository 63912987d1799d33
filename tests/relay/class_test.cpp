// Players who have nothing in common but a relay.

#include "tests/posix/running_session.h"
#include "tests/relay/running_relay.h"

namespace mythtrail::test {
namespace {

TEST(Relay, ThreeDevicesThatNeverMeetConvergeAndAFourthIsRestored) {
  const RunningRelay relay;
  const Teacher teacher(relay);
  const Cli ana;
  const Cli ben("Ben");
  const std::string code = ana({"init", "--name", "Ana"}).at("recovery_code");
  const std::array<const Cli*, 3> all = {&teacher, &ana, &ben};
  teacher({"quest", "publish", teacher.files.write("quest.yaml", bell_quest), "--group", "4b"});
  teacher({"sync", relay.address});
  for (const Cli* pupil : {&ana, &ben}) (*pupil)({"group", "join", teacher.invite, "--peer", relay.address});
  const Json fresh = ana({"status"});
  ana({"quest", "play", "bell", "--script", ana.files.write("steps", bell_steps)});
  for (const Cli* each : all) (*each)({"chat", "say", "4b", "Hello"});
  for (int round = 0; round < 2; ++round) {
    for (const Cli* each : all) (*each)({"sync", relay.address});
  }
  EXPECT_THAT(teacher.chat(), UnorderedElementsAre("Teacher: Hello", "Ana: Hello", "Ben: Hello"));
  for (const Cli* each : all) {
    EXPECT_EQ(each->chat(), teacher.chat());
    EXPECT_EQ(each->group().at("digest"), teacher.group().at("digest"));
  }

  const Cli replacement;
  replacement({"init", "--recover", code});
  replacement({"sync", relay.address});
  const Json lost = ana({"status"});
  const Json restored = replacement({"status"});
  EXPECT_NE(lost.at("money"), fresh.at("money"));
  for (const char* key : {"player", "name", "money", "cards", "boosters"})
    EXPECT_EQ(restored.at(key), lost.at(key));
  EXPECT_EQ(replacement.group().at("digest"), teacher.group().at("digest"));
  EXPECT_EQ(replacement.chat(), teacher.chat());
  EXPECT_EQ(replacement({"relay", "list"}), ana({"relay", "list"}));
}

TEST(Relay, TheGameSeesWhoIsOnlineAndGetsTheirChangesLive) {
  const RunningRelay relay;
  const Teacher teacher(relay);
  const Cli ana("Ana");
  ana({"group", "join", teacher.invite, "--peer", relay.address});
  RunningSession game(ana.home());
  Serving serving(teacher);
  ASSERT_TRUE(eventually([&] { return !game.state().online.empty(); }));
  EXPECT_EQ(teacher({"status"}).at("player"), game.state().online.at(0).hex());
  EXPECT_TRUE(relay.reports("connections{peer=\"device\"} 2"));

  teacher({"chat", "say", "4b", "Back at noon"});
  EXPECT_TRUE(eventually([&] { return ana.chat() == Words{"Teacher: Back at noon"}; }));
  serving.process.stop(SIGTERM);
  EXPECT_TRUE(eventually([&] { return game.state().online.empty(); }));
}

TEST(Relay, TwoRelaysThatKnowEachOtherHoldTheSameAndAThirdGetsNothing) {
  RunningRelay school;
  RunningRelay town;
  const Teacher teacher(school);
  teacher({"chat", "say", "4b", "Before"});
  teacher({"sync", school.address});
  const std::string dial_school =
      fmt::format("peers: [{{key: {}, address: '{}'}}]\n", school.key(), school.address);
  school.stop();
  school.start(fmt::format("peers: [{{key: {}}}]", town.key()));
  town.stop();
  town.start(dial_school + "tokens: []");
  const RunningRelay nosy(dial_school);
  ASSERT_TRUE(town.reports("spaces{kind=\"group\"} 1"));

  const Cli ana("Ana");
  ana({"group", "join", teacher.invite, "--peer", town.address});
  ana({"chat", "say", "4b", "After"});
  ana({"sync", town.address});
  EXPECT_TRUE(eventually([&] {
    teacher({"sync", school.address});
    ana({"sync", town.address});
    return teacher.chat().size() == 2 && ana.chat() == teacher.chat();
  }));
  EXPECT_TRUE(nosy.reports("connections{peer=\"relay\"} 1"));
  EXPECT_THAT(nosy.run({"list"}).out, Not(HasSubstr(teacher.id)));
}

TEST(Relay, Kill9UnderLoadLosesNothingThatWasAcknowledged) {
  RunningRelay relay;
  LiveGroup live(relay.address, 6);
  const sync::SpaceId& group = live.group.id;
  Texts acknowledged;
  std::vector<std::size_t> written(live.members.size());
  for (int round = 1; round <= 2; ++round) {
    // Each member has a change on its way nearly all the time.
    for (const std::size_t enough = acknowledged.size() + 60; acknowledged.size() < enough;) {
      for (std::size_t i = 0; i < written.size(); ++i) {
        Notebook& member = live.members[i].notebook;
        if (member.group(group).unsent > 0) continue;
        if (written[i] > 0) acknowledged.push_back(fmt::format("{} {}", i, written[i]));
        member.write(group, fmt::format("{} {}", i, ++written[i]));
      }
      live.poll();
      ASSERT_NE(live.members[0].endpoint->peers().at(0).progress.phase, sync::Phase::ended);
    }
    relay.stop(SIGKILL);
    relay.start();

    Notebook witness(live.members[0].notebook->recovery_code());
    must(sync_once(witness.replica, relay.address));
    EXPECT_THAT(witness.notes(group), ::testing::IsSupersetOf(acknowledged));
    EXPECT_EQ(relay.run({"verify"}).status, 0);
    if (round == 1) live.connect(relay.address);
  }
}

// At this pace the greedy one needs five minutes, so the others can only finish by not waiting for it.
TEST(Relay, AGreedyAndADeafDeviceDoNotHoldUpTheOthers) {
  const RunningRelay relay("bytes_per_second: 32 KiB");
  LiveGroup live(relay.address, 4);
  const sync::SpaceId& group = live.group.id;
  Notebook& greedy = live.members[0].notebook;
  Notebook& ana = live.members[2].notebook;
  Notebook& ben = live.members[3].notebook;
  live.members[1].deaf = true;
  const sync::BlobId flood = greedy.add_blob(group, Bytes(10 << 20, 'x'));
  sync::Replica relays_file = must(sync::Replica::open(relay.file(), {}));
  const auto flooded = [&] { return must(relays_file.blob_progress(group, flood)); };
  ASSERT_TRUE(live.until([&] { return flooded().bytes_here > 0; }));

  for (std::size_t said = 1; said <= 10; ++said) {
    ana.write(group, "Still there?");
    ASSERT_TRUE(live.until([&] { return ben.notes(group).size() == said; }));
  }
  const sync::BlobId picture = ana.add_blob(group, noise(20'000));
  EXPECT_TRUE(live.until([&] { return must(ben->blob_progress(group, picture)).complete; }));
  EXPECT_FALSE(flooded().complete);

  live.members[1].deaf = false;
  EXPECT_TRUE(live.until([&] { return live.members[1].notebook.notes(group) == ben.notes(group); }));
}

TEST(Relay, TheBenchmarkDeliversEveryChange) {
  const Finished finished = run({program("mythtrail-bench"), "--json", "relay", "--devices", "12", "--groups",
                                 "3", "--seconds", "1", "--interval-ms", "250"});
  ASSERT_EQ(finished.status, 0) << finished.err;
  const Json all = Json::parse(finished.out).at("all");
  EXPECT_EQ(all.at("changes"), 12 * 4);
  EXPECT_EQ(all.at("deliveries"), 12 * 4 * 3);
  EXPECT_GT(all.at("on_disk").at("p99_ms"), 0);
}

}  // namespace
}  // namespace mythtrail::test
