// Duels between real processes.
#include <csignal>

#include "tests/e2e/support/cli.h"

namespace mythtrail::test {
namespace {

Json result_of(Process& process) {
  const Finished finished = process.wait();
  EXPECT_EQ(finished.status, 0) << finished.err;
  return Json::parse(finished.out);
}

TEST(DuelCommands, AThirdMembersLadderShowsTheResult) {
  const Cli ana("Ana");
  const Cli ben("Ben");
  const Cli cleo("Cleo");
  const std::string invite = cleo({"group", "create", "Class"})["invite"];
  const Serving serving(cleo);
  for (const Cli* member : {&ana, &ben}) (*member)({"group", "join", invite, "--peer", serving.address});

  Process host(ana.command({"--json", "duel", "host", "--listen", "127.0.0.1:0", "--as", "greedy"}));
  const Json result = ben({"duel", "join", host.await("listening on "), "--as", "random"});
  EXPECT_EQ(result_of(host), result);
  EXPECT_GT(result["turns"], 2);
  EXPECT_EQ(result["rules"], "draft");

  ben({"sync", serving.address});
  const Json ladder = cleo({"duel", "ladder", "Class"})["ladder"];
  EXPECT_EQ(ladder[0]["player"], result["winner"]);
  EXPECT_EQ(ladder[0]["points"], 1);
  EXPECT_EQ(ben({"duel", "ladder", "Class"})["ladder"], ladder);

  EXPECT_TRUE(ben.refuses({"duel", "new-season", "Class"}, "begin a season"));
  EXPECT_EQ(cleo({"duel", "new-season", "Class"})["season"], 2);
  EXPECT_EQ(cleo({"duel", "ladder", "Class"})["ladder"][0]["points"], 0);
  EXPECT_EQ(cleo({"duel", "ladder", "Class", "--season", "1"})["ladder"], ladder);
  EXPECT_EQ(cleo({"verify"})["ok"], true);
}

TEST(DuelCommands, APersonWhoIsKilledInADraftGoesOnWithTheirPicks) {
  const Cli ana("Ana");
  const Cli ben("Ben");
  Process host(ana.command({"--json", "duel", "host", "--listen", "127.0.0.1:0", "--as", "greedy"}));
  const Words join = ben.command({"--json", "duel", "join", host.await("listening on "), "--rules", "draft"});
  std::optional<Process> person(std::in_place, join);
  person->type("1\n4\n3\n");
  person->await("is none of the choices");
  const std::string curve = person->await("You have 2 of 20 cards.");
  person->stop(SIGKILL);

  person.emplace(join);
  EXPECT_EQ(person->await("You have 2 of 20 cards."), curve);
  for (int pick = 2; pick <= 20; ++pick) person->type("2\n");
  person->type("give up\n");
  const Json result = result_of(*person);
  EXPECT_EQ(result_of(host), result);
  EXPECT_GE(result["turns"], 1);
}

// The person is killed in their third turn, finds the duel as it was, and gives up.
void kill_and_resume(bool host_dies) {
  const Cli ana("Ana");
  const Cli ben("Ben");
  std::optional<Process> person;
  std::optional<Process> computer;
  std::optional<Process>& host = host_dies ? person : computer;
  host.emplace(ana.command(
      {"--json", "duel", "host", "--listen", "127.0.0.1:0", "--as", host_dies ? "human" : "greedy"}));
  const std::string address = host->await("listening on ");
  const Words join = ben.command(
      {"--json", "duel", "join", address, "--rules", "classic", "--as", host_dies ? "greedy" : "human"});
  (host_dies ? computer : person).emplace(join);

  person->type("end\nend\n");
  person->await("Your turn, with 6");
  const std::string first_draw = person->await("You draw ");
  person->stop(SIGKILL);

  person.emplace(host_dies ? ana.command({"--json", "duel", "host", "--listen", address}) : join);
  EXPECT_EQ(person->await("You draw "), first_draw);
  person->await("You have 6 stars to spend");
  person->type("give up\n");
  const Json result = result_of(*person);
  EXPECT_EQ(result_of(*computer), result);
  EXPECT_EQ(result["winner"], (host_dies ? ben : ana)({"status"})["player"]);
  EXPECT_GE(result["turns"], 5);
}

TEST(DuelCommands, AKilledGuestGoesOn) {
  kill_and_resume(false);
}

TEST(DuelCommands, AKilledHostGoesOn) {
  kill_and_resume(true);
}

TEST(DuelCommands, RefusalsNameTheCause) {
  const Cli ana("Ana");
  const Cli ben("Ben");
  const Serving serving(ben);
  EXPECT_TRUE(ana.refuses({"duel", "join", serving.address}, "takes no calls"));
  EXPECT_TRUE(ana.refuses({"duel", "join", serving.address, "--as", "genius"}, "name human", 2));
  EXPECT_TRUE(ana.refuses({"duel", "join", serving.address, "--group", "Class"}, "group"));
  EXPECT_TRUE(
      ana.refuses({"duel", "join", serving.address, "--rules", "draft", "--home-made"}, "its own deck", 2));
}

}  // namespace
}  // namespace mythtrail::test
